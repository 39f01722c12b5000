"""Checks a deck after siding against the deck as it was registered."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from judge.desk.deck.findings import UNIDENTIFIED, Fault, Findings, by_card, copies, some
from judge.desk.deck.identify import Holdings
from judge.desk.deck.lines import DECK_TITLES


class Swaps(NamedTuple):
    """The cards that entered and left the Main and Extra Decks, with their counts."""

    sided_in: dict[str, int]
    sided_out: dict[str, int]


def with_siding(before: Holdings, after: Holdings, found_before: Findings, found_after: Findings) -> Findings:
    """The registered deck's findings, then what siding adds to them."""
    found = Findings(list(found_before.faults), list(found_before.unchecked))
    _check_sizes(before, after, found)
    _check_same_cards(before, after, found)
    known = set(map(_substance, found_before.faults))
    for fault in found_after.faults:
        if _substance(fault) not in known:
            found.faults.append(fault._replace(message=f"After siding: {fault.message}"))
    found.unchecked.extend(f"After siding: {gap}" for gap in found_after.unchecked if gap not in found_before.unchecked)
    return found


def swaps(before: Holdings, after: Holdings) -> Swaps:
    labels = {each.key: each.label for each in (*before.cards, *after.cards)}
    old, new = _tally(before, with_side=False), _tally(after, with_side=False)
    return Swaps(*({labels[key]: count for key, count in moved.items()} for moved in (new - old, old - new)))


def _substance(fault: Fault) -> tuple[object, ...]:
    return fault.kind, None if fault.kind in UNIDENTIFIED else fault.deck, fault.card, fault.number


def _tally(deck: Holdings, *, with_side: bool = True) -> Counter[str]:
    groups = by_card(each for each in deck.cards if with_side or each.deck != "side")
    return Counter({rows[0].key: copies(rows) for rows in groups})


def _check_sizes(before: Holdings, after: Holdings, found: Findings) -> None:
    for part, title in DECK_TITLES.items():
        old, new = before.count(part), after.count(part)
        (old_fewest, old_most), (new_fewest, new_most) = before.bounds(part), after.bounds(part)
        if new_most < old_fewest or new_fewest > old_most:
            message = f"The {title} went from {old} to {new}, but siding swaps card for card."
            found.faults.append(Fault("siding", message, part, number=new))
        elif old != new:
            found.unchecked.append(f"Whether the {title} kept its size: {old}, then {new}, with unidentified lines.")


def _check_same_cards(before: Holdings, after: Holdings, found: Findings) -> None:
    old, new = _tally(before), _tally(after)
    cards = {each.key: each for each in (*before.cards, *after.cards)}
    unsure = []
    for changed, opposite in ((new - old, old - new), (old - new, new - old)):
        # A card that is unidentified in one list may be the very one that seems to be extra in the other.
        explicable = any(not cards[key].name for key in opposite)
        for key in changed:
            label = cards[key].label
            if explicable or not (cards[key].name or cards[key].passcode):
                unsure.append(label)
            else:
                message = f"{label}: {old[key]} in all before siding, but {new[key]} after."
                found.faults.append(Fault("siding", message, card=label, number=new[key]))
    if unsure:
        found.unchecked.append(f"Whether both lists hold the same cards, as some are unidentified: {some(unsure)}.")
