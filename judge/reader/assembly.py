"""Puts a card together from its sentences, in printed order."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple

from judge.cards.card import ACTIVATED_KINDS, Card, Spec
from judge.patterns import regex
from judge.reader import bullets, field_cards, gains, guesses, own_ways, placing
from judge.reader.binding import Binder
from judge.reader.finishing import finished
from judge.reader.gathering import gathered
from judge.reader.kinds import about_leaving, is_after_leaving
from judge.reader.old import dating
from judge.reader.phrases import Failure, UnreadError, read, reads
from judge.reader.sheet import STANDALONE, Sheet
from judge.reader.specs import Piece, events_of, given, has_key, pieces_in, without
from judge.reader.tokens import BULLET, masked, normalised, sentences

_LISTS_EFFECTS = regex(r"You can only use (each|1) of (the following|these) effects")
_SEQUEL = regex(
    r"\((Transfer|(Any )?(Xyz )?[Mm]aterials attached)|\(If you used an Xyz"
    r"|If it does, |If they do, |If you do, its|(This card's|Its) battle position"
)
_ITS_SUMMON = regex(r"^(If|When) it ")


class Reading(NamedTuple):
    behaviour: Spec
    failures: list[Failure]


def read_text(card: Card, pendulum_text: str = "") -> Reading:
    sheet = Sheet(card)
    if not (card.kind == "monster" and "Normal" in card.types):
        text = normalised(card.text, card.name)
        printed = sentences(_after_materials(sheet, text) if card.in_extra_deck else text)
        _read_sentences(sheet, gathered(printed, text), text)
    effects = [finished(draft.spec) for draft in sheet.drafts]
    if pendulum_text:
        effects.append({"kind": "unread", "unread": pendulum_text, "about": "pendulum", "from": ["spells"]})
    return Reading({**sheet.facts, "effects": effects}, sheet.failures)


def _options_as_effects(spec: Piece) -> list[Piece]:
    """Each option, with the cost and targets of the effect that offers it."""
    return [{**without(spec, "do"), **option} for option in spec.get("options", ())]


def _read_sentences(sheet: Sheet, waiting: list[str], text: str) -> None:
    bullets_are_effects = False
    while waiting:
        if waiting[1:] and _SEQUEL.match(waiting[1]) and reads(" ".join(waiting[:2]), *STANDALONE):
            waiting[:2] = [" ".join(waiting[:2])]
        if taken := placing.place_old_effect(sheet, waiting):
            del waiting[:taken]
            continue
        sentence = waiting.pop(0)
        if not sentence.startswith(BULLET):
            if (
                waiting
                and waiting[0].startswith(BULLET)
                and (gains.introduces_gains(sheet, sentence) or _grants(sheet, sentence, text, waiting))
            ):
                continue
            sheet.gaining = None
            placing.place(sheet, sentence)
            heads_the_card = not sheet.drafts and sentence.startswith("You can only use")
            bullets_are_effects |= heads_the_card or bool(_LISTS_EFFECTS.match(sentence))
        elif bullets_are_effects and not sheet.gaining and not (sheet.open and sheet.open.awaits_options):
            sheet.open = None
            placing.place(sheet, sentence.lstrip(BULLET + " "))
        else:
            bullet = [sentence.lstrip(BULLET + " ")]
            while waiting and bullets.is_within_bullet(text, bullet[-1], waiting[0]):
                bullet.append(waiting.pop(0))
            gains.note_tossed_gains(sheet, bullet[0])
            bullets.place_bullet(sheet, bullet)
    field_cards.settle(sheet.card, sheet.drafts, sheet.facts)
    own_ways.mark_normal_summon(sheet.drafts)
    sheet.qualifiers.attach(sheet.facts)
    _check(sheet)


def _grants(sheet: Sheet, sentence: str, text: str, waiting: list[str]) -> bool:
    """Takes the bullets that a monster gains from having this card as material, if all of them are read."""
    if sheet.card.kind != "monster" or "grants" in sheet.facts or not reads(sentence, "granting"):
        return False
    taken = 1
    while taken < len(waiting) and (
        waiting[taken].startswith(BULLET) or bullets.is_within_bullet(text, waiting[taken - 1], waiting[taken])
    ):
        taken += 1
    heir = Sheet(sheet.card)
    _read_sentences(
        heir, [_ITS_SUMMON.sub(r"\1 this card ", each.lstrip(BULLET + " ")) for each in waiting[:taken]], ""
    )
    effects = [finished(draft.spec) for draft in heir.drafts]
    if heir.facts or any("unread" in each or is_after_leaving(each) for each in effects):
        return False
    sheet.facts["grants"] = {**read(sentence, "granting"), "effects": effects}
    del waiting[:taken]
    sheet.open = None
    return True


def _after_materials(sheet: Sheet, text: str) -> str:
    line, _, rest = text.partition("\n")
    if " / " in line:
        line, _, more = line.partition(" / ")
        rest = f"{more}\n{rest}"
    if masked(line).rstrip().endswith((".", ".)")):
        return text
    try:
        sheet.facts["materials"] = Binder(sheet.card, []).plain(read(line, "materials"))
    except UnreadError as error:
        sheet.failures.append(error.failure)
        # Any materials will do until the monster is Summoned, and then the ruling stops.
        sheet.facts["materials"] = [{"count": "any"}]
        sheet.add({**guesses.standing(line), "about": "materials", "from": []})
    return rest


def _check(sheet: Sheet) -> None:
    """Refuses what is well formed, but may not mean what it seems to."""
    for draft in sheet.activated():
        spec = draft.spec
        words = spec.get("text", {}).get("printed") or draft.words
        with draft.reading(words, "cost"):
            if draft.awaits_options and "options" not in spec:
                raise UnreadError("options", "no bullets")
            if sheet.old and any(map(dating.may_hide_cost_or_target, [spec, *_options_as_effects(spec)])):
                raise UnreadError("old wording", "may hide a cost or target")
        with draft.reading(words, "resolution"):
            counts_its_own = any(each.get("counters") == "self" for each in pieces_in(spec))
            if counts_its_own and about_leaving(events_of(spec)):
                raise UnreadError("assembly", "the counters of a card that has left")
            if any("later" in step and "then" in after for step, after in pairwise(spec.get("do", ()))):
                raise UnreadError("assembly", "may be put off too")
        if sheet.old and "unread" in spec:
            draft.mark_unread(spec["unread"], "condition", "cost")
        if "Equip" in sheet.card.types and spec["kind"] == "activation" and not has_key(spec.get("do"), "equip"):
            draft.mark_unread(draft.words, "cost", "resolution")
    for before, draft in zip(["", *(each.spec["kind"] for each in sheet.drafts)], sheet.drafts, strict=False):
        if has_key(draft.spec.get("if"), "used_previous") and before not in ACTIVATED_KINDS:
            sheet.failures.append(Failure("assembly", (), why="the effect before starts no chain"))
            draft.spec["if"] = [each for each in draft.spec["if"] if not has_key(each, "used_previous")] or None
            draft.spec = given(**draft.spec)
            draft.mark_unread(draft.words, "condition")
    if any(draft.spec.get("about") == "summoning" for draft in sheet.drafts):
        # Nothing refuses the Summon on a guess: the ruling stops when the monster arrives.
        sheet.facts["special_summon"] = "by effect only"
    if "Gemini" in sheet.card.types or "Union" in sheet.card.types:
        for draft in sheet.drafts:
            if draft.spec["kind"] == "unread":
                draft.spec["from"] = [*draft.spec["from"], "spells"]
