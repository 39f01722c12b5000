"""Places one sentence on the card: it starts an effect, goes on with one, or qualifies others."""

from __future__ import annotations

import re

from judge.patterns import regex
from judge.reader import activated, belonging, field_cards, gates, guesses, requirements, unmarked
from judge.reader.activated import Draft
from judge.reader.binding import Binder
from judge.reader.grammar.statics import on_field
from judge.reader.old import punctuation
from judge.reader.old import reading as old_reading
from judge.reader.old.respelling import respelled
from judge.reader.phrases import Failure, UnreadError, read, read_as, reads
from judge.reader.qualifying import equip_activation
from judge.reader.sheet import STANDALONE, Sheet
from judge.reader.specs import Piece, has_key, listed, without
from judge.reader.tokens import BULLET

_EQUIP_ONLY = regex(r"Equip only to (?:an? )?(.*)")


def place(sheet: Sheet, sentence: str) -> None:
    if not (belonging.is_aside(sentence) or belonging.carries_on(sentence)):
        sheet.header = {}
    marked, first = activated.is_marked(sentence), sheet.card_activation() is None
    reworded = respelled(sentence) if sheet.old else sentence
    if (
        sheet.card.kind != "monster"
        and first
        and (activated.activates_card(sentence) or activated.opens_with_activation(sheet.card, sentence))
    ):
        _start(sheet, sentence, card_activation=True)
    elif "Equip" in sheet.card.types and first and (host := _EQUIP_ONLY.fullmatch(reworded)):
        _equip_only(sheet, sentence, host[1])
    elif union := field_cards.union_effects(sheet.card, reworded, sheet.failures):
        sheet.drafts += union
        sheet.open = None
    elif marked and sheet.one_shot and not guesses.is_used_elsewhere(sentence):
        if first:
            _start(sheet, sentence, card_activation=True)
        else:
            sheet.failures.append(Failure("assembly", (), why="a second activation"))
            for draft in sheet.activated():
                draft.mark_unread(sentence, "condition", "cost", "resolution")
            later = sheet.add({"kind": "trigger", "optional": True, "from": guesses.ANYWHERE})
            later.mark_unread(sentence, "condition", "cost", "resolution")
    elif marked:
        _start(sheet, sentence, card_activation=False)
    else:
        _unmarked(sheet, sentence)


def place_old_effect(sheet: Sheet, waiting: list[str]) -> int:
    """How many sentences were read as one activated effect in old wording."""
    if not sheet.old or waiting[0].startswith(BULLET):
        return 0
    starts_a_chain = punctuation.activation_condition(waiting[0]) or punctuation.is_battle_trigger(waiting[0])
    if not starts_a_chain and reads(sheet.respelled(waiting[0], *STANDALONE), *STANDALONE):
        return 0
    found = None
    if (
        sheet.card.kind != "monster"
        and not sheet.drafts
        and not sheet.gaining
        and not guesses.is_used_elsewhere(waiting[0])
    ):
        found = old_reading.card_activation(sheet.card, waiting, sheet.one_shot)
    if not found and not sheet.one_shot and not (sheet.open and belonging.continues(waiting[0])):
        found = old_reading.effect(sheet.card, waiting)
    if not found:
        return 0
    draft, taken = found
    spec = draft.spec
    opens_an_equip = sheet.card.kind == "spell" and "Equip" in sheet.card.types and not sheet.drafts
    if opens_an_equip and spec["kind"] == "ignition" and "from" not in spec and has_key(spec.get("do"), "equip"):
        spec["kind"] = "activation"  # Until it is equipped, the card has no other effect to use.
    sheet.header, sheet.open, draft.failures = {}, draft, sheet.failures
    sheet.drafts.append(draft)
    return taken


def _start(sheet: Sheet, sentence: str, card_activation: bool) -> None:
    sheet.open = activated.read_effect(sheet.card, sentence, sheet.failures, card_activation)
    if (
        "condition" in sheet.open.spec.get("unread_in", ())
        and _after_procedure(sheet)
        and belonging.follows_a_summon(sentence)
    ):
        sheet.open.spec["matters"] = ["its summon"]
    sheet.drafts.append(sheet.open)
    sheet.one_shot &= not guesses.equips_itself(sheet.card)


def _equip_only(sheet: Sheet, sentence: str, host: str) -> None:
    draft = sheet.add({"kind": "activation", "text": {"target": sentence}})
    with draft.reading(sentence, "cost"):
        wanted = Binder(sheet.card, []).plain(on_field(read(host, "description")))
        if wanted is None:
            raise UnreadError("assembly", "an Equip Card for a card elsewhere")
        draft.spec |= equip_activation(wanted)
        sheet.add(unmarked.equip_condition(wanted, sentence))


def _unmarked(sheet: Sheet, sentence: str) -> None:
    try:
        _standalone(sheet, sentence)
        return
    except UnreadError as error:
        failure = error.failure
    if sheet.card.kind != "monster" and guesses.only_permits(sentence):
        sheet.failures.append(failure)
        sheet.add(guesses.standing(sentence) | {"about": "procedure", "from": []})
        return
    if sheet.card.kind == "monster" and guesses.may_change_speed(sentence):
        for draft in sheet.activated():
            draft.mark_unread(sentence, "kind")
    if sheet.one_shot and sheet.card_activation() is None and not guesses.is_used_elsewhere(sentence):
        _start(sheet, sentence, card_activation=True)
        return
    follows = belonging.continues(sentence) or (belonging.amends(sentence) and reads(sentence, "resolution"))
    if sheet.open and (sheet.one_shot or follows) and not belonging.may_qualify_all(sentence):
        go_on(sheet, sheet.open, sentence)
        return
    sheet.failures.append(failure)
    _unread(sheet, sentence)


def go_on(sheet: Sheet, draft: Draft, sentence: str) -> None:
    draft.quote("resolution", sentence)
    with draft.reading(sentence, "resolution"):
        if "options" in draft.spec or draft.awaits_options:
            raise UnreadError("options", "a sentence beside the options")
        steps = read(sheet.respelled(sentence, "resolution"), "resolution")
        if "unread" not in draft.spec:
            draft.go_on(steps)
        return
    if belonging.may_bind_activation(sentence):
        draft.mark_unread(sentence, "condition")
    standing = guesses.standing(sentence)
    if (standing.get("on_leaving") and re.search(r"\b(if|when)\b", sentence, re.IGNORECASE)) or standing["from"][1:]:
        sheet.add(standing | {"from": standing["from"][1:]})


def _standalone(sheet: Sheet, sentence: str) -> None:
    # A Trap that becomes an Effect Monster needs an effect of its own, if it has no other.
    its_only_effect = len(sheet.drafts) == 1 and "as an Effect Monster" in sheet.card.text
    its_only_effect &= sheet.card.text.rstrip().endswith(sentence)
    if "this way" in sentence and not its_only_effect and unmarked.go_on_summoning(sheet.drafts, sentence):
        return
    if spec := unmarked.of_trap_monster(sheet.card, sentence):
        sheet.add(spec)
        sheet.open = None
        return
    elsewhere = guesses.is_used_elsewhere(sentence)
    parts = [each for each in STANDALONE if each != "continuous" or elsewhere or not sheet.one_shot]
    words = sheet.respelled(sentence, *STANDALONE)
    try:
        part, meaning = read_as(words, *parts)
    except UnreadError:
        if not (required := requirements.qualifier_in(sheet.card, words)):
            raise
        part, meaning = "qualifiers", [required]
    if any(each.get("named", sheet.card.name).replace("(s)", "") != sheet.card.name for each in listed(meaning)):
        raise UnreadError("qualifier", "another card's name")
    if part == "qualifiers":
        bound = [Binder(sheet.card, ["self"]).plain(without(each, "named")) for each in meaning]
        sheet.qualifiers.read += [(each, sentence, len(sheet.drafts)) for each in bound]
        return
    if part == "card fact":
        if meaning.keys() & sheet.facts.keys() & {"grants", "material_for", "as_material", "only_one"}:
            raise UnreadError("assembly", "a second fact of one kind")
        sheet.facts |= Binder(sheet.card, []).plain(without(meaning, "named"))
        return
    if sheet.open and part == "continuous" and belonging.continues(sentence):
        raise UnreadError("assembly", "may belong to the effect before")
    equipped = ["equipped monster"] if "Equip" in sheet.card.types and part == "continuous" else []
    spec = unmarked.effect_of(sheet.card, meaning, equipped, sheet.facts.get("materials", []))
    unmarked.note_number(spec, sentence)
    if sheet.one_shot and spec.get("from", "field") not in ("graveyard", "banished"):
        raise UnreadError("assembly", "a card that does not stay on the field")
    sheet.facts |= unmarked.facts_of(sheet.card, meaning)
    sheet.add({**spec, "text": {"resolution": sentence}})
    sheet.open = None


def _unread(sheet: Sheet, sentence: str) -> None:
    if belonging.may_qualify_all(sentence):
        sheet.qualifiers.doubtful.append(sentence)
        if sentence.startswith("You can only"):
            return
    if sheet.open and belonging.only_continues(sentence):
        sheet.open.mark_unread(
            sentence, "resolution", *(["condition"] if belonging.may_bind_activation(sentence) else [])
        )
        # The board may open with a card that the effect equipped or tied.
        if sheet.open.spec["kind"] == "activation":
            sheet.add(guesses.standing(sentence))
        elif "equip" in sentence.lower():
            sheet.add(guesses.standing(sentence) | {"from": ["field"], "matters": ["equip"]})
        return
    if sheet.open and belonging.may_continue(sentence):
        sheet.open.mark_unread(sentence, "resolution")
    if kind := guesses.old_optional_kind(sentence):
        spec = {"kind": kind, "optional": True, "from": guesses.ANYWHERE, "text": {"resolution": sentence}}
        sheet.open = sheet.add(spec)
        sheet.open.mark_unread(sentence, "kind", "condition", "cost", "resolution")
    else:
        sheet.header = add_standing(sheet, sentence)
        sheet.open = None


def add_standing(sheet: Sheet, sentence: str) -> Piece:
    spec = guesses.under(sheet.header, sentence)
    if _after_procedure(sheet) and belonging.follows_a_summon(sentence) and "about" not in spec:
        spec["matters"] = ["its summon"]
    draft = sheet.add(spec)
    if spec["from"][:1] == ["field"] and (conditions := gates.gate(sheet.card, sentence)):
        draft.add({"if": conditions})
    if guesses.is_passive(sentence, sheet.old) and not sheet.header:
        spec["unread_in"] = ["resolution"]
    else:
        spec.pop("unread_in", None)
    return spec


def _after_procedure(sheet: Sheet) -> bool:
    return any(each.spec["kind"] == "procedure" or each.spec.get("about") == "procedure" for each in sheet.drafts[-1:])
