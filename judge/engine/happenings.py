"""What has happened in the game, as effects see it, and the patterns that `when` and `after` match against it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from judge.cards.card import Spec, listed
from judge.engine import conditions, doubts, references, selectors, sources, statics, traits
from judge.engine.board import FIELD, Stay
from judge.engine.use import Use
from judge.memo import per_object

if TYPE_CHECKING:
    from judge.engine.duel import Duel
    from judge.engine.statics import Applied


class Happening:
    group = time = turn = 0
    phase = old_position = ""
    direct = silent_flip = False
    undone = False
    """An activation that was negated, and so never took place."""
    purpose: tuple[str, Stay] | None = None
    """The kind of Summon that the card was spent on, and the monster."""

    def __init__(
        self,
        kind: str,
        card: Stay | None = None,
        before: Stay | None = None,
        player: str | None = None,
        how: Iterable[str] = (),
        cause: str = "",
        source: Use | None = None,
        dealer: Stay | None = None,
        amount: int = 0,
        victim: str | None = None,
    ) -> None:
        self.kind = kind
        self.card: Stay | None = card
        self.before = before
        self.player = player
        """Who did it, or whose card did."""
        self.how = frozenset(how)
        self.cause = cause
        self.source = source
        self.dealer = dealer
        """The monster that dealt the damage or destroyed the card in battle."""
        self.amount = amount
        self.victim = victim
        self.unresolved = before is not None and before.activating
        """The card left while its own activation was waiting to resolve."""

    @property
    def from_zone(self) -> str:
        return "" if self.before is None or self.before.never_arrived else self.before.zone

    @property
    def to_zone(self) -> str:
        return self.card.zone if self.card else ""

    @property
    def left_field(self) -> bool:
        return self.kind == "moved" and self.from_zone in FIELD and not (self.card and self.card.on_field)


def _moved(how: str) -> Callable[[Happening], bool]:
    return lambda happening: how in happening.how


def _arrived(*zones: str) -> Callable[[Happening], bool]:
    return lambda happening: happening.to_zone in zones


MOVES: dict[str, Callable[[Happening], bool]] = {
    "sent": lambda happening: happening.to_zone == "graveyard" and happening.from_zone != "banished",
    "destroyed": _moved("destroy"),
    "discarded": _moved("discard"),
    "tributed": _moved("tribute"),
    "drawn": _moved("draw"),
    "detached": _moved("detach"),
    "used_as_material": _moved("material"),
    "banished": _arrived("banished"),
    "added": _arrived("hand"),
    "returned_to_deck": _arrived("deck", "extra"),
    "left_field": lambda happening: happening.left_field,
    "moved": lambda happening: True,
    "set": lambda happening: bool(happening.card and happening.card.on_field and happening.card.position == "set"),
}
"""The words for a happening of the kind `moved`. Every other word is a kind of its own."""
CARD_EVENTS = frozenset(
    (*MOVES, "summoned", "would_summon", "flipped", "position_changed", "attack", "attacked", "battled",
     "equipped", "counter_placed", "control_changed", "zone_changed")
)  # fmt: skip
DEPARTURES = ("sent", "destroyed", "discarded", "tributed", "used_as_material", "banished", "left_field")
LINK_EVENTS = ("activated", "resolved", "negated")
PLAYER_EVENTS = ("damaged", "gained_lp")
MOMENTS = ("battle", "phase_ends")
_PRINTED = frozenset({"is", "name", "archetype", "level", "rank", "rating", "atk", "def", "owned_by"})
EVENT_WORDS = frozenset((*CARD_EVENTS, *LINK_EVENTS, *PLAYER_EVENTS, *MOMENTS))


def word_of(pattern: Spec) -> str:
    for key in pattern:
        if key in EVENT_WORDS:
            return key
    raise KeyError(pattern)


def kind_of(pattern: Spec) -> str:
    """The one kind of happening that could match."""
    word = word_of(pattern)
    return "moved" if word in MOVES else word


def _about(use: Use, pattern: Spec, word: str, happening: Happening) -> bool:
    """Whether the happening is about such a card. One that left the field is judged as it was there."""
    subject = pattern[word]
    if subject == "any":
        return True
    if isinstance(subject, str):
        return _is_one_of(use, subject, happening)
    for key in ("among", "except"):
        if key in subject and _is_one_of(use, subject[key], happening) != (key == "among"):
            return False
    judged = happening.before if happening.left_field else happening.card or happening.before
    if judged is None:
        return False
    peek, description = happening.kind == "moved", _description(subject)
    if peek and "among" not in subject and (arrived := happening.card):
        if word == "banished" and arrived.position == "set" and description.keys() - {"of", "owned_by"}:
            return False
        if word in ("sent", "banished") and "from" not in pattern and _asks_only_its_face(description):
            judged = arrived
        elif happening.left_field and word in ("destroyed", "left_field") and "to" not in pattern:
            peek = "from" not in pattern  # "A Fiend monster you control" is one that was seen to be a Fiend.
        elif arrived.card.kind == "trap" and "monster" in listed(description.get("is")) and word != "tributed":
            return False
    fit = selectors.fits(use, description, judged, peek)
    return bool(fit) or (fit is None and use.duel.partial)


@per_object
def _asks_only_its_face(description: Spec) -> bool:
    words = (word.removeprefix("non-") for word in listed(description.get("is")))
    return description.keys() <= _PRINTED and not any(word in traits.STATES for word in words)


def _is_one_of(use: Use, word: str, happening: Happening) -> bool:
    stays = references.as_they_were(use, word)
    return happening.card in stays or happening.before in stays


@per_object
def _description(subject: Spec) -> Spec:
    return {key: value for key, value in subject.items() if key not in ("among", "except")}


def _lost_monster(use: Use, patterns: Any, happening: Happening) -> bool:
    host = happening.before.host if happening.before and happening.cause == "lost monster" else None
    departures = [each for each in use.duel.history if host and each.kind == "moved" and each.before is host]
    return bool(matching(use, patterns, departures))


def _summon_stood(happening: Happening) -> str | None:
    """The kind of Summon that the card was spent on. It was material for none if the Summon was negated."""
    if happening.purpose is None:
        return None
    way, monster = happening.purpose
    return None if monster.next and monster.next.never_arrived else way


def _simultaneous(use: Use, happening: Happening) -> list[Happening]:
    moment = happening.time, happening.kind
    return [each for each in use.duel.history if (each.time, each.kind) == moment] or [happening]


QUALIFIERS: dict[str, Callable[[Use, Any, Happening], bool]] = {
    "from": lambda use, places, happening: happening.from_zone in selectors.zones_of(places),
    "to": lambda use, places, happening: happening.to_zone in selectors.zones_of(places),
    "by": lambda use, word, happening: happening.player in references.players(use, word),
    "how": lambda use, ways, happening: not happening.how.isdisjoint(listed(ways)),
    "cause": lambda use, causes, happening: happening.cause in listed(causes),
    "for_summon": lambda use, ways, happening: _summon_stood(happening) in listed(ways),
    "for_monster": lambda use, spec, happening: (
        happening.purpose is not None and bool(selectors.fits(use, spec, happening.purpose[1], peek=True))
    ),
    "onto": lambda use, cards, happening: bool(
        happening.card and happening.card.host and selectors.describes(use, cards, happening.card.host)
    ),
    "now": lambda use, spec, happening: bool(happening.card and selectors.fits(use, spec, happening.card, peek=True)),
    "amount": lambda use, bounds, happening: selectors.within(use, bounds, happening.amount),
    "detached_from": lambda use, cards, happening: bool(
        happening.before and happening.before.host and selectors.describes(use, cards, happening.before.host)
    ),
    "witnessed": lambda use, _, happening: use.source.on_field and use.source.since < happening.time,
    "provided": lambda use, wanted, happening: conditions.all_hold(use, wanted) is not False,
    "what": lambda use, word, happening: word in happening.how,
    "counter": lambda use, name, happening: name in happening.how,
    "excavated": lambda use, wanted, happening: (
        happening.source is not None and happening.before in happening.source.named.get("excavated", ())
    ),
    "alone": lambda use, wanted, happening: len(_simultaneous(use, happening)) == 1,
    "at_once": lambda use, bounds, happening: True,  # It needs the whole pattern: see `matches`.
    "from_position": lambda use, positions, happening: happening.old_position in listed(positions),
    "lost_monster": _lost_monster,
    "but_not": lambda use, patterns, happening: not matching(use, patterns, [happening]),
    "direct": lambda use, wanted, happening: happening.direct == wanted,
    "in_phase": lambda use, wanted, happening: conditions.in_phase(happening.phase, wanted),
    "was": lambda use, face, happening: (
        happening.before is not None and happening.before.face_up == (face == "face-up")
    ),
    "dealt_by": lambda use, spec, happening: (
        happening.dealer is not None and selectors.describes(use, spec, happening.dealer, anywhere=True)
    ),
    "source": lambda use, spec, happening: happening.source is not None and sources.fits(use, spec, happening.source),
}


@per_object
def _parsed(pattern: Spec) -> tuple[str, str, list[str]]:
    return kind_of(pattern), word_of(pattern), [key for key in QUALIFIERS if key in pattern]


def _is_about_subject(use: Use, pattern: Spec, word: str, happening: Happening) -> bool:
    if word == "left_field" and happening.to_zone == "materials" and happening.card is not use.source:
        return False  # The material's own trigger is refused later, with its reason.
    if word == "left_field" and happening.unresolved and happening.card is use.source:
        return False  # It was never in force. Its effect for being destroyed does work.
    if word in CARD_EVENTS:
        return (word not in MOVES or MOVES[word](happening)) and _about(use, pattern, word, happening)
    subject = pattern[word]
    if word in LINK_EVENTS:
        return happening.source is not None and not happening.undone and sources.fits(use, subject, happening.source)
    if word in PLAYER_EVENTS:
        return happening.victim in references.players(use, subject)
    return subject in happening.how


def matches(use: Use, pattern: Spec, happening: Happening) -> bool:
    kind, word, qualifiers = _parsed(pattern)
    if happening.kind != kind or not _is_about_subject(use, pattern, word, happening):
        return False
    if "at_once" in pattern:
        alike = {key: value for key, value in pattern.items() if key != "at_once"}
        if not selectors.within(use, pattern["at_once"], len(matching(use, alike, _simultaneous(use, happening)))):
            return False
    if word == "banished" and qualifiers == ["cause"] and "banish" not in happening.how:
        # What sends a card there in place of the Graveyard is an effect, whatever moved the card.
        return "effect" in listed(pattern["cause"]) or happening.cause in listed(pattern["cause"])
    return not qualifiers or all(QUALIFIERS[key](use, pattern[key], happening) for key in qualifiers)


def matching(use: Use, patterns: Any, happenings: Iterable[Happening]) -> list[Happening]:
    found, wanted = [], listed(patterns)
    for happening in happenings if wanted else ():
        for pattern in wanted:
            if matches(use, pattern, happening):
                found.append(happening)
                break
    return found


def past_unknown(use: Use, pattern: Spec) -> bool:
    """Whether a partial board leaves it open that this happened earlier in the turn."""
    word = word_of(pattern)
    doer = pattern[word].get("by") if word == "activated" else pattern.get("by")
    key = "used" if word == "activated" else "other"
    if word == "summoned" and pattern[word] == "any" and "from" not in pattern:
        key = "special_summons" if pattern.get("how") == "special" else "summons"
    return any(key in use.duel.sides[player].unknown_past for player in references.players(use, doer or "both"))


def watchers(duel: Duel) -> list[Applied]:
    """The effects that react at once, without a chain. Take them before a move, which may end them."""
    return statics.in_force(duel, "each_time")


def _began_before(applied: Applied, happening: Happening) -> bool:
    """A card that counts links as they resolve must have been there when they were activated."""
    activation = happening.source.activation if happening.kind == "resolved" and happening.source else None
    return applied.continuous and activation is not None and activation.time < applied.since


def announce(duel: Duel, happenings: list[Happening], watching: list[Applied] | None = None) -> None:
    time = duel.tick()
    for happening in happenings:
        happening.group, happening.time, happening.turn, happening.phase = duel.group, time, duel.turn, duel.phase
    duel.history += happenings
    duel.waiting += happenings
    if duel.dormant:
        doubts.wake(duel)
    for applied in watchers(duel) if watching is None else watching:
        applied.use.holder = applied.card
        seen = matching(applied.use, applied.spec["each_time"], happenings)
        if seen and (seen := [each for each in seen if not _began_before(applied, each)]):
            reaction = applied.use.offshoot()
            reaction.happenings = seen
            if conditions.all_hold(reaction, applied.spec.get("if")):
                duel.reactions.append((applied, reaction))
