"""Conditions, event patterns and descriptions of effects."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.cards.card import Spec
from judge.explain.language import cards, people
from judge.explain.language.templates import (
    Piece,
    Plural,
    Scope,
    article,
    join,
    listed,
    literal,
    noun,
    register,
    say,
    section,
    without,
)


def _worded(scope: Scope, spec: Any, name: str, more: str | None = None) -> str:
    """A mapping whose leading word has its wording in one section, and its other keys in another."""
    piece = Piece(scope, spec if isinstance(spec, Mapping) else {})
    word = piece.head(name)
    return literal(spec) if word is None else piece.rest(piece.word(name, word), more)


@register
def condition(scope: Scope, conditions: Any) -> str:
    each_one = listed(conditions)
    return join(_nested(scope, each, len(each_one) > 1) for each in each_one)


def _nested(scope: Scope, spec: Any, grouped: bool) -> str:
    if isinstance(spec, Mapping) and ("min" in spec or "max" in spec):
        limits = {key: spec[key] for key in ("min", "max") if key in spec}
        spec = {**without(spec, *limits), "bounds": limits}
    text = _worded(scope, spec, "conditions")
    return f"({text})" if grouped and isinstance(spec, Mapping) and ("any" in spec or "all" in spec) else text


@register
def alternatives(scope: Scope, conditions: Any) -> str:
    return join((_nested(scope, each, True) for each in listed(conditions)), "or")


@register
def untrue(scope: Scope, spec: Any) -> str:
    if isinstance(spec, Mapping) and len(spec) == 1 and next(iter(spec)) in section("denied_conditions"):
        return _worded(scope, spec, "denied_conditions")
    return say("untrue", clause=_nested(scope, spec, True))


@register
def presence(scope: Scope, selector: Any, absent: str = "") -> str:
    if not isinstance(selector, Mapping):
        selector = {"among": selector}
    if "among" in selector:
        return _claim(scope, selector, bool(absent))
    holder = selector.get("of")
    if selector.get("in", "field") == "field" and holder not in (None, "either", "both"):
        rest = without(selector, "in", "of")
        found = cards.such(scope, rest) if absent else cards.one(scope, rest)
        return say("controls none" if absent else "controls", player=people.player(scope, holder), cards=found)
    return say(
        "there are none" if absent else "there is", cards=cards.phrase(scope, selector, "bare" if absent else "one")
    )


def _claim(scope: Scope, selector: Spec, absent: bool) -> str:
    subject = people.reference(scope, selector["among"])
    claims = cards.predicates(scope, cards.about(selector))
    if isinstance(subject, Plural):
        return say("none of" if absent else "one of", cards=subject, predicate=join(claims) or say("present"))
    claims = claims or [say("present")]
    return f"{subject} {join(map(cards.deny, claims), 'or') if absent else join(claims)}"


@register
def pattern(scope: Scope, patterns: Any) -> str:
    return join((_worded(scope, each, "events", "event_keys") for each in listed(patterns)), "or")


@register
def past(scope: Scope, patterns: Any) -> str:
    text = pattern(scope, patterns)
    for present, earlier in section("past_tense").items():
        text = text.replace(f" {present} ", f" {earlier} ")
    return text


@register
def activation(scope: Scope, spec: Any) -> str:
    if not isinstance(spec, Mapping):
        return literal(spec)
    what = _source(scope, without(spec, "by"), plural=False, activating=True)
    if "by" in spec:
        return say("activates", player=people.anyone(scope, spec["by"]), effect=what)
    return say("is activated", effect=what)


def _source(scope: Scope, spec: Any, plural: bool, activating: bool = False) -> str:
    if not isinstance(spec, Mapping):
        return literal(spec)
    if spec.keys() == {"any"}:
        return noun(join((_source(scope, each, plural, activating) for each in spec["any"]), "or"), plural)
    piece = Piece(scope, spec)
    adjectives, kind, states = cards.classify(scope, piece.take("is"), False)
    as_card = piece.take("card_activation")
    if as_card:
        form, kind = "card" if activating else "card activation", kind or "spell/trap"
    elif kind == "monster":
        form = "effect"
    elif as_card is not None:
        form = "use"
    elif "card" in spec:
        form = "effect"
    else:
        form = "card or effect" if kind else "anything"
    state = piece.word("source_before", "activated") if "activated" in spec else ""
    words = [state, *adjectives, section("source_kinds").get(kind or "", "")]
    head = piece.fill(section("source_nouns")[form], plural=plural)
    text = " ".join(word for word in (*words, head) if word)
    if states:
        text += " " + say("of a card", predicate=join(states))
    return noun(piece.rest(text if plural else article(text), "sources", plural), plural)


@register
def source(scope: Scope, spec: Any) -> str:
    return _source(scope, spec, False)


@register
def sources(scope: Scope, spec: Any, activating: str = "") -> str:
    return _source(scope, spec, True, bool(activating))


@register
def any_source(scope: Scope, specs: Any) -> str:
    return source(scope, {"any": listed(specs)})


@register
def victims(scope: Scope, spec: Any) -> str:
    if isinstance(spec, Mapping) and isinstance(spec.get("count"), int) and spec["count"] > 1:
        return cards.phrase(scope, {**spec, "count": {"min": spec["count"]}}, "counted")
    return cards.placed(scope, spec)


@register
def moment(scope: Scope, when: Any) -> str:
    """A phase of some turn: "the End Phase", "your 2nd Standby Phase"."""
    if not isinstance(when, Mapping):
        return str(section("timings").get(when, when))
    piece = Piece(scope, when)
    phase = piece.fill("{phase:term phase_names}")
    nth, holder = piece.take("nth", 1), piece.take("whose")
    if nth != 1:
        phase = say("nth", nth=section("ordinals").get(nth, f"{nth}th"), phase=phase)
    if holder in (None, "both", "either"):
        return piece.rest(say("the", noun=phase), "moment_keys")
    return piece.rest(say("owned", whose=people.whose(scope, holder), noun=phase), "moment_keys")
