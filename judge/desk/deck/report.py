"""A whole deck check, from the files to the report."""

from __future__ import annotations

from typing import Any, NamedTuple

from judge.cards.ruleset import RuleSet
from judge.catalog import Catalog
from judge.catalog.folding import key_of
from judge.desk.deck import ydke
from judge.desk.deck.check import check_deck
from judge.desk.deck.conf import read_conf
from judge.desk.deck.decklist import read_deck_list
from judge.desk.deck.findings import Findings
from judge.desk.deck.identify import Holdings, identify
from judge.desk.deck.limits import ConfLimits, Limits, StoreLimits
from judge.desk.deck.lines import DECK_TITLES
from judge.desk.deck.siding import Swaps, swaps, with_siding
from judge.errors import InputError
from judge.textfile import STANDARD_INPUT, display_name, read_text

NO_LIST = "none"


class Report(NamedTuple):
    rules: RuleSet
    limits: Limits | None
    deck: Holdings
    findings: Findings
    after: Holdings | None = None

    @property
    def swaps(self) -> Swaps | None:
        return swaps(self.deck, self.after) if self.after else None

    @property
    def notes(self) -> list[str]:
        return self.deck.notes + [f"After siding: {note}" for note in (self.after.notes if self.after else ())]

    @property
    def read_as(self) -> dict[str, str]:
        """What was not a card's full name or own passcode, and the card that it was taken for."""
        return {
            each.typed: each.name
            for each in (*self.deck.cards, *(self.after.cards if self.after else ()))
            if each.name and each.match.via != "passcode" and key_of(each.typed) != key_of(each.name)
        }

    def as_json(self) -> dict[str, Any]:
        moved = self.swaps
        return {
            "verdict": self.findings.verdict,
            "rules": self.rules.name,
            "limits": {"name": self.limits.name, "date": self.limits.date} if self.limits else None,
            "counts": {part: self.deck.count(part) for part in DECK_TITLES},
            "faults": [fault._asdict() for fault in self.findings.faults],
            "unchecked": self.findings.unchecked,
            "read_as": self.read_as,
            "notes": self.notes,
            "siding": {"in": moved.sided_in, "out": moved.sided_out} if moved else None,
        }


def check_files(
    source: str,
    rules: RuleSet,
    catalog: Catalog,
    *,
    limits: str | None = None,
    list_name: str | None = None,
    after: str | None = None,
) -> Report:
    """`source` and `after` are paths, `-` or links. `limits` is a `.conf` path, `none`, or None for the store's."""
    if [source, limits, after].count(STANDARD_INPUT) > 1:
        raise InputError('Only one file can come from standard input ("-").')
    wanted = (limits or "").casefold() != NO_LIST
    if list_name and not (limits and wanted):
        raise InputError("--list picks one list of a .conf file. Give that file with --limits FILE.")
    deck = _read_deck(source, catalog)
    in_force = _limits(limits, list_name, rules, catalog) if wanted else None
    found = check_deck(deck, rules, catalog, in_force, list_wanted=wanted)
    if after is None:
        return Report(rules, in_force, deck, found)
    sided = _read_deck(after, catalog)
    found_after = check_deck(sided, rules, catalog, in_force, list_wanted=wanted)
    return Report(rules, in_force, deck, with_siding(deck, sided, found, found_after), sided)


def _read_deck(source: str, catalog: Catalog) -> Holdings:
    if ydke.SCHEME.search(source):
        return identify(read_deck_list(source, "ydke:// link"), catalog)
    return identify(read_deck_list(read_text(source), display_name(source)), catalog)


def _limits(path: str | None, list_name: str | None, rules: RuleSet, catalog: Catalog) -> Limits | None:
    if path is not None:
        return ConfLimits(read_conf(read_text(path), display_name(path), list_name), catalog)
    region = rules.switches["limit_list"]
    return StoreLimits(catalog, region) if region and catalog.limits_date else None
