"""Arranges the engine's events as a story: plays, chains as they were built, and each link's resolution."""

from __future__ import annotations

from typing import NamedTuple

from judge.engine import events
from judge.engine.events import Entry, Seen, build
from judge.explain import telling
from judge.explain.wording import Wording, message


class Line(NamedTuple):
    text: str
    rules: tuple[str, ...]


class ToldLink:
    def __init__(self, added: events.LinkAdded, wording: Wording) -> None:
        self.number = added.number
        self.player = wording.players[added.player]
        self.seen: Seen = added.card
        self.card = wording.card(added.card, bare=True)
        self.speed = added.speed
        self.costs: list[str] = []
        self.target = ""
        self.outcome = "pending"
        self.activation: list[Line] = []
        """The whole activation in sentences; a table of the links says the same."""
        self.notes: list[Line] = []
        """What happened on activation that such a table leaves out."""
        self.resolution: list[Line] = []


class ToldChain:
    def __init__(self, window: str) -> None:
        self.window = window
        self.links: list[ToldLink] = []
        self.opening: Line | None = None
        self.ending: list[Line] = []


Passage = list[Line] | ToldChain


def tell(entries: list[Entry], wording: Wording) -> list[Passage]:
    story: list[Passage] = []
    chain: ToldChain | None = None
    building: ToldLink | None = None
    lines: list[Line] | None = None
    for index, entry in enumerate(entries):
        event = entry.event
        if type(event) is events.PhaseBegan and _phase_follows(entries, index):
            continue
        told = []
        for text in telling.sentences(wording, event):
            told.append(build(Line, (text, entry.rules)))
        if type(event) is events.LinkAdded:
            if event.number == 1 or chain is None:
                story.append(chain := ToldChain(event.window))
            chain.links.append(building := ToldLink(event, wording))
            building.activation += told
            lines = building.notes
        elif type(event) is events.LinkCompleted and building:
            _complete(building, event, wording)
            building = None
        elif type(event) is events.LinkResolving and chain:
            if len(chain.links) > 1 and chain.opening is None:
                chain.opening = Line(wording.say("event", "backwards"), entry.rules)
            lines = chain.links[event.number - 1].resolution
        elif type(event) is events.LinkResolved and chain:
            chain.links[event.number - 1].outcome = event.outcome
        elif type(event) is events.ChainEnded:
            lines = None
        elif building and (cost := telling.as_cost(wording, event)):
            building.costs.append(cost)
            building.activation += told
        elif type(event) is events.Moved and event.how == "spent" and chain:
            chain.ending += told
        elif told:
            if lines is None:
                story.append(lines := [])
            for line in told:
                _append(lines, line, event, wording)
    return story


def _phase_follows(entries: list[Entry], index: int) -> bool:
    """A phase in which nothing happens is passed over."""
    return index + 1 < len(entries) and isinstance(entries[index + 1].event, events.PhaseBegan)


def _complete(link: ToldLink, event: events.LinkCompleted, wording: Wording) -> None:
    if event.targets:
        link.target = wording.cards(event.targets)
        link.activation.append(
            Line(wording.say("event", "targets", card=link.seen, cards=event.targets), ("target.chosen",))
        )
    if event.declared:
        link.notes.append(
            Line(wording.say("event", "declares", player=link.seen.player, word=event.declared), ("chain.build",))
        )


def _append(lines: list[Line], line: Line, event: events.Event, wording: Wording) -> None:
    """ "X negates Y. X destroys Y." reads better as one sentence."""
    if lines and isinstance(event, events.Moved) and event.source and len(event.moves) == 1:
        subject, thing = f"{wording.card(event.source)} ", f" {wording.card(telling.shown(event.moves[0]))}."
        last = lines[-1]
        if all(text.startswith(subject) and text.endswith(thing) for text in (last.text, line.text)):
            verb = line.text.removeprefix(subject).removesuffix(thing)
            text = f"{last.text[:-1]}, {message('words', 'and')} {verb} {message('words', 'it')}."
            lines[-1] = Line(text, last.rules)
            return
    lines.append(line)


def flatten(story: list[Passage]) -> list[Line]:
    """Every sentence, in the order of events."""
    lines: list[Line] = []
    for passage in story:
        if not isinstance(passage, ToldChain):
            lines += passage
            continue
        lines += [line for link in passage.links for line in (*link.activation, *link.notes)]
        lines += [passage.opening] if passage.opening else []
        lines += [line for link in reversed(passage.links) for line in link.resolution]
        lines += passage.ending
    return lines
