"""The last touches to an effect: what the rules add to its words, and what an unread one must not keep."""

from __future__ import annotations

from judge.reader.specs import Piece, action_of, without

_TARGET_WORDS = ("target", "that target")


def finished(spec: Piece) -> Piece:
    if "unread" in spec:
        # Half a resolution, or some of the options, would make the engine refuse what the rest allows.
        spec = without(spec, "options")
        return without(spec, "do") if "cost" in spec.get("unread_in", ()) else spec
    for part in (spec, *spec.get("options", ())):
        _require_something_to_negate(part)
    return spec


def _require_something_to_negate(part: Piece) -> None:
    """A card cannot be targeted just to negate effects that it does not have."""
    if len(part.get("target", ())) != 1 or len(part.get("do", ())) != 1:
        return
    action = action_of(part["do"][0])
    if action.get("give") == {"negated": True} and action["to"] in _TARGET_WORDS:
        target = part["target"][0]
        part["target"] = [{**target, "is": [*target.get("is", ()), "negatable"]}]
