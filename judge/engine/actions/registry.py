"""What a verb is: a check ("could this be done?") beside an action."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from judge.cards.card import Spec, listed
from judge.engine import bans, choices, conditions, offers, parts, references, selectors, statics
from judge.engine.actions import sealed, unlisted
from judge.engine.board import HIDDEN, NOWHERE, Stay, opponent
from judge.engine.events import Reason, because
from judge.engine.use import Use

VERBS: dict[str, Verb] = {}
_LEVELS = ("level", "printed_level", "original_level")
_PLACING = ("special_summon", "normal_summon", "put_face_up", "set", "equip")


def verb_of(action: Spec) -> Verb:
    for key in action:
        if key in VERBS:
            return VERBS[key]
    raise KeyError(f"no verb among {list(action)}")


def earlier_actions(use: Use, action: Spec) -> list[Spec]:
    actions = list(parts.every_action(use.part("do")))
    return next((actions[:index] for index, each in enumerate(actions) if each is action), [])


def before_resolution(use: Use) -> bool:
    """Whether the effect is only being checked, paid for or aimed."""
    return use.activation is None and (bool(use.number) or not use.live)


def will_be_placed(use: Use, action: Spec, word: str) -> bool:
    """On activation, a card that an earlier part puts on the field is not yet as this part will find it."""
    if not before_resolution(use):
        return False
    return any(word in listed(each.get(verb)) for each in earlier_actions(use, action) for verb in _PLACING)


class Verb:
    word: ClassVar[str]

    def __init_subclass__(cls, word: str = "") -> None:
        if word:
            cls.word = word
            VERBS[word] = cls()

    def check(self, use: Use, action: Spec) -> Reason | None:
        """Why it could not be done now."""
        return None

    def on_activation(self, use: Use, action: Spec) -> Reason | None:
        """Makes the choices that it needs once the effect's own targets are known."""
        return None

    def run(self, use: Use, action: Spec) -> bool:
        """Does it, and says whether it was done."""
        raise NotImplementedError


class CardVerb(Verb):
    """A verb that does something to cards, which a word points at or a player picks."""

    defaults: ClassVar[Mapping[str, Any]] = {}
    """Where its cards come from, unless the selector says."""
    removes: ClassVar[bool] = False
    does_what_it_can: ClassVar[bool] = False
    needs_face: ClassVar[bool] = False
    """Even as a cost, it takes a card on the field for what it is only if that is face-up."""

    def refuses(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        """Why this cannot be done to the card. Being unaffected is no such reason: it only shows on resolution."""
        return None

    def limit(self, use: Use, action: Spec) -> int:
        """How many cards there is room for."""
        return offers.MANY

    def apply(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        """Returns the cards to which it was really done, as they were before."""
        raise NotImplementedError

    def objects(self, action: Spec) -> list[selectors.Selector]:
        return [self._completed(each) for each in listed(action[self.word])]

    def _completed(self, selector: selectors.Selector) -> selectors.Selector:
        plain = not self.defaults or isinstance(selector, str) or "among" in selector
        return selector if plain or isinstance(selector, str) else {**self.defaults, **selector}

    def refusal(self, use: Use, action: Spec, stay: Stay) -> Reason | None:
        if stay.zone == NOWHERE:
            return because("token.rules", "vanishes", card=stay)
        if use.cause == "cost" and stay.doomed and not use.mandatory:
            return because("damage-step.destroyed", "no-cost", card=stay)
        if use.cause == "cost" and (stay.card.rank or stay.card.arrows) and _goes_by_the_level_paid(use):
            return because("cost.payable", "no-level", card=stay, source=use.source)
        reason = self.refuses(use, action, stay)
        return None if reason and self._another_target_will_do(use, action) else reason

    def _another_target_will_do(self, use: Use, action: Spec) -> bool:
        """Where it is done to only one of several targets, it need not be possible for each."""
        cards = action[self.word]
        if not isinstance(cards, dict) or cards.get("among") != "target" or cards.get("count") != 1:
            return False
        candidates = (stay for spec in use.part("target") for stay in selectors.find(use, spec).cards)
        return before_resolution(use) and any(not self.refuses(use, action, stay) for stay in candidates)

    def offer(self, use: Use, action: Spec, spec: Spec, taken: list[Stay]) -> offers.Offer:
        key = "cost" if use.cause == "cost" else "choose"
        blind = self.needs_face and use.kind != "procedure" and not parts.mentions(spec, {"face-down"})
        moved = _already_moved(use, spec["among"]) if "left_over" in action and "among" in spec else []
        choice = offers.offer(use, key, spec, lambda stay: self.refusal(use, action, stay), taken + moved, blind)
        choice = unlisted.vetted(choice, lambda stay: self.refusal(use, action, stay))
        limit = self.limit(use, action) - len(taken)
        if spec.get("count") == "all" or limit >= len(choice.cards):
            return choice
        return choice._replace(sizes=[size for size in choice.sizes if size <= limit])

    def check(self, use: Use, action: Spec) -> Reason | None:
        taken: list[Stay] = []
        objects = self.objects(action)
        if len(objects) > 1 and self.word != "give" and use.cause != "cost" and any(map(_is_all, objects)):
            # Beside other cards, "all" may be none.
            others = [each for each in objects if not _is_all(each)]
            reasons = [self.check(use, {**action, self.word: each}) for each in ([others] if others else objects)]
            return reasons[0] if all(reasons) else None
        for selector in objects:
            if isinstance(selector, str):
                stays = selectors.find(use, selector).cards
                reasons = [self.refusal(use, action, stay) for stay in stays]
                if all(reasons) and not will_be_placed(use, action, selector):
                    return reasons[0] if reasons else self.absent(use, selector)
                taken += stays
                continue
            if _might_be_hidden(use, selector) or _yet_to_come(use, action, selector):
                continue
            choice = self.offer(use, action, selector, taken)
            if use.cause == "cost" and _is_all(selector) and choice.refused:
                return next(iter(choice.refused.values()))
            if reason := offers.shortfall(use, choice):
                return reason
            if [len(choice.cards)] == choice.sizes[:1]:
                taken += choice.cards
        return None

    def absent(self, use: Use, word: str) -> Reason:
        were = references.as_they_were(use, "target" if word in references.TARGETS else word)
        gone = [stay for stay in were if use.follow(stay).gone]
        if word == "all targets" and len(were) > len(gone) > 0:
            return because("target.lost", "needs-all", cards=gone, source=use.source)
        if word in references.TARGETS and were:
            return because("target.lost", "gone" if gone else "no-longer-fits", cards=gone or were, source=use.source)
        if gone and word == "that card":
            return because("card.new-object", "not-where-activated", cards=gone, source=use.source)
        if gone:
            return because("card.new-object", "gone", cards=gone, source=use.source)
        return conditions.stated(use, because("activation.possible", "nothing-there", selector=word))

    def run(self, use: Use, action: Spec) -> bool:
        stays = [] if "declinable" in action and self._declines(use, action) else self.select(use, action)
        if not action.get("makes_player"):
            stays = [stay for stay in stays if not unaffected(use, stay)]
        done = self.apply(use, action, stays) if stays else []
        use.named["paid" if use.cause == "cost" else "them"] = (
            use.named.get("paid", []) + done if use.cause == "cost" else done
        )
        if "as" in action:
            use.named[action["as"]] = done
        return bool(done)

    def _declines(self, use: Use, action: Spec) -> bool:
        """Each player decides apart. One for whom a card is named does it, and `decline` speaks for the other."""
        found = selectors.find(use, self.objects(action)[0], peek=True)
        names = use.answers.get("choose", [])
        if any(stay.answers_to(name) for stay in found.cards for name in names) or (names and found.open_places):
            return False
        plain = {key: value for key, value in action.items() if key not in ("player", "declinable")}
        if use.step and use.step.decline:
            use.duel.remark(
                conditions.stated(use, because("choice.resolution", "declined", action=plain, you=use.acting))
            )
            return True
        if not found.complete:
            reason = because("choice.resolution", "taken-as-declined", action=plain, you=use.acting)
            use.duel.assume(conditions.stated(use, reason))
        return not found.complete

    def as_many_as_fit(self, use: Use, action: Spec, stays: list[Stay]) -> list[Stay]:
        """The player picks, where there is room for only some."""
        room = self.limit(use, action)
        if len(stays) <= room or room <= 0:
            return stays[: max(room, 0)]
        use.named["too many"] = stays
        return choices.pick(use, offers.offer(use, "choose", {"among": "too many", "count": room}, lambda _: None))

    def select(self, use: Use, action: Spec) -> list[Stay]:
        chosen: list[Stay] = []
        for selector in self.objects(action):
            stays = (
                self._pointed_at(use, action, selector)
                if isinstance(selector, str)
                else self._picked(use, action, selector, chosen)
            )
            if not stays and len(self.objects(action)) > 1 and not _is_all(selector):
                return []
            chosen += stays
        return chosen

    def _pointed_at(self, use: Use, action: Spec, word: str) -> list[Stay]:
        stays = references.cards(use, word)
        if not stays or (
            word in references.TARGETS
            and word.split()[-1] == "target"
            and len(stays) < len(references.as_they_were(use, word))
        ):
            use.duel.remark(self.absent(use, word))
        use.pointed_at += stays
        allowed = []
        for stay in stays:
            buried = stay.zone == "graveyard" and self.word in parts.MOVING_VERBS
            if reason := self.refusal(use, action, stay) or (sealed.seal(use) if buried else None):
                use.duel.remark(reason)
            else:
                allowed.append(stay)
        return allowed

    def _picked(self, use: Use, action: Spec, spec: Spec, taken: list[Stay]) -> list[Stay]:
        choice = self.offer(use, action, spec, taken)
        if self.word in parts.MOVING_VERBS:
            choice = sealed.without_the_graveyard(use, choice)
        stays = choices.pick(use, choice, self.does_what_it_can)
        if spec.get("count") == "all" or not stays:
            for reason in list(choice.refused.values())[: None if spec.get("count") == "all" else 1]:
                use.duel.remark(reason)
        if not stays and not choice.refused:
            if "among" in spec and not references.cards(use, spec["among"]):
                use.duel.remark(self.absent(use, spec["among"]))
            elif "among" in spec:
                reason = because(
                    "chain.resolution", "no-longer", selector=spec, cards=references.cards(use, spec["among"])
                )
                use.duel.remark(conditions.stated(use, reason))
            elif spec.get("count") == "all" and choice.found.complete:
                if action.get("player") != "both":
                    use.duel.remark(conditions.stated(use, because("chain.resolution", "none-at-all", uncounted=spec)))
            else:
                case = "none-left" if choice.found.complete else "none-named"
                use.duel.remark(conditions.stated(use, because("chain.resolution", case, selector=spec)))
                use.reached_unknown |= not choice.found.complete
        return stays


def _reads(value: Any, words: tuple[str, ...]) -> bool:
    if isinstance(value, dict):
        return any((key in words and each == "paid") or _reads(each, words) for key, each in value.items())
    return isinstance(value, list) and any(_reads(each, words) for each in value)


def _goes_by_the_level_paid(use: Use) -> bool:
    """Whether a part that must be done needs the Level of the cost, and no Rank or Link Rating will do."""
    cost, do = use.part("cost"), use.part("do")
    if len(cost) != 1 or any(isinstance(each, list) for each in cost[0].values()):
        return False
    linked = [parts.split(part) for part in do]
    sure = [each for at, (joint, each) in enumerate(linked) if not at or not joint.startswith("also")]
    sure = [each for each in sure if each.keys().isdisjoint(("if", "optional", "one_of"))]
    return _reads(sure, _LEVELS) and not _reads(do, ("rank", "original_rank", "rating"))


def _is_all(selector: selectors.Selector) -> bool:
    return isinstance(selector, dict) and selector.get("count") == "all"


def _already_moved(use: Use, word: str) -> list[Stay]:
    return [use.follow(stay) for stay in references.as_they_were(use, word) if stay.next]


def _yet_to_come(use: Use, action: Spec, spec: Spec) -> bool:
    """On activation, whether an earlier part may bring the cards: by excavating, or by Summoning to the field."""
    if use.cause == "cost" or spec.get("of") == "opponent" or not before_resolution(use):
        return False
    if "among" in spec:
        return any(each.get("digging") == {"as": spec["among"]} for each in earlier_actions(use, action))
    if "field" not in listed(spec.get("in", "field")) or not spec.keys() <= {"is", "in", "of", "count"}:
        return False
    any_monster = {"monster", "face-up"}.issuperset(listed(spec.get("is"))) and spec.get("count", 1) in (1, "all")
    summons = (each for each in earlier_actions(use, action) if each.keys() & {"special_summon", "token"})
    return any_monster and any("side" not in each for each in summons)


def _might_be_hidden(use: Use, spec: Spec) -> bool:
    """On activation, a player cannot tell whether the opponent's hidden cards hold what the effect looks for."""
    zone = spec.get("in")
    if zone not in HIDDEN or use.cause == "cost" or use.outcome != "pending" or use.kind in ("", "continuous"):
        return False
    if references.players(use, spec.get("of", "player")) != (opponent(use.player),):
        return False
    telling = spec.keys() - {"is"} if zone == "extra" and listed(spec.get("is")) == ["monster"] else spec.keys()
    described = not telling <= {"in", "of", "count", "random", "top"}
    return described and any(not stay.face_up for stay in use.duel.zone(opponent(use.player), zone))


def zones_spoken_for(use: Use, action: Spec) -> int:
    """On activation, how many of the player's Main Monster Zones the earlier parts are sure to fill."""
    listing = [parts.split(part)[1] for part in use.part("do")] if before_resolution(use) else []
    earlier = next((listing[:index] for index, each in enumerate(listing) if each is action), [])
    sure = [each for each in earlier if each.keys().isdisjoint(("if", "optional", "side", "player", "to_owner"))]
    if any(isinstance(verb := verb_of(each), CardVerb) and verb.removes for each in earlier):
        return 0
    from_extra = use.source.zone == "extra"
    return sum("special_summon" in each and not from_extra and not parts.mentions(each, {"extra"}) for each in sure)


def room_may_open(use: Use, action: Spec, side: str) -> bool:
    """On activation, whether an earlier part takes a card off this player's field."""
    if use.room_freed or side == use.player or not before_resolution(use):
        return use.room_freed
    for each in earlier_actions(use, action):
        if isinstance(verb := verb_of(each), CardVerb) and verb.removes:
            objects = verb.objects(each)
            specs = use.part("target") if parts.mentions(objects, references.TARGETS) else objects
            stays = (stay for spec in specs for stay in selectors.find(use, spec).cards)
            if any(stay.zone == "monsters" and stay.controller == side for stay in stays):
                return True
    return False


def kept_on_its_side(use: Use, stay: Stay) -> Reason | None:
    """To attach or equip a monster of the other player's is to change its control."""
    crosses = stay.zone == "monsters" and stay.controller != use.player
    return bans.prohibition(use.duel, "change control", card=stay, source=use) if crosses else None


def unaffected(use: Use, stay: Stay) -> bool:
    """Says so in the ruling when the card is unaffected."""
    shield = statics.immunity(stay, use)
    if shield:
        use.duel.remark(
            because("effect.unaffected", "shielded", card=stay, source=use.source, shield=shield.use.source)
        )
    return shield is not None


def picks_cards(do: list[Spec]) -> bool:
    """Whether any of these actions has a player pick cards."""
    for action in parts.every_action(do):
        verb = verb_of(action)
        if "to_one_of" in action or "apply_effect_of" in action:
            return True
        if isinstance(verb, CardVerb) and any(
            not isinstance(each, str) and "among" not in each for each in verb.objects(action)
        ):
            return True
    return False
