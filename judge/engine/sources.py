"""Descriptions of an effect, such as "a monster effect of your opponent's that would destroy a card"."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from judge.cards.card import Spec, listed
from judge.engine import calculation, conditions, parts, references, selectors, traits
from judge.engine.board import Stay
from judge.engine.events import because
from judge.engine.use import Use

_MATERIAL_VERBS = {"graveyard": "send", "banished": "banish", "deck": "to_deck", "hand": "to_hand"}
_ANY_OWN_CARD = ({"of": "you"}, {"is": ["monster"], "of": "you"})
_INCLUDES_BY_ORIGIN = {
    ("to_hand", "deck"): "add from deck",
    ("to_hand", "graveyard"): "return from graveyard",
    ("to_deck", "graveyard"): "return from graveyard",
    ("send", "deck"): "send from deck",
    ("banish", "graveyard"): "banish from graveyard",
    ("special_summon", "deck"): "special summon from deck",
    ("special_summon", "graveyard"): "special summon from graveyard",
}


def _is_open(link: Use, spec: Spec) -> bool:
    return not any("at_activation" in each and not conditions.holds(link, each) for each in listed(spec.get("if")))


def _planned(link: Use, later_too: bool = True) -> Iterator[Spec]:
    """The link's actions, less those already ruled out when it was activated."""
    return (action for action in parts.every_action(link.part("do"), later_too) if _is_open(link, action))


def _origins(link: Use, objects: Any) -> set[str]:
    """The zones that an action would take its cards from."""
    zones: set[str] = set()
    for selector in listed(objects):
        if not isinstance(selector, str) and ("in" in selector or "among" not in selector):
            zones.update(selectors.zones_of(selector.get("in", "field")))
            continue
        word = selector if isinstance(selector, str) else selector["among"]
        zones.update(stay.zone for stay in references.cards(link, word, gone_too=True))
        for action in parts.every_action(link.part("do")):
            # Cards that the effect has yet to excavate are still where it will find them.
            if action.get("as") == word and isinstance(shown := action.get("reveal"), dict) and "among" not in shown:
                zones |= _origins(link, shown)
    return zones


def _included_by_summon(link: Use, action: Spec) -> set[str]:
    homes = listed(action.get("monster", {}).get("in"))
    found = {f"special summon from {zone}" for zone in ("deck", "graveyard") if zone in homes}
    verb = {"banished": "banish", "deck": "to_deck"}.get(action.get("materials_to", ""))
    return found | {
        word
        for (by, zone), word in _INCLUDES_BY_ORIGIN.items()
        if by == verb and zone in _origins(link, action["using"])
    }


def includes(link: Use) -> set[str]:
    """What the link might do, in the terms that other cards ask about."""
    found = set(listed(link.effect.get("includes")))
    for action in _planned(link):
        if "draw" in action:
            found |= {"draw", "add from deck"}
        if "damage" in action:
            found.add("damage")
        if "token" in action or "special_summon" in action or "summon" in action:
            found.add("special summon")
        if "or_monster" in action and any(stay.card.kind == "monster" for stay in link.all_targets):
            found |= {"special summon", *(f"special summon from {zone}" for zone in _origins(link, action["set"]))}
        for source in filter(lambda each: _is_open(link, each), action.get("also_using", ())):
            verb = _MATERIAL_VERBS[source.get("goes_to", action.get("materials_to", "graveyard"))]
            found.update(
                filter(None, (_INCLUDES_BY_ORIGIN.get((verb, each)) for each in _origins(link, source["cards"])))
            )
        if "summon" in action:
            found |= _included_by_summon(link, action)
        if action.get("summon") in ("Fusion", "Ritual") and action.get("materials_to", "graveyard") == "graveyard":
            found.update(["send from deck"] if "deck" in _origins(link, action["using"]) else [])
        for (verb, zone), word in _INCLUDES_BY_ORIGIN.items():
            is_no_monster = (
                verb == "special_summon" and action.get(verb) == "self" and link.source.card.kind != "monster"
            )
            if verb in action and not is_no_monster and zone in _origins(link, action[verb]):
                found.add(word)
    return found


def _sure_to_move_from(link: Use, zone: str) -> bool:
    for action in _planned(link, later_too=False):
        objects = next((action[verb] for verb in parts.MOVING_VERBS if verb in action), None)
        for selector in listed(objects) if not action.get("optional") else ():
            if _origins(link, selector) == {zone} and selectors.find(link, selector).cards:
                return True
    return False


def _stops_a_card(link: Use) -> bool:
    """A Spell or Trap Card whose activation is negated is no longer on the field to be destroyed."""
    negates = any(action.get("negate") in ("activation", "summon or activation") for action in _planned(link))
    return negates and link.answered is not None and link.answered.card_activation


def _destroys_what_it_summons(spec: Spec, link: Use, action: Spec) -> bool:
    """Whether it first Summons a monster, and must then destroy any one card that its player controls."""
    first, cards = parts.split(link.part("do")[0])[1], action["destroy"]
    summons = "special_summon" in first and first.keys().isdisjoint(("optional", "if", "side", "player", "to_owner"))
    return summons and cards in _ANY_OWN_CARD and spec == {"in": "field"}


def _would_destroy(use: Use, spec: Spec, link: Use) -> bool:
    """Whether the link is certain to destroy such cards, as things stand."""
    needed = spec.get("count", 1)
    for action in _planned(link, later_too=False):
        if "destroy" not in action or action.get("optional") or conditions.all_hold(link, action.get("if")) is False:
            continue
        if action["destroy"] == "that card" and _stops_a_card(link):
            continue
        for selector in listed(action["destroy"]):
            found = selectors.find(link, selector)
            at_risk = [stay for stay in found.cards if not stay.arriving]
            if not isinstance(selector, str) and link.card_activation:
                at_risk = [stay for stay in at_risk if stay is not link.source]
            wanted = [stay for stay in at_risk if selectors.describes(use, spec, stay)]
            count = "all" if isinstance(selector, str) else selector.get("count", 1)
            spared = 0 if count == "all" else len(at_risk) - (count if isinstance(count, int) else 1)
            if len(wanted) - max(spared, 0) >= needed:
                return True
            if not at_risk and needed == 1 and _destroys_what_it_summons(spec, link, action):
                return True
            # On a partial board, the cards that nobody listed may make up the number.
            unlisted = set(found.open_places) & set(selectors.find(use, {"of": "either", **spec}).open_places)
            if count == "all" and use.duel.partial and unlisted and not use.mandatory:
                fact = because("activation.condition", "would-destroy", other=link.source, selector=spec)
                use.suppose(conditions.stated(use, fact))
                return True
    return False


def _would_damage(use: Use, word: Any, link: Use) -> bool:
    """Whether the link is certain to damage that player, as things stand."""
    wanted = references.players(use, word)
    for action in _planned(link, later_too=False):
        if "damage" not in action or action.get("optional") or conditions.all_hold(link, action.get("if")) is False:
            continue
        for victim in references.players(link, action.get("player", "opponent")):
            changes = calculation.damage_changes(use.duel, victim, link)
            if victim in wanted and not any(each.spec["damage_taken"] == "none" for each in changes):
                return True
    return False


def _is(use: Use, words: Any, link: Use) -> bool:
    return all(_counts_as(link, word) for word in listed(words))


def _counts_as(link: Use, word: str) -> bool:
    stay = link.source
    if stay.card.kind != "monster" and not stay.unidentified:
        # A Spell or Trap is what it is printed as, even while it is still Set.
        return not traits.words(link.duel, stay).isdisjoint(word.lower().split("/"))
    return bool(traits.has(link.duel, stay, word, hidden=False))


def _card(use: Use, spec: Any, link: Use) -> bool:
    if isinstance(spec, str):
        return any(stay.uid == link.source.uid for stay in references.as_they_were(use, spec))
    return bool(selectors.fits(use, spec, link.source, peek=True))


def _activated_in(link: Use) -> str:
    return "spells" if link.card_activation else link.source.zone


def _is_target(use: Use, spec: Any, stay: Stay) -> bool:
    return not stay.gone and selectors.describes(use, spec, stay, anywhere=True)


def _responds_to(use: Use, spec: Spec, link: Use) -> bool:
    if not link.number and link.kind in ("activation", "quick"):
        # It is about to be activated, and would be chained to the last link.
        return any(fits(use, spec, each) for each in use.duel.chain[-1:])
    return any(each.number == link.number - 1 and fits(use, spec, each) for each in use.duel.chain)


TESTS: dict[str, Callable[[Use, Any, Use], bool]] = {
    "by": lambda use, word, link: link.player in references.players(use, word),
    "is": _is,
    "card": _card,
    "activated": lambda use, wanted, link: bool(link.number) == wanted,
    "card_activation": lambda use, wanted, link: link.card_activation == wanted,
    "was_set": lambda use, wanted, link: link.was_set == wanted,
    "from": lambda use, places, link: _activated_in(link) in selectors.zones_of(places),
    "in_position": lambda use, position, link: link.position == position,
    "includes": lambda use, wanted, link: not includes(link).isdisjoint(listed(wanted)),
    "moves_from": lambda use, zone, link: _sure_to_move_from(link, zone),
    "targets": lambda use, spec, link: any(_is_target(use, spec, stay) for stay in link.targeted),
    "damages": _would_damage,
    "targets_only": lambda use, spec, link: len(link.targeted) == 1 and _is_target(use, spec, link.targeted[0]),
    "responds_to": _responds_to,
    "destroys": _would_destroy,
    "provided": lambda use, wanted, link: conditions.all_hold(use, wanted) is not False,
    "any": lambda use, specs, link: any(fits(use, spec, link) for spec in specs),
    "not": lambda use, spec, link: not fits(use, spec, link),
}


def fits(use: Use, spec: Spec, link: Use) -> bool:
    """Whether `link` is such an effect, in the words of `use`."""
    return all(TESTS[key](use, wanted, link) for key, wanted in spec.items())
