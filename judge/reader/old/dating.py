"""Whether a text is old, and what an old one may leave unsaid."""

from __future__ import annotations

from typing import Any

from judge.cards.card import MONSTER_TYPES, Card
from judge.patterns import any_case, regex
from judge.reader.specs import Piece, action_of, listed, places_of, verb_of
from judge.reader.tokens import masked

_FIRST_MODERN_ID = 9700
"""Konami numbers cards in the order of their release, and all from here on were first printed in today's wording."""
_MODERN = regex(
    r"(?<!FLIP)(?<! Position):(?!\s*●)|;|\bGY\b|\bLP\b|and if you do|\b[Bb]anish|Spell/Trap(?! Card)"
    r"|\bmentions\b|\bPendulum\b|\b[Ee]xcavate"
)
_RARELY_OLD = regex(rf"Spells/Traps|\bATK/DEF\b|\b({'|'.join(MONSTER_TYPES)}) monster")
_OLD = any_case(
    r"from play|side of the field|\bselect|Activate only|\bpoints (of|to)\b|\d points|as a result of battle"
    r"|^Pay \d+ Life Points\.|\b(in|de)crease (the|your)|Monster Cards?\b|Flip Effect Monster|Deck and shuffle it"
)
_PUBLIC = frozenset({"field", "monsters", "spells", "field zone", "graveyard", "banished"})
_COST_LIKE = ("discard", "tribute", "pay_lp", "send", "banish", "to_deck", "to_hand", "reveal", "remove_counters")
_ON_NO_CARDS = ("impose", "token", "discard", "damage", "gain_lp", "lose_lp", "pay_lp", "draw")


def may_be_old(card: Card) -> bool:
    if (card.konami_id or 0) >= _FIRST_MODERN_ID or _MODERN.search(text := masked(card.text)):
        return False
    return not _RARELY_OLD.search(text) or bool(_OLD.search(text) or "Equip Spell Card" in text)


def is_surely_old(card: Card) -> bool:
    """Many short texts read the same in both wordings, and only the old one targets without saying so."""
    return may_be_old(card) and bool(_OLD.search(masked(card.text)))


def may_hide_cost_or_target(spec: Piece) -> bool:
    """Whether old text that reads as this effect could have meant a cost or a target without saying so."""
    actions = [action_of(step) for step in spec.get("do", ())]
    unpaid = len(actions) > 1 and "cost" not in spec and "target" not in spec
    if unpaid and _could_be_cost(actions[0]) and not _is_plainly_an_effect(*spec["do"][:2]):
        return True
    return any(_picks_in_public(each) and not _is_extreme(each) for action in actions for each in _objects(action))


def _is_plainly_an_effect(first: Piece, second: Piece) -> bool:
    """No cost is followed by "then", nor by "and" where it is paid from the Deck."""
    from_deck = isinstance(first.get("send"), dict) and first["send"].get("in") == "deck"
    joined = not second.keys().isdisjoint(("and", "and_if_you_do"))
    return ("then" in second and first.keys().isdisjoint(("tribute", "pay_lp"))) or (from_deck and joined)


def _is_extreme(cards: Piece) -> bool:
    """The monster with the highest or lowest value is found on resolution, and never targeted."""
    return "highest" in cards or "lowest" in cards


def _could_be_cost(action: Piece) -> bool:
    """Nobody pays with the cards of the other player."""
    theirs = all(isinstance(each, dict) and each.get("of") == "opponent" for each in _objects(action) or [None])
    return any(verb in action for verb in _COST_LIKE) and not theirs


def object_key(action: Piece) -> str:
    verb = verb_of(action)
    return "to" if verb == "give" else verb


def _objects(action: Piece) -> list[Any]:
    if "later" in action:
        return [each for later in action["do"] for each in _objects(action_of(later))]
    if "one_of" in action:
        return [each for branch in action["one_of"] for step in branch for each in _objects(action_of(step))]
    return [] if verb_of(action) in _ON_NO_CARDS else listed(action.get(object_key(action)))


def _picks_in_public(cards: Any) -> bool:
    """A pick that may come from a hand or Deck is never a target."""
    if not isinstance(cards, dict) or cards.get("count") == "all" or "among" in cards:
        return False
    return _PUBLIC.issuperset(places_of(cards))


def is_implied_target(cards: Any) -> bool:
    """Whether old text targets these cards: so many of the player's free choice, all in plain view."""
    if not _picks_in_public(cards):
        return False
    return isinstance(cards.get("count", 1), int) and cards.keys().isdisjoint(("lowest", "highest", "random", "top"))
