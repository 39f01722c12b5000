"""Which keys suit each verb. The engine would pass over any other, and rule on a play that the judge did not mean."""

from __future__ import annotations

from typing import Any

from judge.cards.card import Card
from judge.dispute.fault import Fault, shown
from judge.dispute.loaded import Path

_EFFECT = ("cost", "materials", "target", "choose", "option", "effect", "declare", "result", "decline", "position")
_LINK = (*_EFFECT, "zone", "from", "at")
_TAKES = {
    "activate": _LINK,
    "chain": _LINK,
    "trigger": _LINK,
    "apply": (*_EFFECT, "zone", "from"),
    "summon": ("tribute", "zone", "from"),
    "set": ("tribute", "zone", "from"),
    "special": ("materials", "tribute", "cost", "choose", "option", "effect", "position", "zone", "from"),
    "flip": ("from",),
    "switch": ("position", "from"),
    "attack": ("target", "from"),
    "phase": ("choose",),
}
_MEANS = {
    **{verb: {"tribute": "cost"} for verb in ("activate", "chain", "trigger", "apply")},
    **{verb: {"cost": "tribute", "materials": "tribute"} for verb in ("summon", "set")},
}
_ONLY_POSITION = {"summon": "attack", "flip": "attack", "set": "defense"}
_POSITIONS = "A Normal or Flip Summon is in Attack Position, and `set` is in face-down Defense Position."
_OWN_STEP = "If it is for a card's effect, give that effect a `trigger` or `activate` step of its own."


def suited(verb: str, keys: dict[str, Any], card: Card | None, path: Path) -> dict[str, Any]:
    """The step's keys, each under the name that this verb has for it."""
    step: dict[str, Any] = {}
    for typed, value in keys.items():
        key = _MEANS.get(verb, {}).get(typed, typed)
        only = _ONLY_POSITION.get(verb) if key == "position" else None
        if key == "by" or key in _TAKES[verb] or (key, value) in (("at", "open"), ("position", only)):
            step[key] = step[key] + value if key in step else value
        elif only:
            raise Fault(f"`{verb}` cannot have the position `{value}`. {_POSITIONS}", (*path, typed))
        elif value:
            takes = ", ".join(f"`{each}`" for each in _TAKES[verb])
            cure = _OWN_STEP if key in _EFFECT else "Leave it out."
            raise Fault(f"`{typed}` does not go with `{verb}`, which takes {takes}. {cure}", (*path, typed))
    if verb == "attack" and len(step.get("target", ())) > 1:
        raise Fault("an attack has one target. Give each attack a step of its own.", (*path, "target"))
    if verb == "set" and step.get("tribute") and card and card.kind in ("spell", "trap"):
        raise Fault(f"{shown(card.name)} is Set without a Tribute. Give its cost where it is activated.", path)
    return step
