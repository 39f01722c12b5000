"""A ruling laid out for the terminal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.api.ruling import Ruling
from judge.cards.ruleset import rule_set, rule_sets
from judge.engine.record import BoardView
from judge.explain import boards
from judge.explain.headings import LAST_BOARD, chain_heading
from judge.explain.story import Line, ToldChain
from judge.explain.walkthrough import Walkthrough
from judge.explain.wording import join, message, sentence
from judge.render import Styled
from judge.render.terminal import table, width, wrap

_BLANK: Styled = ("", None)
_COLOURS = {"legal": "green", "illegal": "red", "undecided": "yellow"}


def _cited(line: Line, first: str = "") -> Styled:
    """The sentence, with its rules at the right edge of its last line."""
    text = wrap(line.text, first)
    if not line.rules:
        return text, None
    tag = f"[{', '.join(line.rules)}]"
    room = width() - len(text.rsplit("\n", 1)[-1])
    return text + (tag.rjust(room) if room > len(tag) + 1 else "\n" + tag.rjust(width())), None


def _heading(text: str) -> list[Styled]:
    return [_BLANK, (wrap(text), "bold")]


def _bullets(heading: str, lines: Sequence[Line]) -> list[Styled]:
    return [*_heading(message("heading", heading)), *(_cited(line, "- ") for line in lines)] if lines else []


def brief(ruling: Ruling) -> Iterator[Styled]:
    told = ruling.walkthrough
    if ruling.title:
        yield wrap(ruling.title), "bold"
    yield wrap(" ".join([told.verdict, *told.headline])), _COLOURS[ruling.verdict]
    if told.outcome:
        yield wrap(" ".join(told.outcome)), None
    for text in [*told.readings, *told.referrals, *differences(ruling)]:
        yield wrap(text), None


def differences(ruling: Ruling) -> list[str]:
    alike: dict[str, list[str]] = {}
    for other in ruling.differing():
        alike.setdefault(ruling.walkthrough.difference(other.walkthrough), []).append(other.walkthrough.dispute.rules)
    return [
        ruling.walkthrough.wording.say("summary", "differs", sets=join(names), how=how) for how, names in alike.items()
    ]


def full(ruling: Ruling) -> Iterator[Styled]:
    told, record = ruling.walkthrough, ruling.record
    yield from brief(ruling)
    if record.stop:
        yield f"[{record.stop.reason.rule}]".rjust(width()), None
    yield from _bullets("remedy", told.remedy)
    yield from _board(told, "before", record.before)
    for passage in told.story:
        if isinstance(passage, ToldChain):
            yield from _chain(told, passage)
        else:
            yield _BLANK
            yield from map(_cited, passage)
    if told.story:
        yield from _board(told, LAST_BOARD[ruling.verdict], record.after)
    yield from _bullets("assumptions", told.assumptions)
    yield _BLANK
    yield wrap(f"{message('heading', 'rules')}: {rule_set(told.dispute.rules).title}. {told.origins}".strip()), "dim"


def _board(told: Walkthrough, heading: str, view: BoardView) -> Iterator[Styled]:
    wording = told.wording
    turn = wording.phrase("heading", "turn", player=view.turn_player, phase=view.phase)
    yield from _heading(f"{message('heading', heading)} ({turn})")
    rows = [(label, "\n".join(first), "\n".join(second)) for label, first, second in boards.rows(view, wording)]
    yield table(rows, ["", *wording.players.values()]), None


def _chain(told: Walkthrough, chain: ToldChain) -> Iterator[Styled]:
    yield from _heading(chain_heading(chain, told.story, told.wording))
    rows = [
        (link.number, link.player, link.card, link.speed, ", ".join(link.costs), link.target) for link in chain.links
    ]
    yield table(rows, message("heading", "columns")), None
    yield from (_cited(line) for link in chain.links for line in link.notes)
    resolved = [link for link in reversed(chain.links) if link.resolution]
    if resolved:
        yield _BLANK
    if chain.opening:
        yield _cited(chain.opening)
    margin = len(str(len(chain.links))) + 2
    for link in resolved:
        for index, line in enumerate(link.resolution):
            yield _cited(line, ("" if index else str(link.number)).ljust(margin))
    yield from map(_cited, chain.ending)


def options(ruling: Ruling) -> Iterator[Styled]:
    told, record = ruling.walkthrough, ruling.record
    if ruling.verdict == "undecided" or record.winner:
        return
    yield from _heading(told.wording.phrase("options", "heading", timing=record.window))
    listed = record.list_options()
    for player, name in told.wording.players.items():
        own = sorted((option for option in listed if option.card.player == player), key=lambda o: o.refusal is not None)
        yield wrap(name + ("" if own else f": {message('options', 'no-cards')}")), "bold"
        for option in own:
            mark = message("options", "unknown" if option.unknown else "no" if option.refusal else "yes")
            line = Line(
                f"{told.option_name(option)}: {told.option_text(option)}",
                (option.refusal.rule,) if option.refusal else (),
            )
            yield _cited(line, f"  {mark}".ljust(7))


def comparison(ruling: Ruling) -> Iterator[Styled]:
    """The five rule sets side by side; those that agree share a column."""
    groups: list[list[Ruling]] = []
    for other in map(ruling.under, rule_sets()):
        group = next((group for group in groups if group[0].gist == other.gist), None)
        if group is None:
            groups.append([other])
        else:
            group.append(other)
    yield from _heading(message("heading", "compare"))
    headers = ["\n".join(each.walkthrough.dispute.rules for each in group) for group in groups]
    told = [group[0].walkthrough for group in groups]
    rows = [[each.verdict for each in told], [sentence(" ".join(each.headline + each.outcome)) for each in told]]
    yield table([headers, ["-" * 7] * len(groups), *rows]), None
