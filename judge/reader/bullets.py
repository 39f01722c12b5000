"""Places a bullet on the card: an option, the outcome of a coin or die, or an effect that the card gains."""

from __future__ import annotations

from judge.patterns import regex
from judge.reader import activated, field_cards, gains, matters, placing
from judge.reader.phrases import Failure
from judge.reader.sheet import Sheet
from judge.reader.tokens import BULLET

_POSITION = regex(r"(?:While in )?(Attack|Defense) Position: (.*)")


def place_bullet(sheet: Sheet, bullet: list[str]) -> None:
    draft, whole = sheet.open, " ".join(bullet)
    if draft and (sentence := field_cards.outcome(sheet.card, draft, bullet)):
        placing.go_on(sheet, draft, sentence)
        return
    if draft and draft.awaits_options:
        activated.read_option(draft, bullet)
        return
    if sheet.card.kind == "monster" and (label := _POSITION.match(bullet[0])) and (sheet.gaining or not draft):
        holds = [{"exists": {"among": "self", "is": [f"{label[1].lower()} position"]}}]
        if sheet.gaining == gains.BY_POSITION or not (sheet.gaining or sheet.header):
            sheet.gaining = gains.BY_POSITION
            gains.place_gained(sheet, {"if": holds}, [label[2], *bullet[1:]])
            return
    if sheet.gaining:
        gains.place_gained(sheet, sheet.gaining, bullet)
        return
    if not (sheet.drafts and "unread" in sheet.drafts[-1].spec):
        sheet.failures.append(Failure("options", (), why="a bullet that nothing introduces"))
    if draft:
        draft.quote("resolution", f"{BULLET} {whole}")
        marked = any(map(activated.is_marked, bullet))
        draft.mark_unread(whole, "resolution", *(["cost"] if marked or draft.spec["kind"] == "activation" else []))
        return
    placing.add_standing(sheet, whole)
    if activated.is_marked(first := matters.without_label(bullet[0])):
        gained = activated.read_effect(sheet.card, first, [], card_activation=False)
        gained.mark_unread(whole, "condition", "resolution")
        sheet.drafts.append(gained)


def is_within_bullet(text: str, last: str, following: str) -> bool:
    return f"{last} {following}" in text and not following.startswith((BULLET, "You can only"))
