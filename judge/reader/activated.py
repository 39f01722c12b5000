"""Reads one activated effect, `CONDITION: COST AND TARGETS; RESOLUTION`, keeping whatever part of it is certain."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from judge.cards.card import Card
from judge.patterns import any_case, regex
from judge.reader import guesses, own_ways
from judge.reader.binding import Binder
from judge.reader.ellipses import read_lead_in
from judge.reader.grammar.durations import spread
from judge.reader.kinds import about_leaving, sees_departures, timing_of
from judge.reader.marks import YOU_CAN, printed_parts
from judge.reader.phrases import Failure, UnreadError, read
from judge.reader.specs import (
    Piece,
    action_of,
    events_of,
    given,
    has_key,
    listed,
    merged,
    points_back,
    single,
    subject_of,
    without,
)
from judge.reader.tokens import cut, has_mark, imperative, normalised

_OFFERED = regex(r"(.*), you can((?: \((?:Quick Effect|except during the Damage Step)\))?)")
_SAID_QUICK = regex(r"([^:]*): (.*?)\.? \([Tt]his is a Quick Effect\.?\)\.?")
_COMMA_FOR_COLON = regex(
    r"((?:Once|During|When this card) [^:;]*?), ((?:you can [^:;]*)?activate 1 of [^:;]*[:;]?)"
    r"|(Once per turn(?:, during your Main Phase)?), (you can [^:;]*; [^:]*)"
)
_ACTIVATE_IF = regex(r"Activate (?:this card(?: only)?|only) ((?:if|when|while) [^:;]*)[:;] ([^:;]*)")
_ONLY_IF = regex(r"Activate only (if .*)\.")
_ACTIVATE_BY = regex(r"(?:^|(?<=: ))Activate (?:this card )?by (\w+)ing ")
_EACH_TIME = regex(r"^Each time|^(?!Once).*, each time")
_OPTIONS = any_case(
    r"activate 1 of (these|the following) effects( \(but [^()]*\)|, but you can only use [^;:]*)?[.;:]?$"
)
_LIMITS_EFFECTS = regex(r"of the following effects of|only use (this|each) effect of")
_ANSWERS = {"activation": "activated", "effect": "activated", "summon": "would_summon"}


class Draft:
    """An effect being read. `spec` is its piece of the effect language."""

    def __init__(self, card: Card, failures: list[Failure], spec: Piece | None = None) -> None:
        self.card, self.failures = card, failures
        self.spec: Piece = spec or {}
        self.binder = Binder(card, [])
        self.awaits_options = False

    @property
    def words(self) -> str:
        """All that has been quoted of the card's text."""
        return " ".join(self.spec.get("text", {}).values())

    def mark_unread(self, sentence: str, *parts: str) -> None:
        self.spec.setdefault("unread", sentence)
        self.spec["unread_in"] = list(dict.fromkeys([*self.spec.get("unread_in", ()), *parts]))

    @contextmanager
    def reading(self, sentence: str, part: str) -> Iterator[None]:
        try:
            yield
        except UnreadError as error:
            self.failures.append(error.failure)
            self.mark_unread(sentence, part)

    def quote(self, key: str, words: str) -> None:
        text = self.spec.setdefault("text", {})
        text[key] = f"{text[key]} {words}" if key in text else words

    def add(self, keys: Piece) -> None:
        for key, values in keys.items():
            self.spec[key] = listed(self.spec.get(key)) + values

    def go_on(self, steps: list[Piece]) -> None:
        """Adds to the resolution."""
        if steps and "amends" in steps[0]:
            self.binder.amend(steps[0]["amends"])
            return
        if (timed := spread(steps)) is None:
            raise UnreadError("duration", "how far it reaches")
        bound = [self.binder.step(step) for step in timed]
        self.add(given(do=bound or None))

    def pay(self, paying: Piece) -> None:
        self.spec |= given(declare=paying.get("declare"))
        paying = _settle_other(paying, self.spec)
        costs = [self.binder.cost(action) for action in paying.get("cost", ())]
        targets = [self._as_described(each) for each in self.binder.targets(paying.get("target", []))]
        self.add(given(cost=costs or None, target=targets or None, if_=paying.get("if"), limit=paying.get("limit")))

    def _as_described(self, target: Piece) -> Piece:
        """To "target that monster" asks of it what the condition asked."""
        if target.get("among") != "those cards":
            return target
        events = events_of(self.spec)
        subjects = [subject_of(event) for event in events]
        places = {place for each in events for place in listed(each.get("to", "graveyard" if "sent" in each else ""))}
        if places == {"graveyard"}:
            return {**target, "in": "graveyard"}
        if all("destroyed" in each or "banished" in each for each in events):
            return {**target, "in": ["graveyard", "banished"]}
        if len(subjects) != 1 or "summoned" not in events[0]:
            raise UnreadError("back-reference", "a target that has moved")
        return merged(target, subjects[0] if isinstance(subjects[0], dict) else {}, {"is": ["face-up"]}) or target


def _settle_other(paying: Piece, spec: Piece) -> Piece:
    """ "Other" means other than this card, where nothing else that was spoken of could be picked."""
    events = events_of(spec)
    subjects = [subject_of(event) for event in events]
    theirs = all(
        event.get("by") == "opponent" or (isinstance(each, dict) and "opponent" in (each.get("by"), each.get("of")))
        for event, each in zip(events, subjects, strict=True)
    )
    costs = paying.get("cost", [])
    off_field = all("discard" in each or "detach" in each or "pay_lp" in each for each in costs)

    def settled(cards: Any) -> Any:
        is_plain = isinstance(cards, dict) and cards.get("except") == "?other"
        return (
            {**cards, "except": "self"} if is_plain and (not events or (theirs and cards.get("of") == "you")) else cards
        )

    first = [{key: settled(value) for key, value in each.items()} for each in costs[:1]] if events else costs[:1]
    targets = paying.get("target", [])
    if len(targets) == 1 and off_field and "in" not in targets[0] and (costs or events):
        targets = [settled(targets[0])]
    return {**paying, "cost": first + costs[1:], "target": targets}


def is_marked(sentence: str) -> bool:
    """Whether the sentence has the punctuation of an activated effect."""
    return has_mark(sentence) or bool(_OPTIONS.search(sentence))


def activates_card(sentence: str) -> bool:
    return (
        _summons_as_a_monster(sentence)
        or sentence.startswith(("When this card is activated:", "When you activate this card:"))
        or bool(_ACTIVATE_BY.search(sentence) or _ACTIVATE_IF.fullmatch(sentence))
    )


def _summons_as_a_monster(words: str) -> bool:
    return words.startswith("Special Summon this card") and " Monster (" in words


def opens_with_activation(card: Card, sentence: str) -> bool:
    """Whether a card that stays on the field begins by Summoning or equipping, which only its activation can do."""
    before = sentence.partition("Special Summon")[0]
    if not normalised(card.text, card.name).startswith(sentence) or re.search(r"\b[Yy]ou can\b|per turn", before):
        return False
    lead_in, rest = cut(sentence, ":")
    if card.kind == "trap" and _summons_as_a_monster(rest):
        return True
    begins = card.kind == "trap" or "Equip" in card.types
    return begins and not lead_in and bool(re.search(r"; (Special Summon|equip this card)", rest))


def _at_the_colon(sentence: str, card_activation: bool) -> tuple[str, str]:
    """The lead-in and the rest, once rarer wordings have been given the usual punctuation."""
    words = _ACTIVATE_BY.sub(lambda verb: imperative(verb[1]).title() + " ", sentence)
    if words != sentence and not cut(words, ";")[0]:
        words = words.removesuffix(".") + ";"
    if card_activation and (only := _ACTIVATE_IF.fullmatch(words)):
        words = f"{only[1]}: {only[2]}"
    if quick := _SAID_QUICK.fullmatch(words):
        words = f"{quick[1]} (Quick Effect): {quick[2]}."
    if parts := _COMMA_FOR_COLON.fullmatch(words):
        words = ": ".join(filter(None, parts.groups()))
    lead_in, rest = cut(words.removesuffix(":") if _OPTIONS.search(words) else words, ":")
    if offered := _OFFERED.fullmatch(lead_in):
        return offered[1] + offered[2], f"You can {rest}"
    return lead_in, rest


def read_effect(card: Card, sentence: str, failures: list[Failure], card_activation: bool) -> Draft:
    draft = Draft(card, failures)
    lead_in, rest = _at_the_colon(sentence, card_activation)
    optional = bool(YOU_CAN.match(rest))
    draft.awaits_options = bool(_OPTIONS.search(rest))
    costs, resolution = ("", "") if draft.awaits_options else cut(rest, ";")
    if optional and costs:
        costs = YOU_CAN.sub("", costs)
    elif optional and not card_activation:
        resolution = YOU_CAN.sub("", resolution)
    for key, words in printed_parts(lead_in, costs, rest if draft.awaits_options else resolution).items():
        draft.quote(key, words)

    with draft.reading(sentence, "condition"):
        # An effect that is only a cost and a resolution is used at will, with or without "You can".
        at_will = bool(costs) and not lead_in and (card.kind == "monster" or bool(_LIMITS_EFFECTS.search(card.text)))
        _read_timing(draft, sentence, lead_in, optional or at_will, card_activation)
    if "unread" in draft.spec:
        draft.spec |= guesses.timing(card, lead_in, optional, card_activation)
    with draft.reading(sentence, "cost"):
        if draft.awaits_options:
            header = read(rest, "options header")
            draft.pay(header)
            draft.add(given(do=header.get("do")))
        elif costs and costs.lower() != "activate this effect":
            draft.pay(read(costs, "costs"))
            if optional and card_activation and guesses.stays_on_field(card):
                _make_optional(draft.spec)
    with draft.reading(sentence, "resolution"):
        steps = read(resolution, "resolution") if resolution else []
        if "unread" not in draft.spec or not points_back(steps):
            draft.go_on(steps)
        else:
            draft.mark_unread(sentence, "resolution")
    with draft.reading(sentence, "condition"):
        _locate(draft, sentence)
        _check_answers(draft.spec)
    return draft


def _read_timing(draft: Draft, sentence: str, lead_in: str, optional: bool, card_activation: bool) -> None:
    card, frame = draft.card, read_lead_in(lead_in)
    if word := frame.get("this_way"):
        frame = own_ways.summoned_so(frame, word, own_ways.way_before(card, sentence))
    keys = timing_of(card, frame, optional, card_activation)
    if keys["kind"] == "trigger" and _EACH_TIME.search(lead_in) and not keys.keys() & {"optional", "limit"}:
        keys["each"] = True
    draft.spec |= Binder(card, []).plain(keys)
    draft.binder = Binder(card, frame.get("about", []), events_of(frame))
    draft.binder.moment = frame.get("moment")


def read_option(draft: Draft, sentences: list[str]) -> None:
    """Reads one bullet as an alternative of the effect."""
    whole = " ".join(sentences)
    option = Draft(draft.card, draft.failures)
    option.binder = draft.binder.for_an_option()
    draft.quote("resolution", f"● {whole}")
    with draft.reading(whole, "cost"):
        if sentences[1:] and (only := _ONLY_IF.fullmatch(sentences[0])):
            sentences = [f"{only[1]}: {sentences[1]}", *sentences[2:]]
        lead_in, rest = cut(sentences[0], ":")
        frame = read_lead_in(lead_in)
        if not frame.keys() <= {"if", "phase", "whose"} or frame.get("phase") in ("draw", "standby", "end"):
            raise UnreadError("options", "an option with a timing")
        option.spec |= option.binder.plain(without(timing_of(draft.card, frame, False, True), "kind"))
        costs, resolution = cut(rest, ";")
        if costs:
            option.pay(read(YOU_CAN.sub("", costs), "costs"))
        if "target" in option.spec and "target" in draft.spec:
            raise UnreadError("options", "targets both before and in an option")
        for each in (resolution, *sentences[1:]):
            option.go_on(read(each, "resolution"))
        elsewhere = any(places != listed(draft.spec.get("from", "field")) for places in option.binder.places)
        if elsewhere or "declare" in option.spec:
            raise UnreadError("options", "an option with a place")
        _check_answers({**draft.spec, **option.spec})
    draft.spec.setdefault("options", []).append(option.spec)


def _make_optional(activation: Piece) -> None:
    """The engine takes a step that names no card to go without the effect."""
    if "target" not in activation and has_key(activation.get("cost"), "pay_lp", "remove_counters"):
        raise UnreadError("costs", "an optional cost that no step can name")
    activation["optional"] = True


def _locate(draft: Draft, sentence: str) -> None:
    """Sets where the effect is used from."""
    spec, events = draft.spec, events_of(draft.spec)
    if spec["kind"] == "activation":
        if any(places != ["field"] for places in draft.binder.places):
            raise UnreadError("kind", "not the card's activation")
        return
    if "unread" in spec and "from" not in spec and not draft.binder.places:
        if set(spec["unread_in"]) != {"resolution"} or not about_leaving(events):
            spec["from"] = guesses.places(draft.card, sentence)
        return
    if "from" not in spec and draft.binder.places:
        spec["from"] = single(draft.binder.places[0])
    in_hand = bool(draft.binder.places) and set(draft.binder.places[0]) == {"hand"}
    if in_hand and about_leaving(events) and not has_key(events, "added", "drawn"):
        raise UnreadError("kind", "used from two places")
    if spec.get("mandatory") and spec.get("from", "field") != "field":
        raise UnreadError("kind", "a mandatory Quick Effect off the field")
    if "deck" in listed(spec.get("from")) or "extra" in listed(spec.get("from")):
        raise UnreadError("kind", "used from a Deck")
    if "from" in spec or about_leaving(events):
        return
    leaves_first = any("self" in listed(subject_of(cost)) for cost in spec.get("cost", ()))
    summons_itself = any(action_of(step).get("special_summon") == "self" for step in spec.get("do", ()))
    if (summons_itself and not leaves_first) or not (
        guesses.stays_on_field(draft.card) or guesses.equips_itself(draft.card)
    ):
        spec["from"] = guesses.ANYWHERE
        raise UnreadError("kind", "no place to be used from")
    if sees_departures(events):
        # Otherwise the engine would let the card answer its own departure, from wherever it lands.
        spec["from"] = "field"


def _check_answers(spec: Piece) -> None:
    """A negation must directly answer what it negates."""
    for step in spec.get("do", ()):
        event = _ANSWERS.get(action_of(step).get("negate", ""))
        if event and (spec.get("kind") not in ("quick", "activation") or not has_key(spec.get("when"), event)):
            raise UnreadError("kind", "a negation with nothing to answer")
