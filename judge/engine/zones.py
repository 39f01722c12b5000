"""Room on the field, columns and Link Arrows.

A card whose zone was not given is taken to stand so that the play is legal and no column or arrow effect applies.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.engine import trap_monsters
from judge.engine.board import Stay, opponent
from judge.engine.events import Reason, because

if TYPE_CHECKING:
    from judge.engine.duel import Duel
    from judge.engine.use import Use

ZONES_A_ROW = 5
CENTER = 3
SOME_EXTRA_ZONE = "extra"
_EXTRA_COLUMNS = {"extra-left": 2, "extra-right": 4}
_ARROWS = {
    "top-left": (-1, 1), "top": (0, 1), "top-right": (1, 1), "left": (-1, 0), "right": (1, 0),
    "bottom-left": (-1, -1), "bottom": (0, -1), "bottom-right": (1, -1),
}  # fmt: skip


def in_extra_zone(stay: Stay) -> bool:
    return isinstance(stay.slot, str)


def _standing(duel: Duel, player: str, zone: str) -> list[Stay]:
    return [stay for stay in duel.zone(player, zone) if not stay.set_aside]


def _extra_zone_free(duel: Duel, player: str) -> bool:
    return not any(in_extra_zone(stay) for stay in _standing(duel, player, "monsters"))


def _could_be_in_extra_zone(stay: Stay) -> bool:
    return stay.slot is None and stay.card.in_extra_deck and stay.since <= 0


def may_be_in_extra_zone(duel: Duel, stay: Stay) -> bool:
    """True of at most one of a player's monsters."""
    if in_extra_zone(stay) or not _extra_zone_free(duel, stay.controller):
        return in_extra_zone(stay)
    first = next((each for each in _standing(duel, stay.controller, "monsters") if _could_be_in_extra_zone(each)), None)
    return stay is first and "Link" in duel.switch("summons")


def main_room(duel: Duel, player: str) -> int:
    monsters = _standing(duel, player, "monsters")
    room = ZONES_A_ROW - sum(not in_extra_zone(stay) for stay in monsters)
    if any(_could_be_in_extra_zone(stay) for stay in monsters) and _extra_zone_free(duel, player):
        room += "Link" in duel.switch("summons")
    return min(room, ZONES_A_ROW)


def free_slots(duel: Duel, stay: Stay, adjacent: bool) -> list[int]:
    """The Main Monster Zones that the monster might move to."""
    if main_room(duel, stay.controller) <= 0:
        return []
    taken = {each.slot for each in _standing(duel, stay.controller, "monsters")}
    free = [slot for slot in range(1, ZONES_A_ROW + 1) if slot not in taken]
    if not adjacent or stay.slot is None:
        return free
    return [slot for slot in free if stay.slot in (slot - 1, slot + 1)]


def spell_room(duel: Duel, player: str) -> int:
    held = sum(takes_spell_zone(duel, stay) for stay in _standing(duel, player, "monsters"))
    return ZONES_A_ROW - len(_standing(duel, player, "spells")) - held


def pendulum_room(duel: Duel, player: str) -> int:
    taken = sum(
        stay.slot in (1, ZONES_A_ROW)
        or ("Pendulum" in stay.card.types and stay.face_up and not (stay.equipped or stay.placed_as))
        for stay in _standing(duel, player, "spells")
    )
    return min(2 - taken, spell_room(duel, player))


def takes_spell_zone(duel: Duel, monster: Stay) -> bool:
    return trap_monsters.is_continuous_trap(monster) and bool(duel.switch("trap_monster_takes_spell_zone"))


def room_to_take(duel: Duel, stay: Stay) -> bool:
    taker = opponent(stay.controller)
    return main_room(duel, taker) > 0 and not (takes_spell_zone(duel, stay) and spell_room(duel, taker) <= 0)


def room_from_extra(duel: Duel, player: str, stay: Stay) -> bool:
    if _extra_zone_free(duel, player) and "Link" in duel.switch("summons"):
        return len(_standing(duel, player, "monsters")) <= ZONES_A_ROW
    if main_room(duel, player) <= 0:
        return False
    needs_arrow = bool(stay.card.arrows) or stay.position == "face-up"
    return not needs_arrow or any(free_zone_pointed_to(duel, link, player) for link in duel.row("monsters"))


def square_of(slot: int | str | None, player: str) -> tuple[int, int] | None:
    """Column and row as player A sees them: A's monsters are row 0, the Extra Monster Zones 1, B's monsters 2."""
    if slot is None or slot == SOME_EXTRA_ZONE:
        return None
    column, row = (_EXTRA_COLUMNS[slot], 1) if isinstance(slot, str) else (slot, 0)
    return (column, row) if player == "A" else (6 - column, 2 - row)


def column_of(stay: Stay) -> int | None:
    square = square_of(stay.slot, stay.controller)
    return square and square[0]


def _aimed_at(link: Stay, slot: int | str | None) -> set[tuple[int, int]]:
    origin, facing = square_of(slot, link.controller), 1 if link.controller == "A" else -1
    if origin is None or link.zone != "monsters" or link.set_aside:
        return set()
    return {
        (origin[0] + facing * _ARROWS[arrow][0], origin[1] + facing * _ARROWS[arrow][1]) for arrow in link.card.arrows
    }


def free_zone_pointed_to(duel: Duel, link: Stay, player: str, slot: int | str | None = None) -> bool:
    """Whether the Link Monster points to a free Main Monster Zone of the player's; to `slot`, if one is named."""
    if link.slot is None:
        places: list[int | str | None] = [*_EXTRA_COLUMNS, *range(1, ZONES_A_ROW + 1)]
    else:
        places = list(_EXTRA_COLUMNS) if link.slot == SOME_EXTRA_ZONE else [link.slot]
    taken = {stay.slot for stay in _standing(duel, player, "monsters")}
    free = {square_of(each, player) for each in range(1, ZONES_A_ROW + 1) if each not in taken and slot in (None, each)}
    return main_room(duel, player) > 0 and any(not free.isdisjoint(_aimed_at(link, place)) for place in places)


def points_to(link: Stay, stay: Stay) -> bool:
    return stay.zone == "monsters" and square_of(stay.slot, stay.controller) in _aimed_at(link, link.slot)


def _neighbours(duel: Duel, stay: Stay) -> list[Stay]:
    others = [other for other in duel.row("monsters") if other is not stay and other.card.arrows]
    unplaced = [each for each in (stay, *others) if square_of(each.slot, "A") is None]
    if stay.card.arrows and others and unplaced:
        duel.assume(because("zone.columns", "arrows-not-given"))
    return others


def co_linked(duel: Duel, stay: Stay) -> bool:
    return any(points_to(stay, other) and points_to(other, stay) for other in _neighbours(duel, stay))


def linked(duel: Duel, stay: Stay) -> bool:
    return any(points_to(stay, other) or points_to(other, stay) for other in duel.row("monsters"))


def share_column(use: Use, others: list[Stay], stay: Stay) -> bool:
    for other in others:
        if other.uid == stay.uid or stay.zone == "field":
            continue
        squares = square_of(other.slot, other.controller), square_of(stay.slot, stay.controller)
        if squares[0] and squares[1]:
            if squares[0][0] == squares[1][0]:
                return True
        elif stay.face_up and (stay.controller, stay.zone) != (other.controller, other.zone):
            use.duel.assume(because("zone.columns", "column-not-given", card=stay, other=other))
    return False


def slot_refusal(duel: Duel, player: str, zone: str, slot: int | str | None, stay: Stay) -> Reason | None:
    """Why the card cannot be placed in the zone that the step names."""
    if slot is None:
        return None
    if isinstance(slot, str) and (zone != "monsters" or stay.zone != "extra" or not _extra_zone_free(duel, player)):
        return because("zone.extra-monster", "not-allowed", card=stay)
    square = square_of(slot, player)
    for other in duel.row(zone):
        if other is not stay and not other.set_aside and square_of(other.slot, other.controller) == square:
            return because("zone.limits", "occupied", card=stay, other=other)
    needs_arrow = stay.zone == "extra" and stay.card.arrows and not isinstance(slot, str)
    if needs_arrow and not any(free_zone_pointed_to(duel, link, player, slot) for link in duel.row("monsters")):
        return because("zone.extra-monster", "no-zone", card=stay)
    return None
