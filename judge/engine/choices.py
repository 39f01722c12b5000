"""The cards that players pick. A choice that the dispute does not give, and that is not forced, stops the run."""

from __future__ import annotations

from judge.cards.card import Card
from judge.dispute.zones import ZONES
from judge.engine import bans, conditions, doubts, moving, offers, selectors
from judge.engine.board import FIELD, Stay
from judge.engine.events import Reason, because
from judge.engine.offers import Offer
from judge.engine.stops import Illegal, Misdescribed, Question, Undecided
from judge.engine.use import Use


def pick(use: Use, choice: Offer, as_many_as_possible: bool = False) -> list[Stay]:
    if not choice.sizes:
        return []
    if choice.spec.get("count") == "all":
        use.pointed_at += choice.cards
        return _everything(use, choice)
    if choice.spec.get("top"):
        return _from_top(use, choice)
    chosen = _named(use, choice)
    if chosen and len(chosen) in choice.sizes:
        if not choice.allows(chosen):
            if choice.objection and (objection := choice.objection(chosen)):
                raise Illegal(objection, use.step_number)
            reason = offers.under_key(choice.key, "not-together", cards=chosen, selector=choice.spec)
            raise Illegal(conditions.stated(use, reason), use.step_number)
        return chosen
    if choice.sizes[0] == 0:
        return []
    _note_near_misses(use, choice)
    completions = _completions(use, choice, chosen)
    if not choice.found.complete and _unknown_card_will_do(choice, completions):
        return chosen + _unknown_cards(use, choice, chosen)
    if not completions:
        return choice.cards if as_many_as_possible else []
    if len(completions) > 1:
        raise _question(use, choice)
    if choice.found.open_places and choice.key != "result":
        use.duel.assume(conditions.stated(use, offers.under_key(choice.key, "only-one-named", cards=completions[0])))
    return completions[0]


def _everything(use: Use, choice: Offer) -> list[Stay]:
    for stay in choice.found.maybe:
        if not stay.unnamed:
            raise doubts.unidentified(stay)
        use.duel.assume(conditions.stated(use, because("chain.resolution", "unnamed-spared", selector=choice.spec)))
    return choice.cards


def _from_top(use: Use, choice: Offer) -> list[Stay]:
    size = choice.sizes[0]
    if len(choice.sizes) > 1:
        size = _size_chosen(use, choice)
    owners = {stay.owner for stay in choice.cards}
    if owners & use.duel.shuffled:
        use.duel.assume(because("chain.resolution", "deck-order", player=min(owners)))
    cards = [stay for stay in choice.cards if not (stay.buried and choice.found.open_places)][:size]
    for player, zone in choice.found.open_places[:1]:
        cards += [moving.conjure(use.duel, player, zone) for _ in range(size - len(cards))]
    use.pointed_at += cards
    return cards


def _without(names: list[object], stay: Stay) -> list[object]:
    index = next((index for index, name in enumerate(names) if stay.answers_to(name)), len(names))
    return names[:index] + names[index + 1 :]


def _size_chosen(use: Use, choice: Offer) -> int:
    """How many cards a player takes, where the cards themselves are not theirs to pick."""
    sizes = [size for size in choice.sizes if size <= len(choice.cards) or choice.found.open_places] or choice.sizes[:1]
    declared = (use.step.declare or use.step.option) if use.step else None
    size = declared if isinstance(declared, int) else len(use.answers.get(choice.key, ()))
    if size in sizes or len(sizes) == 1:
        return size if size in sizes else sizes[0]
    reason = conditions.stated(use, because("choice.resolution", "how-many", numbers=sizes))
    if size:
        raise Illegal(reason, use.step_number)
    raise Undecided(reason, use.step_number, Question("declare", tuple(map(str, sizes))))


def _likeness(use: Use, stay: Stay) -> object:
    """Cards that are alike in all this are the same choice."""
    if not stay.on_field:
        return stay.name, stay.controller, stay.zone
    given = tuple(id(applied.use) for applied in use.duel.lingering if applied.card is stay)
    if (given and not stay.token) or stay.host or any(other.host is stay for other in use.duel.stays()):
        return stay.uid
    # Tokens made together carry the same limits, and can have no `id` to tell them apart.
    state = stay.position, stay.spent, stay.slot, len(stay.materials), str(stay.counters)
    return stay.name, stay.controller, state, given


def _named(use: Use, choice: Offer) -> list[Stay]:
    """Takes the first unused names that answer the question."""
    names = use.answers.get(choice.key, [])
    chosen: list[Stay] = []
    for name in list(names):
        if len(chosen) == choice.sizes[-1]:
            break
        fitting = [stay for stay in choice.cards + choice.found.maybe if stay.answers_to(name) and stay not in chosen]
        if not fitting and (revealed := _from_open_zone(use, choice, name)):
            fitting = [revealed]
        if not fitting:
            continue
        if fitting[0] in choice.found.maybe and not fitting[0].unnamed:
            raise doubts.unidentified(fitting[0])
        if len(fitting) > names.count(name) and len({_likeness(use, stay) for stay in fitting}) > 1:
            reason = conditions.stated(use, offers.under_key(choice.key, "which-copy", cards=fitting))
            raise Undecided(reason, use.step_number, Question("id", (str(name),)))
        names.remove(name)
        chosen.append(fitting[0])
    return chosen


def _from_open_zone(use: Use, choice: Offer, name: object) -> Stay | None:
    card: Card | None = use.duel.cards.get(str(name))
    if card is None or any(stay.answers_to(name) for stay in choice.refused):
        return None
    for player, zone in choice.found.open_places:
        if zone in FIELD and (zone == "monsters") != (card.kind == "monster"):
            continue
        stay = moving.conjure(use.duel, player, zone, card)
        fit = selectors.fits(use, choice.spec, stay, peek=True)
        if fit is None:
            raise doubts.unidentified(stay)
        barred = choice.refusal(stay) if fit and choice.refusal else None
        if fit and not barred:
            if zone in FIELD and any(each is not stay and each.name == stay.name for each in use.duel.stays()):
                use.suppose(because("activation.location", "another-copy", card=stay, player=player))
            doubts.notice_field(use.duel)
            return stay
        use.duel.zone(player, zone).remove(stay)
        use.duel.touch()
        use.near_misses.append(barred or _misfit(use, choice, stay))
    return None


def _misfit(use: Use, choice: Offer, stay: Stay) -> Reason:
    reason = offers.under_key(choice.key, "does-not-fit", picked=stay, selector=choice.spec)
    return choice.refused.get(stay) or conditions.stated(use, reason)


def _note_near_misses(use: Use, choice: Offer) -> None:
    """A named card that is in the right place, but is no legal pick, is what the player wrongly chose."""
    places = selectors.zones_of(choice.spec.get("in", "field"))
    anywhere = choice.key in ("cost", "target")
    for name in use.answers.get(choice.key, ()):
        on_board = [stay for stay in every_card(use) if stay.answers_to(name)]
        for stay in sorted(on_board, key=lambda stay: stay not in choice.refused)[:1]:
            if stay not in choice.cards and (anywhere or stay.zone in places):
                use.near_misses.append(_misfit(use, choice, stay))


def every_card(use: Use) -> list[Stay]:
    stays = list(use.duel.stays(ZONES))
    return stays + [material for stay in stays for material in stay.materials]


def _completions(use: Use, choice: Offer, chosen: list[Stay]) -> list[list[Stay]]:
    """Up to two really different ways to finish the choice."""
    free = choice.spec.get("count") == "any" and not chosen and choice.spec.keys().isdisjoint(("total", "one_each"))
    likeness = {stay: str(_likeness(use, stay)) for stay in choice.cards}
    if free and len(set(likeness.values())) == 1:
        return [choice.cards] if choice.key == "choose" or len(choice.cards) == 1 else [choice.cards[:1], choice.cards]
    distinct: dict[object, list[Stay]] = {}
    for stays in offers.possible_sets(choice):
        if all(stay in stays for stay in chosen):
            distinct.setdefault(tuple(sorted([likeness.get(stay, stay.name) for stay in stays])), stays)
            if len(distinct) > 1:
                break
    return list(distinct.values())


def _unknown_card_will_do(choice: Offer, completions: list[list[Stay]]) -> bool:
    """Nobody need name a card from a hand or Deck that was never listed; one on the field is asked for."""
    places = {zone for _, zone in choice.found.open_places}
    return not completions or (bool(places) and places <= {"hand", "deck", "extra"})


def _unknown_cards(use: Use, choice: Offer, chosen: list[Stay]) -> list[Stay]:
    if use.near_misses and use.answers.get(choice.key):
        raise Illegal(use.near_misses[0], use.step_number)
    needed = next((size for size in choice.sizes if size > len(chosen)), 0) - len(chosen)
    cards = [stay for stay in choice.found.maybe if stay not in chosen][:needed]
    if any(not stay.unnamed for stay in cards):
        raise doubts.unidentified(next(stay for stay in cards if not stay.unnamed))
    for player, zone in choice.found.open_places[:1]:
        cards += [moving.conjure(use.duel, player, zone) for _ in range(needed - len(cards))]
    for stay in cards:
        stay.fits = choice.spec
    offers.suppose(use, choice)
    return cards + [stay for stay in choice.cards if stay not in chosen][: needed - len(cards)]


def _question(use: Use, choice: Offer) -> Exception:
    if names := use.answers.get(choice.key):
        if use.near_misses:
            return Illegal(use.near_misses[0], use.step_number)
        if not any(stay.answers_to(names[0]) for stay in every_card(use)):
            return Misdescribed(offers.under_key(choice.key, "not-on-board", name=names[0]), use.step_number)
    doubts.stop_if_any(use.duel)
    options = tuple(stay.label or stay.name for stay in choice.cards)
    verb = "trigger" if use.number else "apply"
    needs_step = None if use.step else (use.player, verb, use.source.label or use.source.name)
    question = Question(choice.key, options, choice.sizes[0], min(choice.sizes[-1], len(options)), needs_step)
    facts = {"selector": choice.spec, "cards": choice.cards, "player": use.acting}
    reason = conditions.stated(use, offers.under_key(choice.key, "missing", **facts))
    return Undecided(reason, use.step_number, question)


def account_for(use: Use, key: str, wanted: bool = False) -> None:
    """Deals with the names under a key that nothing asked for: they are never dropped in silence.

    A step may name a card that the text already points at, as with `cost: [the card itself]`.
    """
    names = use.answers.get(key)
    if not names:
        use.near_misses.clear()
        return
    for pointed_at in use.pointed_at:
        names[:] = _without(names, pointed_at)
    if names and use.near_misses:
        raise Illegal(use.near_misses[0], use.step_number)
    for name in names:
        stay = next((stay for stay in every_card(use) if stay.answers_to(name)), None)
        if wanted or (key in ("cost", "target") and use.part(key)):
            if stay is None:
                raise Misdescribed(offers.under_key(key, "not-on-board", name=name), use.step_number)
            reason = bans.prohibition(use.duel, "be targeted", card=stay, source=use) if key == "target" else None
            raise Illegal(reason or offers.under_key(key, "not-wanted", card=use.source, picked=stay), use.step_number)
        use.duel.assume(because("choice.resolution", "unused", card=use.source, picked=stay or str(name), key=key))
    names.clear()
    use.near_misses.clear()
