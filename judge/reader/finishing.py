"""The last touches to an effect: what the rules add to its words, and what an unread one must not keep."""

from __future__ import annotations

from copy import deepcopy

from judge.reader import fine_points
from judge.reader.specs import Piece, is_this_card, listed, without


def finished(spec: Piece) -> Piece:
    if spec.get("from") == []:
        spec = without(spec, "from") | ({} if "about" in spec else {"only_on_leaving": True})
    if spec["kind"] == "trigger":
        spec = spec | {key: [*map(_seen_leaving, listed(spec[key]))] for key in ("when", "after") if key in spec}
    if "unread" in spec:
        # Half a resolution, or some of the options, would make the engine refuse what the rest allows.
        spec = without(spec, "options")
        return without(spec, "do") if "cost" in spec.get("unread_in", ()) else spec
    spec = deepcopy(spec)  # Parts of it may be the grammar's own constants.
    for part in (spec, *spec.get("options", ())):
        fine_points.apply(spec, part)
    return spec


def _seen_leaving(event: Piece) -> Piece:
    """A card's effect for leaving the field needs it to have been face-up there."""
    return event | {"was": event.get("was", "face-up")} if is_this_card(event.get("left_field")) else event
