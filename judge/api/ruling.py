"""The ruling on one dispute."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from judge.cards.ruleset import rule_set, rule_sets
from judge.dispute.loaded import Loaded, Unreadable
from judge.engine.record import Record
from judge.engine.run import run
from judge.errors import InputError
from judge.explain import result, summary
from judge.explain.walkthrough import Walkthrough


class Ruling:
    """Only what `docs/api.md` lists is public."""

    def __init__(self, source: Loaded | Unreadable, with_options: bool = False) -> None:
        self.source = source
        self.with_options = with_options

    @cached_property
    def record(self) -> Record:
        assert isinstance(self.source, Loaded)
        dispute = self.source.dispute
        return run(dispute, self.source.cards, rule_set(dispute.rules), self.with_options)

    @cached_property
    def walkthrough(self) -> Walkthrough:
        assert isinstance(self.source, Loaded)
        return Walkthrough(self.source, self.record)

    @cached_property
    def error(self) -> InputError | None:
        if isinstance(self.source, Unreadable):
            return self.source.error
        stop = self.record.stop
        if stop is None or stop.verdict != "error":
            return None
        line = self.source.line_of(("play", stop.step - 1) if stop.step else ("players",))
        cause = self.walkthrough.wording.clause(stop.reason)
        return InputError(f"step {stop.step}: {cause}" if stop.step else cause, self.source.file, line)

    @property
    def title(self) -> str:
        return self.source.title if isinstance(self.source, Unreadable) else self.source.dispute.title

    @property
    def verdict(self) -> str:
        return "error" if isinstance(self.source, Unreadable) else self.record.verdict

    @property
    def winner(self) -> str | None:
        return None if self.error else self.record.winner

    @property
    def summary(self) -> str:
        return str(self.error) if self.error else " ".join([self.walkthrough.verdict, *self.walkthrough.headline])

    @property
    def steps(self) -> list[str]:
        return [] if self.error else [line.text for line in self.walkthrough.steps]

    def to_dict(self) -> dict[str, Any]:
        if isinstance(self.source, Unreadable):
            return result.unreadable(self.title, str(self.source.error), self.source.step)
        told = result.result(self.walkthrough)
        if self.error:
            told["problem"]["reason"] = told["summary"] = str(self.error)
        return told

    def under(self, rules: str) -> Ruling:
        return rule_on(self.source, rules, self.with_options)

    def differing(self) -> list[Ruling]:
        """The rulings under those other rule sets that would rule otherwise."""
        if self.error or self.verdict == "undecided":
            return []
        own = rule_set(self.walkthrough.dispute.rules)
        errata = any("errata" in card.behaviour for card in self.walkthrough.loaded.cards.values())
        rivals = [
            self.under(name)
            for name, other in rule_sets().items()
            if name != own.name
            and (errata or any(other.switches[key] != own.switches[key] for key in self.record.switches))
        ]
        return [rival for rival in rivals if rival.gist != self.gist]

    @cached_property
    def gist(self) -> object:
        """What two rulings must share to be the same ruling."""
        record = self.record
        if record.stop:
            return record.verdict, record.stop.step
        links = [[(link.card.name, link.outcome == "negated") for link in chain] for chain in record.chains]
        return record.winner, links, sorted(summary.outcome(record, self.walkthrough.wording))


def rule_on(source: Loaded | Unreadable, rules: str | None = None, with_options: bool = False) -> Ruling:
    if rules and isinstance(source, Loaded):
        source = source._replace(dispute=source.dispute.model_copy(update={"rules": rule_set(rules).name}))
    return Ruling(source, with_options)
