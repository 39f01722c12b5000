"""Whole effects, and what a card's entry says outside its effects."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.cards.card import TRIGGER_KINDS, Spec
from judge.explain.language import cards, clauses, doings
from judge.explain.language.templates import Piece, Plural, Scope, join, listed, noun, register, say, section

_NO_MAXIMUM = 999


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", '."')) else ".")


def occasion(piece: Piece) -> str:
    """When the effect applies, with its condition."""
    events = [piece.word("occasions", key) for key in ("when", "after", "during") if key in piece.spec]
    if piece.spec.get("kind") == "flip":
        events.insert(0, say("flipped", card=cards.one(piece.scope, "self")))
    text = join(events, "or")
    if wanted := piece.take("if"):
        lead = "while" if piece.spec.get("kind") == "continuous" else "provided that" if text else "if"
        text += (", " if text else "") + say(lead, condition=clauses.condition(piece.scope, wanted))
    return text


def _with_names(scope: Scope, spec: Spec) -> Scope:
    if targets := spec.get("target"):
        plural = isinstance(cards.cards(scope, targets), Plural)
        scope = scope._replace(named={"target": noun(say("target", plural), plural), **scope.named})
    costs = listed(spec.get("cost"))
    return doings.after(scope, costs[0], "paid") if len(costs) == 1 else scope


def _body(piece: Piece) -> list[str]:
    """What is done on activation, and then on resolution."""
    first = join(piece.word("steps", key) for key in ("cost", "declare", "target") if key in piece.spec)
    piece.scope = _with_names(piece.scope, piece.spec)
    steps = [first] if first else []
    if piece.take("do"):
        steps.append(piece.word("steps", "do"))
    return steps


def _main(piece: Piece) -> list[str]:
    kind, lead, unread = piece.take("kind"), occasion(piece), piece.spec.get("unread")
    if kind == "continuous":
        steps = [doings.static(piece.scope, each) for each in listed(piece.take("apply"))]
        steps = ["; ".join(steps)] if lead and steps else steps
    elif kind in section("kind_steps"):
        piece.said.add("optional")
        form = section("kind_steps")[kind]
        template = piece.choose(form, bool(piece.spec.get("optional")))
        steps = [piece.fill(template)] if template and not unread else []
    else:
        steps = _body(piece)
        if len(steps) == 2:
            steps[1] = say("on resolution", action=steps[1])
        if kind in TRIGGER_KINDS:
            lead = say("unread occasion") if unread and not lead else lead
            lead = (lead + say("may" if piece.take("optional") else "must")).strip()
    if not steps:
        steps = [say("choose option" if "options" in piece.spec else "unread" if unread else "no action")]
        unread = unread and "options" in piece.spec
    elif "options" in piece.spec:
        steps.append(say("choose option"))
    if unread:
        steps.append(say("partly unread"))
    return [say("lead", lead=lead, text=steps[0]) if lead else steps[0], *steps[1:]]


def effect(scope: Scope, spec: Spec) -> str:
    piece = Piece(scope, spec)
    sentences = _main(piece)
    for number, option in enumerate(listed(piece.take("options")), 1):
        sentences.append(say("option", number=number, text=effect(piece.scope, option)))
    if "times" in spec and "limit" in spec:
        sentences.append(piece.fill(section("grammar")["limit times"]))
    return " ".join(map(_sentence, [*sentences, *_notes(piece, "effect_keys")]))


def _notes(piece: Piece, name: str) -> Iterator[str]:
    for key in [*section(name), *piece.spec]:
        if key in piece.spec and key not in piece.said and (text := piece.word(name, key)):
            yield text


def card_notes(scope: Scope, behaviour: Spec) -> list[str]:
    piece = Piece(scope, behaviour)
    piece.said.update(("effects", "errata", "materials"))
    return [_sentence(note) for note in _notes(piece, "card_keys")]


@register
def costs(scope: Scope, parts: Any) -> str:
    return join(doings.action(scope, part) for part in listed(parts))


@register
def limits(scope: Scope, words: Any) -> str:
    return join(section("limits").get(word, word) for word in listed(words))


@register
def inner(scope: Scope, spec: Spec, name: str) -> str:
    """A mapping of its own, worded by a template of the `grammar` section."""
    piece = Piece(scope, spec)
    return piece.rest(piece.fill(section("grammar")[name]))


@register
def further_materials(scope: Scope, specs: list[Spec]) -> str:
    return " ".join(inner(scope, each, "further materials") for each in specs)


@register
def gained(scope: Scope, specs: list[Spec]) -> str:
    return " ".join(effect(scope, each) for each in specs).removesuffix(".")


@register
def capacity(scope: Scope, holds: Spec) -> str:
    """The largest maximum that the language allows stands for none."""
    return join(
        say("capacity" if most < _NO_MAXIMUM else "any capacity", most != 1, most=most, counter=counter)
        for counter, most in holds.items()
    )
