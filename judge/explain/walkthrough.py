"""A whole ruling in words, ready to be laid out for a terminal, a page or JSON."""

from __future__ import annotations

from functools import cached_property

from judge.cards.links import konami_links
from judge.dispute.loaded import Loaded
from judge.engine import events
from judge.engine.board import PLAYERS
from judge.engine.options import Option
from judge.engine.record import Record
from judge.explain import story, summary
from judge.explain.story import Line, Passage
from judge.explain.wording import Wording, join, message

_IN_VIEW = ("monsters", "spells", "field", "hand", "graveyard", "banished")


class Walkthrough:
    def __init__(self, loaded: Loaded, record: Record, for_players: bool = False) -> None:
        self.loaded = loaded
        self.dispute = loaded.dispute
        self.record = record
        names = {str(key): player.name for key, player in self.dispute.players.items() if player.name}
        self.wording = Wording(
            {key: names.get(key, key) for key in PLAYERS}, self._on_both_sides(for_players), for_players
        )

    def _on_both_sides(self, public_only: bool) -> set[str]:
        """Names that need their player's name in front."""
        linked = {link.card.uid: link.card for chain in reversed(self.record.chains) for link in reversed(chain)}
        cards = list(linked.values())
        for side in self.record.before.sides.values():
            cards += [shown.card for zone in _IN_VIEW for shown in side.zones[zone] if shown.card.uid not in linked]
        if public_only:
            cards = [seen for seen in cards if seen.public]
        return {seen.name for seen in cards if seen.player == "A"} & {seen.name for seen in cards if seen.player == "B"}

    def _notes(self, kind: type[events.Assumed | events.Provided]) -> list[events.Reason]:
        return [entry.event.reason for entry in self.record.entries if type(entry.event) is kind]

    @cached_property
    def provided(self) -> list[str]:
        """The unstated facts that the ruling depends on, as clauses. Only a partial board has any."""
        facts = self._notes(events.Provided) if self.dispute.partial else []
        needed = [(key, told) for key, told in self.loaded.assumed if told.get("needed")]
        guessed = [self.wording.phrase("placed", key, **told).rstrip(".") for key, told in needed]
        return list(dict.fromkeys([*guessed, *map(self.wording.clause, facts)]))

    @cached_property
    def assumptions(self) -> list[Line]:
        say = self.wording.say
        told = [
            Line(say("placed", key, **facts), ()) for key, facts in self.loaded.assumed if not self.wording.for_players
        ]
        told += [Line(say("summary", "no-such-type", name=name, cause=cause), ()) for name, cause in self._oddities()]
        told += [Line(self.wording.reason(reason), (reason.rule,)) for reason in self._notes(events.Assumed)]
        if not self.dispute.partial:
            facts = self._notes(events.Provided)
            told += [Line(say("summary", "taken-that", why=reason), (reason.rule,)) for reason in facts]
        return list(dict.fromkeys(told))

    def _oddities(self) -> list[tuple[str, str]]:
        """The stated cards that no real card could be like, and why. A player's copy must not name a hidden one."""
        stated = [card for card in self.loaded.cards.values() if card.origin == "stated"]
        if not stated or self.wording.for_players:
            return []
        from judge.cards.type_line import impossibility

        return [(card.name, cause) for card in stated if (cause := impossibility(card.kind, card.types))]

    @property
    def referrals(self) -> list[str]:
        """The unsettled points that the ruling rests on."""
        return [line.text for line in self.assumptions if line.rules == ("policy.head-judge",)]

    def difference(self, other: Walkthrough) -> str:
        """How the ruling under another rule set differs from this one, in a line."""
        stop, phrase = other.record.stop, self.wording.phrase
        if stop:
            return phrase(
                "summary", "differs-step" if stop.step else "differs-verdict", verdict=stop.verdict, step=stop.step
            )
        if self.record.stop:
            return phrase("summary", "differs-verdict", verdict="legal")
        changed = [text for text in other.outcome if text not in self.outcome] or [
            t for t in other.headline if t not in self.headline
        ]
        return " ".join(changed) or phrase("summary", "differs-board")

    @property
    def readings(self) -> list[str]:
        """How each name that was not typed in full was read."""
        return [self.wording.say("summary", "resolved", typed=typed, name=name) for typed, name in self.loaded.resolved]

    @property
    def verdict(self) -> str:
        word = str(message("verdict", self.record.verdict))
        if self.provided and self.record.verdict == "legal":
            word += ", " + self.wording.phrase("summary", "provided", facts=self.provided)
        return word + "."

    @cached_property
    def headline(self) -> list[str]:
        return summary.headline(self.record, self.wording)

    @cached_property
    def outcome(self) -> list[str]:
        return [] if self.record.stop else summary.outcome(self.record, self.wording)

    @cached_property
    def remedy(self) -> list[Line]:
        lines = summary.remedy(self.record, self.dispute, self.wording)
        if link := self.official_answers:
            lines.append(Line(self.wording.say("remedy", "official-answers", link=link), ()))
        return lines

    @property
    def official_answers(self) -> str | None:
        """The link to the official Q&As of the card whose unknown behaviour stopped the ruling."""
        stop = self.record.stop
        seen = stop.reason.facts.get("card") if stop and stop.reason.rule == "card.unknown" else None
        card = self.loaded.cards.get(seen.name) if seen and self.wording.knows(seen) else None
        return konami_links(card).get("rulings") if card else None

    @cached_property
    def story(self) -> list[Passage]:
        return story.tell(self.record.entries, self.wording)

    @property
    def steps(self) -> list[Line]:
        return story.flatten(self.story)

    @property
    def origins(self) -> str:
        """Where the behaviour of the cards with effects comes from."""
        by_origin: dict[str, list[str]] = {}
        for card in self.loaded.cards.values():
            if card.effects and card.origin in ("shipped", "read", "stated"):
                by_origin.setdefault(card.origin, []).append(card.name)
        if not by_origin:
            return ""
        phrase = self.wording.phrase
        others = [
            phrase("heading", f"origin-{key}", cards=join(by_origin[key]))
            for key in ("stated", "read")
            if key in by_origin
        ]
        shipped = (
            [phrase("heading", "origin-rest-shipped" if others else "origin-all-shipped")]
            if "shipped" in by_origin
            else []
        )
        return phrase("heading", "origins", facts="; ".join(others + shipped))

    def option_name(self, option: Option) -> str:
        name = self.wording.card(option.card, bare=True)
        return self.wording.phrase("options", "effect", card=name, number=option.effect) if option.effect else name

    def option_text(self, option: Option) -> str:
        if option.refusal:
            return self.wording.reason(option.refusal)
        facts = [self.wording.clause(fact) for fact in option.provided]
        return self.wording.say("options", "can-provided" if facts else "can", facts=facts) + "."
