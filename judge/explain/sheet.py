"""A ruling as the words of a printout: the players' copy, or the judge's."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from judge.cards.rule import rules
from judge.cards.ruleset import rule_set
from judge.dispute.loaded import Loaded
from judge.engine.record import Record
from judge.explain import sheet_boards, sheet_opening
from judge.explain.headings import LAST_BOARD, chain_heading
from judge.explain.sheet_data import VERSION, Footnote, Link, Passage, Sentence, Sheet
from judge.explain.sheet_secrets import card_name, conceal, stopped_at
from judge.explain.sheet_wording import SheetWording, sheet_words
from judge.explain.story import Line, ToldChain, ToldLink
from judge.explain.walkthrough import Walkthrough
from judge.explain.wording import join


class _Footnotes:
    """Numbers the rules in the order in which they are first cited."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}

    def cite(self, lines: Iterable[Line]) -> list[Sentence]:
        return [Sentence(text=line.text, notes=self._numbers(line.rules)) for line in lines]

    def _numbers(self, cited: Iterable[str]) -> list[int]:
        return sorted({self.numbers.setdefault(key, len(self.numbers) + 1) for key in cited if key in rules()})

    def listed(self) -> list[Footnote]:
        return [Footnote(rule=key, title=rules()[key].title, statement=rules()[key].statement) for key in self.numbers]


def sheet(loaded: Loaded, record: Record, judge_copy: bool = False, remarks: Sequence[str] = ()) -> Sheet:
    """`remarks` go on the judge's copy only, as do the title and the notes, which may name any card."""
    if not judge_copy:
        loaded, record = conceal(loaded, record)
    told = Walkthrough(loaded, record, for_players=not judge_copy)
    names = {key: sheet_words("players").get(name, name) for key, name in told.wording.players.items()}
    wording = told.wording = SheetWording(names, told.wording.on_both_sides, not judge_copy)
    footnotes = _Footnotes()
    (opening,) = footnotes.cite([sheet_opening.opening(told, wording)])
    remedy = footnotes.cite(told.remedy if judge_copy else sheet_opening.next_steps(record, wording))
    story = _story(told, wording, footnotes)
    assumptions = footnotes.cite(_assumptions(told, wording))
    dispute = loaded.dispute
    return Sheet(
        version=VERSION,
        judge_copy=judge_copy,
        title=dispute.title if judge_copy else "",
        verdict=record.verdict,
        ruling=opening["text"],
        ruling_notes=opening["notes"],
        remedy=remedy,
        boards=sheet_boards.draw([("before", record.before), (LAST_BOARD[record.verdict], record.after)], wording),
        story=story,
        footnotes=footnotes.listed(),
        assumptions=assumptions,
        remarks=[text for text in (dispute.notes, *told.readings, *remarks, told.origins) if text and judge_copy],
        rule_set=rule_set(dispute.rules).title,
    )


def _assumptions(told: Walkthrough, wording: SheetWording) -> list[Line]:
    lines = [Line(wording.words("assumed", "provided", fact=fact), ()) for fact in told.provided]
    if wording.for_players:
        if placed := [wording.say("placed", key, **facts) for key, facts in told.loaded.assumed]:
            lines.append(Line(" ".join(placed), ()))
        for origin in ("stated", "read"):
            if names := [card.name for card in told.loaded.cards.values() if card.origin == origin and card.effects]:
                lines.append(Line(wording.words("assumed", origin, name=join(names)), ()))
    return lines + told.assumptions


def _story(told: Walkthrough, wording: SheetWording, footnotes: _Footnotes) -> list[Passage]:
    chains = [passage for passage in told.story if isinstance(passage, ToldChain)]
    story = []
    for passage in told.story:
        if not isinstance(passage, ToldChain):
            story.append(Passage(heading="", links=[], lines=footnotes.cite(passage)))
            continue
        title = chain_heading(passage, told.story, wording)
        links = [_link(link, wording, footnotes) for link in reversed(passage.links)]
        if passage is chains[-1]:
            links = _refused_link(told, wording, len(links) + 1) + links
        order = [Line(sheet_words("link")["order"], passage.opening.rules)] if passage.opening else []
        story.append(Passage(heading=title, links=links, lines=footnotes.cite(order + passage.ending)))
    return story


def _link(link: ToldLink, wording: SheetWording, footnotes: _Footnotes) -> Link:
    details = [wording.words("link", "by", name=link.player, speed=link.speed)]
    details += [wording.words("link", "cost", name=", ".join(link.costs))] if link.costs else []
    details += [wording.words("link", "target", name=link.target)] if link.target else []
    waiting = [Line(sheet_words("link")["waiting"], ())] if link.outcome == "pending" else []
    return Link(
        number=link.number,
        card=link.card,
        detail=" ".join(details),
        outcome=link.outcome,
        label=sheet_words("outcome").get(link.outcome, ""),
        activation=footnotes.cite(link.notes),
        resolution=footnotes.cite(link.resolution or waiting),
    )


def _refused_link(told: Walkthrough, wording: SheetWording, number: int) -> list[Link]:
    """The card that could not join the open chain, drawn where it would have gone."""
    step = stopped_at(told.dispute, told.record)
    if not (step and step.verb == "chain" and told.record.verdict == "illegal" and told.record.window == "chain"):
        return []
    refused = Link(
        number=number,
        card=card_name(told.dispute, step.subject),
        detail=wording.words("link", "tried", player=step.by),
        outcome="refused",
        label=sheet_words("outcome")["refused"],
        activation=[],
        resolution=[Sentence(text=sheet_words("link")["refused"], notes=[])],
    )
    return [refused]
