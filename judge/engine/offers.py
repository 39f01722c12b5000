"""The cards that a player could pick, and whether any pick is possible."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, islice
from typing import NamedTuple

from judge.cards.card import Spec
from judge.engine import conditions, doubts, groups, numbers, selectors
from judge.engine.board import Stay
from judge.engine.events import Reason, because
from judge.engine.stops import Question, Undecided
from judge.engine.use import Use

Refusal = Callable[[Stay], Reason | None]
MANY = 99
_MAX_SETS_TRIED = 5000
_ABOUT_THE_WHOLE_PICK = frozenset({"count", "random", "top", "lowest", "highest", *groups.WORDS})
_RULES = {
    "cost": "cost.payable",
    "target": "target.chosen",
    "choose": "choice.resolution",
    "result": "choice.resolution",
}


class Offer(NamedTuple):
    """A choice to be made."""

    key: str
    spec: Spec
    cards: list[Stay]
    sizes: list[int]
    refused: dict[Stay, Reason]
    found: selectors.Found
    allows: Callable[[list[Stay]], bool]
    objection: Callable[[list[Stay]], Reason | None] | None = None
    """Why a set is not allowed, where more can be said than that it misses the description."""
    names: tuple[object, ...] = ()
    """The cards that the step names and nothing has taken yet."""
    refusal: Refusal | None = None
    """Asked of a card that the step names from a zone that was not listed."""


def under_key(key: str, case: str, **facts: object) -> Reason:
    """One wording serves costs, targets and choices, each under its own rule."""
    return because("choice.resolution", case, key=key, **facts).under(_RULES[key])


def sizes_of(use: Use, spec: Spec, available: int = MANY) -> list[int]:
    """How many cards may be picked, least first."""
    count = spec.get("count", 1)
    if count == "all":
        return [max(available, 1)]
    if count == "any":
        return list(range(1, MANY))
    if isinstance(count, dict) and "one_of" in count:
        return list(count["one_of"])
    if isinstance(count, dict) and ("up_to" in count or "min" in count):
        return list(range(count.get("min", 1), numbers.value(use, count.get("up_to", MANY)) + 1))
    return [size] if (size := numbers.value(use, count)) > 0 else []


def offer(
    use: Use, key: str, spec: Spec, refusal: Refusal, taken: list[Stay] | None = None, blind: bool = False
) -> Offer:
    return _offer(use, key, spec, refusal, taken, selectors.find(use, spec, peek=key == "cost" and not blind))


def named_or_all(use: Use, spec: Spec, refusal: Refusal) -> Offer:
    """The choice of an effect's only target. Where the step names a legal one, no other card is looked at."""
    names = use.answers.get("target", ())
    if len(names) == 1 and _ABOUT_THE_WHOLE_PICK.isdisjoint(spec):
        choice = _offer(use, "target", spec, refusal, None, selectors.find(use, spec, name=names[0]))
        if choice.cards:
            return choice
    return offer(use, "target", spec, refusal)


def _offer(use: Use, key: str, spec: Spec, refusal: Refusal, taken: list[Stay] | None, found: selectors.Found) -> Offer:
    # A Spell or Trap never picks itself, unless its text points at it.
    itself = use.source if use.card_activation and "among" not in spec else None
    cards, refused = [], {}
    for stay in found.cards:
        if stay is not itself and stay not in (taken or ()):
            if reason := refusal(stay):
                refused[stay] = reason
            else:
                cards.append(stay)
    if spec.get("random"):
        key = "result"
    if taken:
        found = found._replace(maybe=[stay for stay in found.maybe if stay not in taken])
    sizes = sizes_of(use, spec, len(cards))
    answers = use.answers
    names = (*answers.get("cost", ()), *answers.get("target", ()), *answers.get("choose", ()))
    return Offer(key, spec, cards, sizes, refused, found, partial(groups.agree, use, spec), None, names)


def possible_sets(choice: Offer) -> Iterator[list[Stay]]:
    """Every legal pick among the known cards, smallest first."""
    sets = (
        list(stays) for size in choice.sizes if size <= len(choice.cards) for stays in combinations(choice.cards, size)
    )
    yield from (stays for stays in islice(sets, _MAX_SETS_TRIED) if choice.allows(stays))
    if next(sets, None) is None:
        return
    # The search was cut short, which is no proof that nothing else would do.
    named: list[Stay] = []
    for name in choice.names:
        named += [stay for stay in choice.cards if stay.answers_to(name) and stay not in named][:1]
    if len(named) in choice.sizes and choice.allows(named):
        yield named
    reason = because("choice.resolution", "too-many-ways", key=choice.key)
    raise Undecided(
        reason,
        question=Question(choice.key, tuple(stay.name for stay in choice.cards), choice.sizes[0], choice.sizes[-1]),
    )


def some_sets(choice: Offer, most: int) -> list[list[Stay]]:
    """Up to so many legal picks. Once there is one, a search that is cut short does not matter."""
    found: list[list[Stay]] = []
    try:
        found.extend(islice(possible_sets(choice), most))
    except Undecided:
        if not found:
            raise
    return found


def shortfall(use: Use, choice: Offer) -> Reason | None:
    """Why the choice cannot be made. Where unknown cards could allow it, that becomes a proviso."""
    least = choice.cards[: choice.sizes[0]] if choice.sizes else []
    if (least and len(least) == choice.sizes[0] and choice.allows(least)) or next(
        possible_sets(choice), None
    ) is not None:
        return None
    for stay in choice.found.maybe:
        if not stay.unnamed:
            raise doubts.unidentified(stay)
    uncounted = use.duel.partial and choice.key == "choose" and not numbers.is_certain(use, choice.spec.get("count"))
    if uncounted or (choice.sizes and not choice.found.complete):
        suppose(use, choice)
        return None
    rule = "activation.possible" if choice.key in ("choose", "result") else _RULES[choice.key]
    if choice.refused:
        return next(iter(choice.refused.values()))
    return conditions.stated(
        use, because("choice.resolution", "too-few", selector=choice.spec, player=use.acting).under(rule)
    )


def suppose(use: Use, choice: Offer) -> None:
    places = {zone for _, zone in choice.found.open_places}
    if choice.spec.get("top") or (places == {"deck"} and choice.spec.keys() <= {"in", "of", "count"}):
        return
    case = {"cost": "can-pay", "target": "has-target"}.get(choice.key, "has-cards")
    fact = under_key(choice.key, case, selector=choice.spec, player=use.acting)
    if choice.spec.get("count") == "all":
        fact = under_key(choice.key, "can-act", uncounted=choice.spec)
    use.suppose(conditions.stated(use, fact))
