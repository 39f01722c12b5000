"""Finds every fault of one deck under a rule set and a Forbidden & Limited list."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.cards.card import EXTRA_DECK_TYPES, Card
from judge.cards.ruleset import RuleSet
from judge.catalog import Catalog
from judge.desk.deck.conf import MOST_COPIES
from judge.desk.deck.findings import Fault, Findings, by_card, copies, some
from judge.desk.deck.identify import Holding, Holdings
from judge.desk.deck.limits import NOT_LISTED, NOT_RELEASED, STATUS_BY_COPIES, ConfLimits, Limits
from judge.desk.deck.lines import DECK_TITLES, Deck

SIDE_DECK_SIZE = 15
GET_THE_STORE = "Run `judge cards update`, or `judge cards import FILE`."
_SUMMONS = EXTRA_DECK_TYPES | {"Ritual", "Pendulum"}
# With "a" or "an" before the quotation marks, the phrase gives an archetype instead.
_SHARED_NAME = re.compile(r"""This card(?:'s name)? is (?:also )?always treated as "([^"]+)"(?! card| monster)""")
_NO_LIMIT = 10**9


def check_deck(
    deck: Holdings, rules: RuleSet, catalog: Catalog, limits: Limits | None, *, list_wanted: bool = True
) -> Findings:
    """Without `limits` no list is applied, which leaves the check incomplete unless none is wanted."""
    found = Findings([], [])
    _check_sizes(deck, rules, found)
    found.faults.extend(_misplaced(deck))
    found.faults.extend(_too_many(deck))
    found.faults.extend(_later_summons(deck, rules))
    if limits:
        _check_limits(deck, limits, catalog, found)
    if list_wanted:
        _check_card_pool(deck, rules, catalog, limits, found)
    _report_unidentified(deck, catalog, found)
    return found


def _allowed_sizes(rules: RuleSet) -> dict[Deck, tuple[list[tuple[int, int]], str]]:
    """Each deck's legal ranges, and the same in words."""
    least, most = rules.switches["main_deck"]
    extra_most = rules.switches["extra_deck_max"]
    side = [(0, SIDE_DECK_SIZE)], f"at most {SIDE_DECK_SIZE}"
    if rules.switches["side_deck_full_or_none"]:
        side = [(0, 0), (SIDE_DECK_SIZE, SIDE_DECK_SIZE)], f"exactly {SIDE_DECK_SIZE} or none"
    return {
        "main": ([(least, most or _NO_LIMIT)], f"{least} to {most}" if most else f"at least {least}"),
        "extra": ([(0, _NO_LIMIT if extra_most is None else extra_most)], f"at most {extra_most}"),
        "side": side,
    }


def _check_sizes(deck: Holdings, rules: RuleSet, found: Findings) -> None:
    for part, (ranges, words) in _allowed_sizes(rules).items():
        fewest, most = deck.bounds(part)
        count, title = deck.count(part), DECK_TITLES[part]
        if all(most < low or fewest > high for low, high in ranges):
            message = f"The {title} has {count} card{'s' * (count != 1)}, and must have {words}."
            found.faults.append(Fault("size", message, part, number=count))
        elif not any(low <= count <= high for low, high in ranges):
            found.unchecked.append(
                f"The {title}'s size: {count} counting the unidentified lines, and it must be {words}."
            )


def _misplaced(deck: Holdings) -> Iterator[Fault]:
    wrong = (each for each in deck.cards if each.card and each.deck == ("main" if each.card.in_extra_deck else "extra"))
    for rows in by_card(wrong):
        name, part = rows[0].label, rows[0].deck
        home = DECK_TITLES["extra" if part == "main" else "main"]
        message = f"{name} belongs in the {home}, but the {DECK_TITLES[part]} has {copies(rows)}."
        yield Fault("wrong deck", message, part, name, copies(rows))


def _shared_name(card: Card | None) -> str | None:
    found = _SHARED_NAME.search(card.text.replace("’", "'")) if card else None
    return found[1] if found else None


def _by_shared_name(deck: Holdings) -> Iterator[tuple[str, list[Holding]]]:
    groups: dict[str, list[Holding]] = {}
    for each in deck.cards:
        groups.setdefault(_shared_name(each.card) or each.key, []).append(each)
    for rows in groups.values():
        yield _shared_name(rows[0].card) or rows[0].label, rows


def _held(name: str, rows: list[Holding]) -> str:
    """How many copies there are, and of what if they only share the name."""
    if all(each.label == name or not each.name for each in rows):
        return str(copies(rows))
    return f"{copies(rows)} ({', '.join(f'{copies(same)} {same[0].label}' for same in by_card(rows))})"


def _too_many(deck: Holdings) -> Iterator[Fault]:
    for name, rows in _by_shared_name(deck):
        # Four rows that say "solemn" may be two each of two cards.
        if copies(rows) > MOST_COPIES and (rows[0].name or rows[0].passcode):
            message = f"{name}: at most {MOST_COPIES} in all decks together, but the list has {_held(name, rows)}."
            yield Fault("copies", message, card=name, number=copies(rows))


def _later_summons(deck: Holdings, rules: RuleSet) -> Iterator[Fault]:
    lacking = _SUMMONS - set(rules.switches["summons"])
    for rows in by_card(deck.cards):
        card = rows[0].card
        if card and card.kind == "monster" and (methods := sorted(lacking.intersection(card.types))):
            message = f"{card.name}: {rules.title} has no {' or '.join(methods)} Monsters."
            yield Fault("summon", message, card=card.name, number=copies(rows))


def _check_limits(deck: Holdings, limits: Limits, catalog: Catalog, found: Findings) -> None:
    unsaid = []
    for name, rows in _by_shared_name(deck):
        cards = by_card(rows)
        # A limit on a shared name holds for all its cards together.
        if any(each.name not in (name, None) for each in rows) and (
            fault := _over_limit(name, limits.status(name, None), rows)
        ):
            found.faults.append(fault)
            cards = [same for same in cards if same[0].name != name]
        for same in cards:
            first = same[0]
            status = limits.status(first.name, first.passcode)
            if fault := _over_limit(first.label, status, same):
                found.faults.append(fault)
            elif status == NOT_LISTED:
                message = f"{first.label} is not on {limits.name}, which allows only the cards that it lists."
                found.faults.append(Fault("not listed", message, card=first.label, number=copies(same)))
            elif status is None and first.card:
                unsaid.append(first.label)
    if unsaid:
        cure = GET_THE_STORE
        if isinstance(limits, ConfLimits):
            cure = "It has entries that could not be traced to a card: import the .cdb file that goes with it."
        found.unchecked.append(f"The status on {limits.name} of: {some(unsaid)}. {cure}")


def _over_limit(name: str, status: str | None, rows: list[Holding]) -> Fault | None:
    if status not in STATUS_BY_COPIES[:MOST_COPIES] or copies(rows) <= (allowed := STATUS_BY_COPIES.index(status)):
        return None
    message = f"{name} is {status}{f' to {allowed}' if allowed else ''}, but the list has {_held(name, rows)}."
    return Fault(status.lower(), message, card=name, number=copies(rows))


def _check_card_pool(deck: Holdings, rules: RuleSet, catalog: Catalog, limits: Limits | None, found: Findings) -> None:
    region = rules.switches["limit_list"]
    if not limits:
        cure = f"{GET_THE_STORE} Or give" if region else f"The card store has none for {rules.title}. Give"
        found.unchecked.append(f"The Forbidden & Limited list. {cure} an EDOPro list with --limits FILE.")
    if limits and limits.whitelist:
        return
    if not region:
        found.unchecked.append("Whether each card was released in time for this format. A $whitelist list checks that.")
        return
    for rows in by_card(deck.cards):
        if (name := rows[0].name) and catalog.limit(name, region) == NOT_RELEASED:
            message = f"{name} was not released in the {region.upper()} as of {catalog.limits_date}, the store's date."
            found.faults.append(Fault("unreleased", message, card=name, number=copies(rows)))


def _report_unidentified(deck: Holdings, catalog: Catalog, found: Findings) -> None:
    beyond_reach = []
    for rows in by_card(each for each in deck.cards if not each.card):
        first = rows[0]
        if catalog.has_store or first.match.candidates:
            found.faults.append(_unidentified(rows))
        else:
            beyond_reach.append(first.label)
    if beyond_reach:
        found.unchecked.append(
            f"{len(beyond_reach)} card{'s' * (len(beyond_reach) > 1)} that only the card store could identify: "
            f"{some(beyond_reach)}."
        )
    if not catalog.has_store:
        found.unchecked.append(f"Alternate artworks and shared names, as there is no card store. {GET_THE_STORE}")


def _unidentified(rows: list[Holding]) -> Fault:
    first = rows[0]
    candidates = first.match.candidates
    place = f" (line {first.line})" if first.line else f" ({DECK_TITLES[first.deck]})"
    if first.match.ambiguous:
        kind, message = "unresolved", f'"{first.typed}"{place} could be several cards: {some(candidates)}.'
    elif candidates:
        kind, message = "unknown", f'"{first.typed}"{place} is no known card. Did you mean: {some(candidates, 3)}?'
    elif first.passcode is not None:
        kind = "unknown"
        message = (
            f"{first.typed}{place} is the passcode of no known deck card. It may be a Token, a prerelease, "
            "an unrecorded artwork or a card newer than the store."
        )
    else:
        kind, message = "unknown", f'"{first.typed}"{place} is no card in the store.'
    return Fault(kind, message, first.deck, first.typed, copies(rows), candidates)
