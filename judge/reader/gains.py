"""Effects that a card has only under some condition: the bullets after "this card gains these effects"."""

from __future__ import annotations

from typing import Any

from judge.cards.card import ACTIVATED_KINDS
from judge.patterns import regex
from judge.reader import activated, guesses, placing
from judge.reader.binding import Binder
from judge.reader.grammar.gained_effects import LABEL
from judge.reader.kinds import is_after_leaving
from judge.reader.phrases import Failure, UnreadError, read, reads
from judge.reader.sheet import Sheet
from judge.reader.specs import Piece, events_of, merged, without
from judge.reader.tokens import cut

_GAINS_BY_POSITION = regex(
    r"This card gains (these|the following) effect(s|\(s\))?,? (based|depending) on its battle position[.:]"
)
BY_POSITION: Piece = {"by": "position"}
_BY_COIN: Piece = {"by": "coin"}


def introduces_gains(sheet: Sheet, sentence: str) -> bool:
    """Whether the sentence says when the card has the effects in the bullets below."""
    if sheet.card.kind == "monster" and _GAINS_BY_POSITION.fullmatch(sentence):
        sheet.gaining, sheet.open, sheet.header = BY_POSITION, None, {}
        return True
    try:
        frame = read(sentence, "gaining")
        if frame.get("only_if_first") and (sheet.open or sheet.one_shot):
            return False
        sheet.gaining = Binder(sheet.card, frame.get("about", [])).plain(without(frame, "about", "only_if_first"))
    except UnreadError:
        return False
    sheet.open, sheet.header = None, {}
    return True


def note_tossed_gains(sheet: Sheet, bullet: str) -> None:
    """After a monster's bare "Toss a coin.", the bullets are effects that it keeps while it is face-up."""
    spec = sheet.open.spec if sheet.open else {}
    on_summon = [each.get("summoned") for each in events_of(spec)] == ["self"]
    if not bullet.startswith("Heads:") or not on_summon or spec.get("text", {}).get("resolution") != "Toss a coin.":
        return
    words = bullet.removeprefix("Heads:")
    if not activated.is_marked(words) and not reads(words, "continuous"):
        return  # It may be done once, as the toss resolves.
    spec["do"] = [{"toss_coin": {side: [{"give": {"mark": side}, "to": "self"}] for side in ("heads", "tails")}}]
    sheet.gaining, sheet.open, sheet.header = _BY_COIN, None, {}


def _filled(value: Any, words: Piece) -> Any:
    if isinstance(value, dict):
        filled = {key: _filled(each, words) for key, each in value.items() if key != LABEL}
        return merged(filled, words if value[LABEL] == "now" else _as_printed(words)) if LABEL in value else filled
    return [_filled(each, words) for each in value] if isinstance(value, list) else value


def _as_printed(words: Piece) -> Piece:
    return {{"is": "originally", "name": "original_name"}.get(key, key): each for key, each in words.items()}


def _by_label(gaining: Piece, first: str) -> tuple[list[Piece] | None, str]:
    """When a bullet's effect is gained, and its words without the label."""
    label, rest = cut(first, ":")
    if gaining == _BY_COIN:
        return ([{"was_marked": label.lower()}], rest) if label in ("Heads", "Tails") else (None, first)
    if not gaining.keys() & {"based_on", "labelled"}:
        return gaining.get("if"), first
    try:
        if "based_on" in gaining:
            asked = {"number": gaining["based_on"], **read(label, "label of a number")}
        else:
            asked = _filled(gaining["labelled"], read(label, "label of a kind"))
    except UnreadError:
        return None, first
    return [*gaining.get("if", ()), asked], rest


def place_gained(sheet: Sheet, gaining: Piece, bullet: list[str]) -> None:
    whole, start, qualifiers = " ".join(bullet), len(sheet.drafts), len(sheet.qualifiers.read)
    holds, first = _by_label(gaining, bullet[0])
    facts, sheet.open = dict(sheet.facts), None
    waiting = [first, *bullet[1:]] if holds else []
    while waiting:
        if not (taken := placing.place_old_effect(sheet, waiting)):
            placing.place(sheet, waiting[0])
        del waiting[: taken or 1]
    if (
        not holds
        or facts != sheet.facts
        or any(each["scope"] != "previous" for each, _, _ in sheet.qualifiers.read[qualifiers:])
    ):
        sheet.failures.append(Failure("options", (), why="a gained effect"))
        sheet.facts = facts
        sheet.add(guesses.standing(whole))
    for draft in sheet.drafts[start:]:
        is_activated = draft.spec["kind"] in ACTIVATED_KINDS
        if is_activated and (not holds or is_after_leaving(draft.spec) or draft.spec.get("on_leaving")):
            draft.mark_unread(whole, "condition")
        elif holds:
            draft.add({"if": holds})
    if not (sheet.open and sheet.open.awaits_options):
        sheet.open = None
