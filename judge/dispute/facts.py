"""One fact about the game on one line, such as `B monsters: Sangan (set)`, `A hand: none` or `A summons: 5`."""

from __future__ import annotations

import re

from judge.dispute.layout import Layout, field_zone
from judge.dispute.mention import Mentions
from judge.dispute.words import NO_CARDS, TRUTH, ZONE, Words
from judge.errors import InputError
from judge.patterns import regex

_FACT = regex(r"\s*([AB])(?:['’]s)?(?:\s+([a-z _&/-]*?))?\s*:\s*(only\s+)?(.*)", re.IGNORECASE | re.DOTALL)
_ON_FIELD = ("", "board", "controls")
_HEADINGS = Words(
    "a zone", (*ZONE.words, "used", "in_force", "summons", "special_summons", "normal_summon"), {"used": "has used"}
)


def is_fact(text: str) -> bool:
    """Whether a line that could also be a play is a fact. "B: Sangan" is a play; "B controls: Sangan" is a fact."""
    match = _FACT.fullmatch(text)
    word = (match[2] or "").lower() if match else ""
    return bool(word and (word in _ON_FIELD or ZONE.get(word) or _HEADINGS.get(word)))


def state(text: str, layout: Layout, mentions: Mentions) -> None:
    match = _FACT.fullmatch(text)
    if not match or not match[4].strip():
        raise InputError(f'"{text}": give the player and the cards, as in "B: Sangan (set)" or "A hand: none".')
    player, word, listing = match[1].upper(), (match[2] or "").lower(), match[4].strip()
    heading = "" if word in _ON_FIELD else ZONE.get(word) or _HEADINGS.get(word)
    if heading is None:
        raise InputError(f'"{text}": "{word}" is not a zone.{_HEADINGS.advice(word)}')
    if heading in ("summons", "special_summons"):
        layout.earlier[player][heading] = listing
        return
    if heading == "normal_summon":
        spent = {"used": "true", "unused": "false"}.get(listing.lower()) or TRUTH.get(listing)
        if spent is None:
            raise InputError(f'"{text}": the Normal Summon is "used" or "unused".')
        layout.earlier[player][heading] = spent == "true"
        return
    cards = [] if NO_CARDS.get(listing) else mentions.several(listing)
    mentions.named.update(each.card.name for each in cards)
    if heading in ("used", "in_force"):
        layout.earlier[player].setdefault(heading, []).extend(map(layout.name, cards))
        return
    if match[3] or not cards:
        layout.closed |= {(player, zone) for zone in ([heading] if heading else ["monsters", "spells", "field"])}
    for each in cards:
        # "Field" is also what players call their whole side of the table.
        zone = field_zone(each.card) if not heading or (heading == "field" and each.card.kind) else heading
        layout.add(each, player, zone).stated = True
