"""What "Summoned this way" means: the way of Summoning itself that the card has just described."""

from __future__ import annotations

from typing import TYPE_CHECKING

from judge.cards.card import Card
from judge.patterns import regex
from judge.reader.phrases import UnreadError
from judge.reader.specs import Piece, listed, nested, without
from judge.reader.tokens import has_mark, normalised, sentences

if TYPE_CHECKING:
    from judge.reader.activated import Draft

_MARK = "Summoned in its own way"
_BY_PROCEDURE = regex(r"(can Special Summon this card|be Special Summoned) (\(from|(from your Extra Deck )?by \w+ing)")
_NORMALLY = regex(r"\b(Normal|Tribute) Summon(/Set| \(but not Set\))? this card")


def way_before(card: Card, sentence: str) -> Piece:
    """The event of such a Summon."""
    printed = sentences(normalised(card.text, card.name))
    # A bullet or a reworded sentence is not found, and then nothing is known to stand before it.
    earlier = printed[: printed.index(sentence)] if sentence in printed else []
    for last in [each for each in earlier if not each.startswith(("You can only", "("))][-1:]:
        is_marked = has_mark(last)
        if not is_marked and _BY_PROCEDURE.search(last):
            return {"summoned": "self", "how": "procedure"}
        if not is_marked and _NORMALLY.search(last):
            return {"summoned": {"among": "self", "marked": _MARK}}
        is_an_effect = is_marked or card.kind == "trap"
        if is_an_effect and "Special Summon this card" in last and card.text.count("Special Summon this card") == 1:
            return {"summoned": "self", "source": {"card": "self"}}
    raise UnreadError("kind", "Summoned which way")


def summoned_so(frame: Piece, word: str, event: Piece) -> Piece:
    """With a phase, the Summon no longer sets the effect off, and only describes the card."""
    if "phase" not in frame and "limit" not in frame:
        return {**frame, word: [event]}
    if "phase" not in frame:
        raise UnreadError("kind", "Summoned which way")
    state = {"came_by": [event]} if event["summoned"] == "self" else {"was_marked": _MARK}
    return {**without(frame, "this_way"), "if": [state, *frame.get("if", ())]}


def mark_normal_summon(drafts: list[Draft]) -> None:
    """Has the Normal Summon before an effect that asks for it leave a mark on the card."""
    for at, draft in enumerate(drafts):
        if _MARK not in nested(without(draft.spec, "apply")):
            continue
        before = drafts[at - 1].spec if at else {}
        ways = [each for each in before.get("apply", ()) if "tributes_needed" in each]
        if len(ways) == 1:
            marked = {**ways[0], "gives": [*listed(ways[0].get("gives")), {"mark": _MARK}]}
            before["apply"] = [marked if each is ways[0] else each for each in before["apply"]]
        else:
            draft.mark_unread(draft.words, "condition")
