"""Cards whose behaviour is not known. Wherever it could matter, the ruling stops instead of treating them as blank."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.stops import Question, Undecided

if TYPE_CHECKING:
    from judge.engine.duel import Duel
    from judge.engine.happenings import Happening


def is_unknown(stay: Stay) -> bool:
    return stay.card.origin == "unknown" and not stay.unnamed


def _doubt(duel: Duel, reason: Reason) -> None:
    if reason not in duel.doubts:
        duel.doubts.append(reason)


def notice_field(duel: Duel) -> None:
    for stay in duel.stays():
        if stay.face_up and is_unknown(stay) and not (stay.arriving or stay.activating):
            _doubt(duel, because("card.unknown", "on-field", card=stay))


def notice_moves(duel: Duel, moves: list[Happening]) -> None:
    """A card that lands in the open may have a mandatory effect that this sets off."""
    for happening in moves:
        stay = happening.card
        if stay and is_unknown(stay) and not stay.on_field and stay.face_up and stay.zone != "materials":
            _doubt(duel, because("card.unknown", "moved", card=stay))
    notice_field(duel)


def notice_elsewhere(duel: Duel) -> None:
    if idle := [stay for stay in duel.stays(("graveyard", "banished")) if stay.face_up and is_unknown(stay)]:
        duel.assume(because("card.unknown", "idle", cards=idle))


def unidentified(stay: Stay) -> Undecided:
    return Undecided(because("card.unknown", "needed", card=stay), question=Question("cards"))


def stop_if_any(duel: Duel) -> None:
    """Called before anything is decided that an unknown effect could change."""
    if duel.doubts:
        raise Undecided(duel.doubts[0], question=Question("cards"))
