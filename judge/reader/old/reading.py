"""Reads an activated effect from the next few old sentences."""

from __future__ import annotations

from collections.abc import Iterable

from judge.cards.card import Card
from judge.patterns import regex
from judge.reader import activated
from judge.reader.activated import Draft
from judge.reader.old import dating, punctuation
from judge.reader.old.respelling import respelled
from judge.reader.specs import Piece, pieces_in, without
from judge.reader.tokens import BULLET, masked

_TARGETING_VERBS = (
    "destroy", "to_hand", "to_deck", "banish", "special_summon", "change_position", "take_control", "add_counters",
)  # fmt: skip
_STATS = ("atk", "def", "level")
_UNFINISHED = regex(
    r"(.*\b[Ss]elect (\d|up to|any number)(?!.* to (gain|inflict) )(?!.* (and|then) [\w ]*\b(it|its|them)\b).*"
    r"|Pay \d+ Life Points|Tribute \d(?!.* to ).*|Discard \d cards?( from your hand)?)\."
)


def card_activation(card: Card, printed: list[str], one_shot: bool) -> tuple[Draft, int] | None:
    """A Spell or Trap Card's activation, and how many of the sentences it takes."""
    waiting = [respelled(sentence) for sentence in printed[:4]]
    taken, added = 0, len(first := punctuation.apart(waiting[0])) - 1
    waiting[:1] = first
    if condition := punctuation.activation_condition(waiting[0]):
        taken += 1
    cost = punctuation.activation_cost(waiting[taken]) if waiting[taken:] else None
    if cost:
        taken += 1
    elif _pays_then_selects(waiting[taken:]):
        cost, taken = waiting[taken].removesuffix("."), taken + 1
    if one_shot and waiting[taken:]:
        words, more = _joined(waiting[taken:])
        return _one_reading(
            card, punctuation.card_activations(condition, cost, words), printed[: taken + more - added], True
        )
    if one_shot or not taken or "Equip" in card.types:
        return None
    bare = f"{condition}: " * bool(condition) + f"{cost};" * bool(cost)
    return _one_reading(card, [bare.strip()], printed[: taken - added], True)


def effect(card: Card, printed: list[str]) -> tuple[Draft, int] | None:
    words, taken = _joined([respelled(sentence) for sentence in printed[:2]])
    return _one_reading(card, punctuation.effects(words), printed[:taken], False)


def _pays_then_selects(sentences: list[str]) -> bool:
    """Targets are selected on activation, so a payment that is printed before them is a cost."""
    return bool(sentences[1:]) and sentences[1].startswith("Select ") and punctuation.is_payment(sentences[0])


def _joined(sentences: list[str]) -> tuple[str, int]:
    """A sentence that only selects or pays is finished by the next."""
    if sentences[1:] and _UNFINISHED.fullmatch(masked(sentences[0])) and not sentences[1].startswith(BULLET):
        return " ".join(sentences[:2]), 2
    return sentences[0], 1


def _one_reading(card: Card, wordings: Iterable[str], printed: list[str], activation: bool) -> tuple[Draft, int] | None:
    drafts = [activated.read_effect(card, wording, [], activation) for wording in dict.fromkeys(wordings)]
    whole = [draft for draft in drafts if "unread" not in draft.spec and not draft.awaits_options]
    if not whole or any(without(each.spec, "text") != without(whole[0].spec, "text") for each in whole):
        return None
    draft = whole[0]
    if dating.is_surely_old(card) or "cost" in draft.spec or not activation:
        _target_the_pick(draft)
    if _asks_about_a_set_card(draft.spec):
        return None
    if dating.is_surely_old(card) and "do" in draft.spec:
        # An old "and" does not make the first part wait on the second.
        draft.spec["do"] = [{"and_if_you_do": step["and"]} if "and" in step else step for step in draft.spec["do"]]
    draft.quote("printed", " ".join(printed))
    return draft, len(printed)


def _asks_about_a_set_card(spec: Piece) -> bool:
    """Old text does not say whether "its ATK" is that on the field, which a face-down monster lacks."""
    hidden = any("in" not in each and "face-up" not in each.get("is", ()) for each in spec.get("target", ()))
    numbers = (each.get(stat) for each in pieces_in(spec.get("do")) for stat in _STATS)
    return hidden and any(isinstance(each, str) for each in numbers)


def _target_the_pick(draft: Draft) -> None:
    """Old text targets the cards that its first action picks in plain view."""
    spec = draft.spec
    if "target" in spec or not spec.get("do"):
        return
    first = spec["do"][0]
    key = dating.object_key(first)
    if key not in _TARGETING_VERBS:
        return
    unconditional = first.keys().isdisjoint(("if", "optional", "player"))
    if unconditional and dating.is_implied_target(first[key]):
        spec["target"] = [first[key] or {"count": 1}]
        spec["do"] = [{**first, key: "target"}, *spec["do"][1:]]
