"""Makes one resolution of a sentence's clauses, and refuses where the words leave their reach in doubt."""

from __future__ import annotations

from itertools import pairwise

from judge.reader.grammar.durations import Leading
from judge.reader.specs import Piece, action_of, given, has_key, rejoined, single

_THE_NEW_CARD = ("?it", "?done special_summon/summon/token")
_PRICED = ("give", "take_control", "change_position", "set", "equip", "negate", "impose")
_OFF_THE_FIELD = {"to_hand", "banish", "send", "to_deck"}
_DEPENDENT = ("then", "and_if_you_do", "and")


def conjoined(clauses: list[Piece]) -> list[Piece] | None:
    """Beside the language's conjunctions, a clause may stand under "but" or "comma"."""
    steps = _with_subjects(clauses)
    steps = steps and _with_prices(steps)
    steps = steps and _without_commas(steps)
    steps = steps and _under_conditions(steps)
    if steps is None:
        return None
    for index, step in enumerate(steps[:-1]):
        action, following = action_of(step), steps[index + 1 :]
        # In "your opponent discards 1 card, then gains 500 LP", the second verb has no subject of its own.
        if action.get("player") in ("opponent", "both") and _may_lack_subject(action, action_of(following[0])):
            return None
        if action.get("player") in ("?they", "?their") and _is_unattributed(action_of(following[0])):
            return None
        # A bullet runs to the end of the sentence.
        if has_key(action, "bulleted"):
            return None
        if action_of(following[0]).get("after_set") and not action.keys() & {"set", "put_face_up"}:
            return None
        if action_of(following[0]).get("after_showing") and "reveal" not in action:
            return None
        # What is printed after such a Summon happens before it.
        if _is_after_the_effect(action) and not all(_spares(action, action_of(each)) for each in following):
            return None
    return _delayed(steps)


def _with_subjects(steps: list[Piece]) -> list[Piece] | None:
    """A predicate without a subject goes on with a list of things that are given to one card."""
    for before, step in pairwise(steps):
        word, action = next(iter(step.items()))
        if not (word in ("comma", "and", "also") and "said_without_subject" in action):
            continue
        last = before.get("comma") or action_of(before)
        # Two predicates joined by "and" are read as one.
        if "give" not in last or last.keys() & {"if", "optional"} or (word == "and" and "comma" not in before):
            return None
    return steps


def _with_prices(steps: list[Piece]) -> list[Piece] | None:
    done: list[Piece] = []
    for step in steps:
        if "but" in step and "comma" in done[-1]:
            return None
        paid = _at_a_price(done.pop(), step["but"]) if "but" in step else [step]
        if paid is None:
            return None
        done += paid
    return done


def _at_a_price(step: Piece, prices: list[Piece]) -> list[Piece] | None:
    """What "but" gives to a Summoned monster comes with the Summon."""
    action, price = action_of(step), prices[0]
    verb, until = next(iter(action)), action.get("until")
    new_card = (*_THE_NEW_CARD, "self") if str(action[verb]).startswith("self") else _THE_NEW_CARD
    if "give" not in price:
        return [step, {"and_if_you_do": price}]
    if _makes_a_card(action) and "with" not in action and "if" not in price and price["to"] in new_card:
        if "else" in action or any(each.get("until") not in _spans(price) for each in prices[1:]):
            return None
        statics = single([each["give"] for each in prices])
        return [rejoined(step, {**action, "with": statics, **given(until=price.get("until"))})]
    if not prices[1:] and (priced := _on_the_summoning_branch(action, price)):
        return [rejoined(step, priced)]
    if not prices[1:] and price["to"] == "self" and "goes_to" in price["give"] and verb == "impose":
        return [step, {"and_if_you_do": price}]
    if prices[1:] or verb not in (*_PRICED, *("special_summon",) * ("with" not in action)):
        return None
    if verb == "set" and price["give"].get("cannot") != "be activated":
        return None
    if until and "until" not in price and not isinstance(until, Leading):
        if verb != "take_control":
            return None
        price = {**price, "until": Leading(until)}
    return [step, {"and_if_you_do": price}]


def _on_the_summoning_branch(action: Piece, price: Piece) -> Piece | None:
    """In "add it to your hand, or Special Summon it instead, but negate its effects", the price is the Summon's."""
    *others, last = action.get("one_of") or [[]]
    if len(last) != 1 or price["to"] != "?it" or "if" in price or "special_summon" not in last[0]:
        return None
    if (
        last[0].keys() & {"with", "until"}
        or not others
        or not all(len(each) == 1 and each[0].keys() & _OFF_THE_FIELD for each in others)
    ):
        return None
    return {**action, "one_of": [*others, [{**last[0], "with": price["give"], **given(until=price.get("until"))}]]}


def _spans(first: Piece) -> tuple[str | None, ...]:
    until = first.get("until")
    return (until, None) if isinstance(until, Leading) else (until,)


def _without_commas(steps: list[Piece]) -> list[Piece] | None:
    """In "A, B, then C" and "A, B, also C", each comma stands for the conjunction that ends the list."""
    done: list[Piece] = []
    for index, step in enumerate(steps):
        if "comma" in step:
            last = next((next(iter(each)) for each in steps[index:] if "comma" not in each), None)
            before, action = action_of(done[-1]), step["comma"]
            both_linger = all(each.keys() & {"give", "impose"} for each in (before, action))
            if last in ("also", "and") and (both_linger or _goes_with_the_new_card(before, action)):
                step = {"also": action}
            elif (
                last == "then" and not {*before, *action} & {"give", "impose", "later", "if"} and "reveal" not in before
            ):
                step = {"then": action}
            else:
                return None
        done.append(step)
    return done


def _goes_with_the_new_card(before: Piece, action: Piece) -> bool:
    """As in "Special Summon it, negate its effects, destroy it during the End Phase"."""
    about_it = action.get("to") == "?it" or ("later" in action and "?it" in action["do"][0].values())
    return about_it and (_makes_a_card(before) or "give" in before) and not before.keys() & {"if", "optional", "with"}


def _under_conditions(steps: list[Piece]) -> list[Piece] | None:
    """How far an "if" reaches past "also" is not written, so only what is plainly inside or outside it is read."""
    done: list[Piece] = []
    open_at = None
    for step in steps:
        action = action_of(step)
        if open_at is not None and step.keys() & {"also", "also_after_that"}:
            last = action_of(done[-1])
            if "give" in last and "give" in action and action["to"] == "?it" and "if" not in action:
                step = {"and_if_you_do": action} if "if" not in last else rejoined(step, {**action, "if": last["if"]})
            elif not _is_outside(step, opens_the_sentence=open_at == 0):
                return None
        if "if" in action and "else" not in action and "said_last" not in action and open_at is None:
            open_at = len(done)
        done.append(step)
    return done


def _is_outside(step: Piece, opens_the_sentence: bool) -> bool:
    """A step with an "if" of its own stands apart from an earlier "if", as does a lock on the player at the end."""
    action = action_of(step)
    if "if" in action:
        return not (opens_the_sentence and "also" in step)
    lock = action.get("impose")
    is_own_lock = isinstance(lock, dict) and "cannot" in lock and lock.get("player") == "you"
    return is_own_lock and not opens_the_sentence and "?" not in str(action)


def _is_unattributed(action: Piece) -> bool:
    return not action.keys() & {"player", "optional", "give", "impose", "if"}


def _may_lack_subject(before: Piece, action: Piece) -> bool:
    if before["player"] == "both" and action.keys() & {"draw", "discard"} and _is_unattributed(action):
        return True
    if before["player"] == "opponent" and before.keys() & {"gain_lp", "lose_lp"}:
        return False
    verb = next(iter(action))
    player = action.get("player", "opponent" if verb == "damage" else "you")
    return verb in ("gain_lp", "lose_lp", "damage") and player == "you"


def _makes_a_card(action: Piece) -> bool:
    return bool(action.keys() & {"special_summon", "token", "summon"})


def _is_a_state(action: Piece) -> bool:
    """Something that nobody would put off until the card is about to go."""
    return "give" in action and not action["give"].keys().isdisjoint(("negated", "cannot"))


def _is_after_the_effect(action: Piece) -> bool:
    return "normal_summon" in action or action.get("summon") in ("Synchro", "Xyz", "Link")


def _spares(summon: Piece, action: Piece) -> bool:
    locks = action.get("impose", {})
    return "normal_summon" in summon and isinstance(locks, dict) and locks.get("cannot") == "special summon"


def _delayed(steps: list[Piece]) -> list[Piece] | None:
    """Puts into a delayed part the steps that hang on it."""
    for index, step in enumerate(steps):
        if "later" not in (action := action_of(step)):
            continue
        rest = steps[index + 1 :]
        count = next((n for n, each in enumerate(rest) if next(iter(each)) not in _DEPENDENT), len(rest))
        # Whether "during the End Phase, A, also B" delays B, or "A and B during the End Phase" A, is not written.
        if (action.get("open_ended") and rest[count:]) or any("later" in action_of(each) for each in rest[:count]):
            return None
        if "and" in step and not (_makes_a_card(before := action_of(steps[index - 1])) or _is_a_state(before)):
            return None
        whole = {key: value for key, value in action.items() if key != "open_ended"}
        whole["do"] = [*action["do"], *rest[:count]]
        after = _delayed(rest[count:])
        return None if after is None else [*steps[:index], rejoined(step, whole), *after]
    return steps
