"""A board as tiles in zones, ready to be drawn."""

from __future__ import annotations

from collections.abc import Sequence

from judge.dispute.schema import UNNAMED
from judge.engine.record import BoardView, Shown, SideView
from judge.explain.sheet_data import Board, Side, Tile
from judge.explain.sheet_wording import SheetWording, sheet_words
from judge.explain.wording import join, message, sentence

_FILLING_ORDER = (3, 2, 4, 1, 5)
_MAIN_ZONES = (1, 2, 3, 4, 5)
_EXTRA_ZONES = ("extra-left", "extra-right")
_PILES = ("hand", "graveyard", "banished", "extra", "deck")

Slot = int | str


def draw(views: Sequence[tuple[str, BoardView]], wording: SheetWording) -> list[Board]:
    """A card keeps its zone from one board to the next."""
    places: dict[tuple[int, str, str], Slot] = {}
    return [
        Board(
            heading=sheet_words("heading")[heading],
            turn=wording.phrase("heading", "turn", player=view.turn_player, phase=view.phase),
            sides=[_side(player, side, wording, places) for player, side in view.sides.items()],
        )
        for heading, view in views
    ]


def _side(player: str, side: SideView, wording: SheetWording, places: dict[tuple[int, str, str], Slot]) -> Side:
    monsters, spells = (
        {slot: _tile(shown, wording) for slot, shown in _seated(side.zones[zone], places).items()}
        for zone in ("monsters", "spells")
    )
    piles = [[message("zone", zone), text] for zone in _PILES if (text := _pile(side, zone, wording))]
    if unstated := [message("zone", zone) for zone in ("monsters", "spells") if zone in side.open_zones]:
        piles.append([sheet_words("board")["partial"], ", ".join(unstated)])
    return Side(
        name=wording.players[player],
        lp=side.lp,
        monsters=[monsters.get(slot) for slot in _MAIN_ZONES],
        spells=[spells.get(slot) for slot in _MAIN_ZONES],
        extra_monsters=[monsters.get(slot) for slot in _EXTRA_ZONES],
        field=next((_tile(shown, wording) for shown in side.zones["field"]), None),
        piles=piles,
    )


def _seated(cards: Sequence[Shown], places: dict[tuple[int, str, str], Slot]) -> dict[Slot, Shown]:
    def key(shown: Shown) -> tuple[int, str, str]:
        return shown.card.uid, shown.card.player, shown.card.zone

    seated: dict[Slot, Shown] = {}
    for shown in sorted(cards, key=lambda each: (each.slot is None, key(each) not in places)):
        wanted = (shown.slot, places.get(key(shown)), *_FILLING_ORDER, *_EXTRA_ZONES)
        slot = places[key(shown)] = next(slot for slot in wanted if slot and slot not in seated)
        seated[slot] = shown
    return seated


def _tile(shown: Shown, wording: SheetWording) -> Tile:
    seen, words = shown.card, sheet_words("board")
    named = wording.knows(seen) and seen.name != UNNAMED
    details = []
    if seen.zone == "monsters" and wording.knows(seen):
        stat, value = ("ATK", shown.atk) if seen.position == "attack" else ("DEF", shown.defense)
        details += [f"{stat} {UNNAMED if value is None else value}"]
    if seen.position == "defense" or (seen.position == "set" and named):
        details += [words["face-down" if seen.zone == "monsters" and seen.position == "set" else seen.position]]
    details += [wording.phrase("board", "counters", number=n, counter=kind) for kind, n in shown.counters.items() if n]
    details += (
        [wording.phrase("board", "materials", cards=join([each.name for each in shown.materials]))]
        if shown.materials
        else []
    )
    details += [wording.phrase("board", "host", name=wording.card(shown.host, bare=True))] if shown.host else []
    blank = words[("set-" if seen.position == "set" else "") + ("monster" if seen.zone == "monsters" else "card")]
    return Tile(name=seen.name if named else blank, detail=", ".join(details), face_down=seen.position == "set")


def _pile(side: SideView, zone: str, wording: SheetWording) -> str:
    cards = [shown.card for shown in side.zones[zone]]
    if wording.for_players and zone in ("deck", "extra"):
        # A judge lists only the cards that matter, so even their number would be a hint.
        cards = [seen for seen in cards if seen.position == "face-up"]
    names = [seen.name for seen in cards if wording.knows(seen) and seen.name != UNNAMED]
    if zone == "hand":
        names.sort()
    texts = [
        wording.phrase("words", "copies", number=names.count(name), name=name) if names.count(name) > 1 else name
        for name in dict.fromkeys(names)
    ]
    if rest := len(cards) - len(names):
        texts.append(wording.words("board", "others" if texts else "cards", number=rest))
    if texts and zone in side.open_zones and zone != "deck":
        texts.append(sheet_words("board")["more"])
    return sentence("; ".join(texts)) if not names else "; ".join(texts)
