"""What only the whole card shows: Unions, monsters as Equip Cards, tied monsters, counters and Trap Monsters."""

from __future__ import annotations

from judge.cards.card import Card
from judge.patterns import any_case, regex
from judge.reader import activated, guesses, unmarked
from judge.reader.activated import Draft
from judge.reader.grammar.events import OWN_WAY
from judge.reader.phrases import Failure
from judge.reader.qualifying import equip_activation
from judge.reader.specs import (
    SPELLS_AND_TRAPS,
    WHOLE_TARGET,
    Piece,
    action_of,
    events_of,
    has_key,
    listed,
    merged,
    nested,
    pieces_in,
    without,
)

_UNION = regex(
    r"Once per turn, you can either: (Target [^;]*; equip this card to that target), "
    r"OR: Unequip this card and Special Summon it( in (?:face-up )?Attack Position)?\."
)
_HOLDS_SPELL_COUNTERS = any_case(r"(place|put) [^.;]*Spell Counter\S* on (it|this card)\b")
_OUTCOME = regex(r"(Heads|Tails|[1-6](?:(?:, or |, | or )[1-6])*): (.*)")
_EQUIPS_TO_ITSELF = any_case(
    r"equip (?!this )[^.;]* to (this card|it\b)|equip this card with|equipped to (it|this card)"
)
_IS_THE_EQUIP = regex(r"equipped with this card|this card is (equipped to|an Equip)")
_OPENS_WITH_HOST = regex(r"An? [^.]* equipped with this card")
_SUMMONS_ITSELF = regex(r"Special Summon (?:this card|it)\b|be Special Summoned \(from")
_EXTRA_DECK = regex(r"Extra Deck|Fusion|Synchro|Xyz|Link")
_NO_MAXIMUM = 999
_DECLARED = {"attribute_becomes": "attribute", "type_becomes": "type", "name_becomes": "name", "level_becomes": "level"}


def union_effects(card: Card, sentence: str, failures: list[Failure]) -> list[Draft]:
    """A Union's one sentence is two effects, since they are used from different zones."""
    if not (found := _UNION.fullmatch(sentence)):
        return []
    equip = activated.read_effect(card, f"You can t{found[1][1:]}.", failures, card_activation=False)
    equip.add({"limit": ["union"]})
    summon = {"special_summon": "self"} | ({"position": "attack"} if found[2] else {})
    words = {"resolution": sentence.partition("OR: ")[2]}
    unequip = {"kind": "ignition", "from": "spells", "limit": ["union"], "do": [summon], "text": words}
    return [equip, Draft(card, failures, unequip)]


def outcome(card: Card, draft: Draft, bullet: list[str]) -> str | None:
    """A bullet for one result of a coin or die, as a sentence that goes on with the effect.

    Without "apply", the bullets of a card that stays on the field may be effects that it gains.
    """
    found = _OUTCOME.fullmatch(bullet[0])
    if (
        not found
        or len(bullet) > 1
        or activated.is_marked(found[2])
        or not has_key(draft.spec, "toss_coin", "roll_die")
    ):
        return None
    applies = "apply" in draft.spec["text"].get("resolution", "") or not guesses.stays_on_field(card)
    return f"If the result is {found[1]}, {found[2]}" if applies else None


def settle(card: Card, drafts: list[Draft], facts: Piece) -> None:
    _note_counters(card, drafts, facts)
    _note_trap_monster(card, drafts, facts)
    _tie(card, drafts)
    _note_sole_union(drafts)
    _narrow_equip(card, drafts)
    for draft in drafts:
        if card.kind == "monster" and "equipped monster" in nested(draft.spec):
            _work_as_equip(draft)
        _bind_to_equip(draft.spec)
        _check_declaration(draft)
        _check_damage(draft)
        _keep_to_the_main_deck(draft.spec)
        _check_own_way(card, draft)
        _check_chance(draft)
        _name_the_destroyer(draft)
        if card.kind == "monster":
            _overlook_own_summon(draft.spec)
        for action in _pieces(draft, "only_one_equipped"):
            del action["only_one_equipped"]
            draft.add({"if": [{"none": {"among": "cards it equipped"}}]})


def _refuse(draft: Draft, why: str) -> None:
    sentence = draft.words
    draft.failures.append(Failure("assembly", (), why=why))
    if draft.spec["kind"] == "continuous":
        draft.spec = guesses.standing(sentence)
        draft.spec["from"] = list(dict.fromkeys([*draft.spec["from"], "spells"]))
    else:
        draft.spec = without(draft.spec, "do")
        draft.mark_unread(sentence, "condition", "resolution")


def _pieces(draft: Draft, key: str) -> list[Piece]:
    return [each for each in pieces_in(draft.spec) if key in each]


def _note_counters(card: Card, drafts: list[Draft], facts: Piece) -> None:
    holds = {"Spell": _NO_MAXIMUM} if _HOLDS_SPELL_COUNTERS.search(card.text) else {}
    for draft in drafts:
        for action in _pieces(draft, "most"):
            most = action.pop("most")
            if action["add_counters"] == "self":
                holds[action["counter"]] = most
            else:
                _refuse(draft, "a maximum for another card's counters")
    if holds:
        facts["holds"] = holds | facts.get("holds", {})


def _note_trap_monster(card: Card, drafts: list[Draft], facts: Piece) -> None:
    still = facts.pop("as_monster", None)
    for draft in drafts:
        for action in _pieces(draft, "as_monster"):
            monster = action.pop("as_monster") | (still or {})
            if card.kind != "trap" or facts.setdefault("as_monster", monster) != monster:
                _refuse(draft, "a Spell as a monster, or a Trap as two")


def _note_sole_union(drafts: list[Draft]) -> None:
    """An early Union cannot join a monster that already has a Union."""
    if not [draft for draft in drafts if draft.spec.pop("sole_union", None)]:
        return
    for draft in drafts:
        if "union" in draft.spec.get("limit", ()) and "target" in draft.spec:
            free = {"not": {"equipped_with": {"is": ["Union"]}}}
            draft.spec["target"] = [merged(each, free) for each in draft.spec["target"]]


def _narrow_equip(card: Card, drafts: list[Draft]) -> None:
    """An Equip Spell that only speaks of "a Beast monster equipped with this card" can be equipped to no other."""
    bearers = [each.get("to") for draft in drafts for each in draft.spec.get("apply", ())]
    kinds = [each for each in bearers if isinstance(each, dict) and each.get("among") == "equipped monster"]
    if "Equip" not in card.types or not kinds or not _OPENS_WITH_HOST.match(card.text):
        return
    if len(drafts) > 1 or len(bearers) > 1:
        _refuse(drafts[0], "what it can be equipped to")
        return
    wanted, sentence = without(kinds[0], "among"), drafts[0].spec["text"]["resolution"]
    for spec in (unmarked.equip_condition(wanted, sentence), equip_activation(wanted)):
        drafts.append(Draft(card, drafts[0].failures, spec))


def _tie(card: Card, drafts: list[Draft]) -> None:
    """What a Continuous Card does to the monster that it was activated on lasts as long as the card does."""
    wanting = [draft for draft in drafts if "tied monster" in nested(draft.spec)]
    spec = next((draft.spec for draft in drafts if draft.spec["kind"] == "activation"), {})
    actions = [action_of(step) for step in spec.get("do", ())]
    on_arrival = spec.get("text", {}).get("condition", "").startswith("When this card is activated")
    if "Continuous" in card.types and not on_arrival and "self" not in [each.get("special_summon") for each in actions]:
        for action in actions:
            if _lasts_with_it(action.get("give")) or (
                "special_summon" in action and _lasts_with_it(action.get("with"))
            ):
                action.setdefault("until", "source leaves")
    if not wanting or "Equip" in card.types or has_key(actions, "equip") or "unread" in spec:
        return
    summons = [index for index, action in enumerate(actions) if "special_summon" in action]
    targets = spec.get("target", [])
    if "Continuous" in card.types and len(summons) == 1 and _is_one(actions[summons[0]]["special_summon"], targets):
        spec["do"].insert(summons[0] + 1, {"and_if_you_do": {"tie": "them"}})
    elif "Continuous" in card.types and not summons and _is_one("target", targets):
        spec["do"] = [*spec.get("do", ()), {"also": {"tie": "target"}} if actions else {"tie": "target"}]
    else:
        for draft in wanting:
            _refuse(draft, "no monster to be tied to")


def _lasts_with_it(statics: object) -> bool:
    """Where a monster goes when it leaves the field does not hang on the card that said so."""
    return any("goes_to" not in each for each in listed(statics))


def _is_one(cards: object, targets: list[Piece]) -> bool:
    described = targets if cards in WHOLE_TARGET else listed(cards)
    return len(described) == 1 and isinstance(described[0], dict) and "count" not in described[0]


def _work_as_equip(draft: Draft) -> None:
    """On a monster that can equip others to itself, "the equipped monster" could be either."""
    if _EQUIPS_TO_ITSELF.search(draft.card.text) and not _IS_THE_EQUIP.search(draft.words):
        _refuse(draft, "a monster as an Equip Card")
    elif not has_key(draft.spec, "equip") and "unread" not in draft.spec:
        events = events_of(draft.spec)
        if draft.spec.get("from", "field") not in ("field", "spells", ["spells"]) or "self" in nested(events):
            _refuse(draft, "an Equip Card that has left")
        else:
            draft.spec["from"] = "spells"


def _bind_to_equip(spec: Piece) -> None:
    """What a card gives the monster that it has just been equipped to ends with the card."""
    equipped = False
    for action in map(action_of, spec.get("do", ())):
        if equipped and _lasts_with_it(action.get("give")):
            action.setdefault("until", "source leaves")
        equipped |= action.get("equip") == "self"


def _check_declaration(draft: Draft) -> None:
    declarations = [each["declare"] for each in _pieces(draft, "declare")]
    declared = next(iter(declarations), None)
    if declarations[1:]:
        _refuse(draft, "two declarations")
        return
    if has_key(draft.spec, "declared") and not declarations:
        if "unread" in draft.spec:
            draft.spec = without(draft.spec, "do")
            draft.mark_unread(draft.spec["unread"], "resolution")
        else:
            _refuse(draft, "nothing was declared")
        return
    for word, wanted in _DECLARED.items():
        used = any(each[word] == "declared" for each in _pieces(draft, word))
        if used and wanted not in ("level" if isinstance(declared, list) else str(declared)).split(" or "):
            _refuse(draft, "nothing was declared")


def _check_own_way(card: Card, draft: Draft) -> None:
    """ "Summoned this way" is read as any way that the card has of Summoning itself."""
    if OWN_WAY in nested(draft.spec) and "this way" in draft.words and len(_SUMMONS_ITSELF.findall(card.text)) != 1:
        _refuse(draft, "Summoned which way")


def _keep_to_the_main_deck(spec: Piece) -> None:
    """A cost that speaks only of the Deck cannot be paid with a monster from the Extra Deck."""
    if spec["kind"] == "procedure" or _EXTRA_DECK.search(spec.get("text", {}).get("cost", "Extra Deck")):
        return
    for action in spec.get("cost", ()):
        cards = action.get("to_deck")
        described = isinstance(cards, dict) and cards.get("in") != "hand" and not cards.keys() & {"name", "among"}
        if described and SPELLS_AND_TRAPS.isdisjoint(cards.get("is", ())):
            action["main_only"] = True


def _check_damage(draft: Draft) -> None:
    events = events_of(draft.spec)
    if "that damage" in nested(draft.spec.get("do")) and not (events and all("damaged" in each for each in events)):
        _refuse(draft, "no damage to point back at")


def _check_chance(draft: Draft) -> None:
    do = [draft.spec.get("do"), draft.spec.get("options"), draft.spec.get("apply")]
    throws = _pieces(draft, "toss_coin") + _pieces(draft, "roll_die")
    if has_key(do, "came_up") and any("roll_die" in each and "number" in each for each in throws):
        _refuse(draft, "the result of which roll")
    elif (has_key(do, "came_up") or "result" in nested(do)) and len(throws) != 1:
        _refuse(draft, "no one coin or die to point back at")


def _name_the_destroyer(draft: Draft) -> None:
    """Only a battle leaves a record of "the monster that destroyed it"."""
    if not (pieces := [each for each in pieces_in(draft.spec) if "destroyer" in each.values()]):
        return
    events = events_of(draft.spec)
    for piece in pieces:
        piece.update({key: "opposing monster" for key, value in piece.items() if value == "destroyer"})
    if not events or any(each.get("destroyed") != "self" or listed(each.get("cause")) != ["battle"] for each in events):
        _refuse(draft, "not destroyed by battle")


def _overlook_own_summon(spec: Piece) -> None:
    """A card that waits on the field for a monster to be Summoned was not yet there for its own Summon."""
    if spec["kind"] == "trigger" and spec.get("from", "field") in ("field", "monsters"):
        spec |= {key: [_of_others(each) for each in listed(spec[key])] for key in ("when", "after") if key in spec}


def _of_others(event: Piece) -> Piece:
    cards = {} if event.get("summoned") == "any" else event.get("summoned")
    if (
        not isinstance(cards, dict)
        or cards.keys() & {"among", "except", "pointed_to_by"}
        or "opponent" in (cards.get("of"), event.get("by"))
    ):
        return event
    return {**event, "summoned": {**cards, "except": "self"}}
