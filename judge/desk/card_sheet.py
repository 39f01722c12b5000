"""What the desk says about one card, as data and as lines of text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import Card
from judge.cards.links import konami_links
from judge.catalog import Catalog, Match
from judge.catalog.record import REGIONS
from judge.desk import card_effects
from judge.render import Styled
from judge.render.terminal import wrap

_MOST_LISTED = 20
_HOW = {
    "nickname": " (a nickname)",
    "passcode": " (its passcode)",
    "artwork": " (taken as the passcode of an alternate artwork)",
    "old version": " (the id of an old version; this is the current card)",
}


def sheet(typed: str, match: Match, catalog: Catalog) -> dict[str, Any]:
    """The answer of `judge card --json`. Without a card it has only the first four keys."""
    card = match.card
    answer: dict[str, Any] = {
        "typed": typed,
        "card": card.name if card else None,
        "candidates": [match.lacking] if match.lacking else list(match.candidates),
        "ambiguous": match.ambiguous,
    }
    if card is None:
        return answer
    return answer | {
        "passcode": card.passcode,
        "stats": _stats(card),
        "text": card.text or None,
        "pendulum_text": catalog.pendulum_text(card.name) or None,
        "behaviour": card_effects.behaviour(card),
        "limits": {region: catalog.limit(card.name, region) for region in REGIONS},
        "limits_date": catalog.limits_date,
        "links": konami_links(card),
    }


def resolved_as(typed: str, match: Match) -> str | None:
    """The echo that is owed for a name that was not typed in full."""
    if match.card is None or typed == match.card.name:
        return None
    return f'"{typed}" is {match.card.name}{_HOW.get(match.via, "")}.'


def why_no_card(typed: str, match: Match) -> str:
    if match.lacking:
        return wrap(f'"{typed}" is {match.lacking}, which is not installed.')
    if not match.candidates:
        return wrap(f'No known card is called "{typed}".')
    if not match.ambiguous:
        opening = f'No known card is called "{typed}". Did you mean:'
    else:
        opening = f'"{typed}" could be several cards' + (":" if match.candidates[1:] else ", such as:")
    lines = [wrap(opening), *(wrap(name, "  ", "    ") for name in match.candidates[:_MOST_LISTED])]
    if more := len(match.candidates[_MOST_LISTED:]):
        lines.append(f"  and {more} more. Type more of the name.")
    return "\n".join(lines)


def sheet_lines(card: Card, catalog: Catalog) -> Iterator[Styled]:
    yield wrap(card.name), "bold"
    yield wrap(_stat_line(card)), None
    yield from _printed_text(card, catalog)
    yield from card_effects.lines(card)
    yield "", None
    yield _limit_line(card, catalog)
    if card.passcode:
        yield f"Passcode: {card.passcode:08}", None
    # A wrapped link cannot be clicked.
    for title, link in zip(("Konami's page:", "Official Q&As (Japanese):"), konami_links(card).values(), strict=False):
        yield title, None
        yield link, "dim"


def _stats(card: Card) -> dict[str, Any]:
    """Under the keys of a cards file."""
    return {
        "kind": card.kind,
        "types": list(card.types),
        "attribute": card.attribute,
        "level": card.level,
        "rank": card.rank,
        "arrows": list(card.arrows),
        "scale": card.scale,
        "atk": card.atk,
        "def": card.defense,
    }


def _stat_line(card: Card) -> str:
    if card.kind != "monster":
        return " ".join([*card.types, card.kind.title()])
    atk, defense = ("?" if value is None else value for value in (card.atk, card.defense))
    numbers = (("Level", card.level), ("Rank", card.rank), ("Pendulum Scale", card.scale))
    parts = [
        " / ".join(card.types),
        card.attribute,
        *(f"{title} {value}" for title, value in numbers if value is not None),
        card.arrows and f"Link {len(card.arrows)} ({', '.join(card.arrows)})",
        f"ATK {atk}" if card.arrows else f"ATK {atk} / DEF {defense}",
    ]
    return ", ".join(part for part in parts if part)


def _printed_text(card: Card, catalog: Catalog) -> Iterator[Styled]:
    yield "", None
    if pendulum_text := catalog.pendulum_text(card.name):
        yield "Pendulum Effect", "bold"
        yield wrap(pendulum_text), None
        yield "Flavor Text" if "Normal" in card.types else "Monster Effect", "bold"
    if card.text:
        yield wrap(card.text), None
    else:
        yield wrap("The printed text is not installed: run `judge cards update`."), "dim"


def _limit_line(card: Card, catalog: Catalog) -> Styled:
    statuses = {region: status for region in REGIONS if (status := catalog.limit(card.name, region))}
    if not statuses:
        return wrap("Limit: not known. `judge cards update` fetches the lists."), None
    listed = ", ".join(f"{region.upper()} {status}" for region, status in statuses.items())
    restricted = any(status != "Unlimited" for status in statuses.values())
    return wrap(f"{listed} (as of {catalog.limits_date})", "Limit: "), "yellow" if restricted else None
