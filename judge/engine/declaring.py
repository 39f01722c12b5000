"""Declaring a card name, a Type, an Attribute or a number on activation."""

from __future__ import annotations

from judge.cards.card import ATTRIBUTES, MONSTER_TYPES
from judge.dispute.zones import ZONES
from judge.engine import effects
from judge.engine.events import because
from judge.engine.stops import Illegal, Question, Undecided
from judge.engine.use import Use


def _declarable(use: Use) -> list[str]:
    what = use.effect["declare"]
    if isinstance(what, list):
        return [str(each) for each in what]
    if what == "name":
        given = [str(use.step.declare)] if use.step and use.step.declare is not None else []
        return list(dict.fromkeys(given + [stay.name for stay in use.duel.stays(ZONES)]))
    return list(ATTRIBUTES if what == "attribute" else MONSTER_TYPES)


def declare(use: Use) -> None:
    if "declare" not in use.effect:
        return
    given = use.step.declare if use.step else None
    options = _declarable(use)
    if given is not None:
        options = [option for option in options if option.casefold() == str(given).casefold()]
        if not options:
            raise Illegal(
                because("choice.resolution", "not-declarable", card=use.source, word=str(given)), use.step_number
            )
    legal, reason = [], None
    use.live = False
    for use.declared in options:
        reason = effects.impossible(use, use.part("do"))
        legal += [] if reason else [use.declared]
    use.live = True
    if reason and not legal:
        raise Illegal(reason, use.step_number)
    open_ended = given is None and use.effect["declare"] == "name" and "deck" in use.duel.sides[use.player].open_zones
    if len(legal) != 1 or open_ended:
        question = Question("declare", tuple(legal))
        raise Undecided(
            because("choice.resolution", "declare", card=use.source, words=legal), use.step_number, question
        )
    use.declared = legal[0]
