"""The Forbidden & Limited list in force: the card store's, or one from a `.conf` file."""

from __future__ import annotations

import re
from collections import defaultdict
from typing import NamedTuple, Protocol

from judge.catalog import Catalog
from judge.catalog.folding import key_of
from judge.catalog.record import FIRST_UNOFFICIAL_ID
from judge.desk.deck.conf import MOST_COPIES, ConfList
from judge.spelling import nearest

STATUS_BY_COPIES = ("Forbidden", "Limited", "Semi-Limited", "Unlimited")
NOT_RELEASED = "Not yet released"
NOT_LISTED = "Not listed"
_VERSION = re.compile(r"\s*\((?:GOAT|Pre-Errata)\)$", re.IGNORECASE)


class Limits(Protocol):
    name: str
    date: str | None
    whitelist: bool

    def status(self, name: str | None, passcode: int | None) -> str | None:
        """One of `STATUS_BY_COPIES`, `NOT_LISTED` or `NOT_RELEASED`; None where the list cannot say."""


class StoreLimits:
    def __init__(self, catalog: Catalog, region: str) -> None:
        self.name = f"the card store's {region.upper()} list"
        self.date = catalog.limits_date
        self.whitelist = False
        self._catalog = catalog
        self._region = region

    def status(self, name: str | None, passcode: int | None) -> str | None:
        return self._catalog.limit(name, self._region) if name else None


class _Claim(NamedTuple):
    """An entry that speaks of a card. The lowest `rank` counts."""

    rank: int
    allowed: int


# A format that lists an old version plays that version, whatever it says of the current one.
_OLD_VERSION, _OWN_PASSCODE, _OTHER_PASSCODE = range(3)


class ConfLimits:
    def __init__(self, conf: ConfList, catalog: Catalog) -> None:
        self.name = conf.name
        self.date: str | None = None
        self.whitelist = conf.whitelist
        self._entries = conf.entries
        self._catalog = catalog
        self._by_name: dict[str, list[_Claim]] = defaultdict(list)
        self._by_comment: dict[str, list[_Claim]] = defaultdict(list)
        self._untraced: list[str] = []
        for code, entry in conf.entries.items():
            self._place(code, entry.allowed, _VERSION.sub("", entry.name))

    def _place(self, code: int, allowed: int, comment: str) -> None:
        match = self._catalog.find(f"{code:08}")
        commented = self._catalog.exact(comment)
        # An artwork's passcode is an inference, so the entry's own word outweighs it.
        inferred = match.via == "artwork" and (commented or not (match.card and match.card.text))
        if match.card and not inferred:
            rank = {"old version": _OLD_VERSION, "passcode": _OWN_PASSCODE}.get(match.via, _OTHER_PASSCODE)
            self._by_name[match.card.name].append(_Claim(rank, allowed))
            return
        claim = _Claim(_OLD_VERSION if code >= FIRST_UNOFFICIAL_ID else _OTHER_PASSCODE, allowed)
        if commented:
            self._by_name[commented.name].append(claim)
            return
        self._by_comment[key_of(comment)].append(claim)
        # An ordinary passcode that is not at hand is another card's, but an old version's id could be any card's.
        if code >= FIRST_UNOFFICIAL_ID:
            self._untraced.append(comment)

    def status(self, name: str | None, passcode: int | None) -> str | None:
        claims = [*self._by_name.get(name, ()), *self._by_comment.get(key_of(name), ())] if name else []
        if claims:
            return STATUS_BY_COPIES[min(claims).allowed]
        if passcode in self._entries:
            return STATUS_BY_COPIES[self._entries[passcode].allowed]
        if not name or not self._catalog.exact(name) or "" in self._untraced or nearest(name, self._untraced, 0.85):
            return None
        return NOT_LISTED if self.whitelist else STATUS_BY_COPIES[MOST_COPIES]
