"""Actions, the conjunctions between them, and statics."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.cards.card import Spec
from judge.explain.language import cards, clauses, people
from judge.explain.language.templates import (
    Piece,
    Plural,
    Scope,
    Singular,
    join,
    listed,
    literal,
    noun,
    register,
    say,
    section,
)


def action(scope: Scope, spec: Any) -> str:
    piece = Piece(scope, spec if isinstance(spec, Mapping) else {})
    if joint := piece.head("joints"):
        return action(scope, spec[joint])
    word = piece.head("verbs")
    if word is None:
        return literal(spec)
    actor = piece.take("player", "opponent" if word == "damage" else "you")
    piece.scope = scope._replace(acting=actor)
    wanted, otherwise, optional = piece.take("if"), piece.take("else"), piece.take("optional")
    if word in section("participles"):
        piece.take("as")
    if word == "give":
        piece.extra["statics"] = statics(scope, spec[word], cards.cards(piece.scope, piece.take("to")))
    text = piece.rest(piece.word("verbs", word), "action_keys")
    if actor != "you":
        text = say("have", player=people.player(scope, actor), action=text)
    if optional:
        text = say("optionally", action=text)
    other: dict[str, Any] = {"other": actions(scope, otherwise)} if otherwise else {}
    if wanted:
        return say("only if", action=text, condition=clauses.condition(scope, wanted), **other)
    return say("otherwise", action=text, **other) if other else text


def after(scope: Scope, spec: Any, word: str = "them") -> Scope:
    """The scope in which `them`, and any name given by `as`, stand for the cards of this action."""
    verb = Piece(scope, spec).head("verbs") if isinstance(spec, Mapping) else None
    if verb not in section("participles"):
        return scope
    objects = spec.get("to") if verb == "give" else spec[verb]
    if verb in ("draw", "detach", "token", "summon"):
        plural = (objects if verb in ("draw", "detach") else spec.get("number", 1)) != 1
    else:
        plural = isinstance(cards.cards(scope, objects), Plural)
    plural |= spec.get("player") == "both"
    text = (_DerivedMany if plural else _DerivedOne)(say("done", plural, participle=section("participles")[verb]))
    known = {key: value for key, value in scope.named.items() if not isinstance(value, _Derived)}
    return scope._replace(named={**scope.named, word: text, spec.get("as", word): text, **known})


class _Derived(str):
    """A name worked out from an earlier action, which a later one may replace; the caller's names stay."""


class _DerivedOne(_Derived, Singular):
    pass


class _DerivedMany(_Derived, Plural):
    pass


@register
def actions(scope: Scope, parts: Any) -> str:
    text = ""
    for part in listed(parts):
        joint = Piece(scope, part).head("joints") if isinstance(part, Mapping) else None
        spec = part[joint] if joint else part
        text += (section("joints")[joint or "also"] if text else "") + action(scope, spec)
        scope = after(scope, spec)
    return text or say("nothing")


@register
def grouped(scope: Scope, parts: Any) -> str:
    """Actions inside another clause, bracketed when there are several so that it is clear where they end."""
    text = actions(scope, parts)
    return f"[{text}]" if len(listed(parts)) > 1 else text


@register
def one_branch(scope: Scope, branches: Any) -> str:
    if len(branches) == 1:
        return grouped(scope, branches[0])
    each = (say("numbered", number=number, action=grouped(scope, parts)) for number, parts in enumerate(branches, 1))
    return say("either", actions=join(each, "or"))


@register
def outcomes(scope: Scope, results: Spec) -> str:
    listing = "; ".join(
        say("outcome", faces=join(str(faces).split("/"), "or"), action=grouped(scope, parts))
        for faces, parts in results.items()
    )
    return f" ({listing})" if listing else ""


@register
def token(scope: Scope, spec: Spec) -> str:
    piece = Piece(scope, spec)
    return piece.rest(piece.fill(section("grammar")["token"]), "token_keys")


def static(scope: Scope, spec: Any, subject: str | None = None) -> str:
    """`subject` is a noun phrase for the cards that the static was given to."""
    words = [key for key in spec if key in section("statics")] if isinstance(spec, Mapping) else []
    if not words:
        return literal(spec)
    piece = Piece(scope, spec)
    if "mark" in words and words[1:]:
        words.remove("mark")  # It is only a note for the card's other effects.
        piece.take("mark")
    if subject is not None:
        piece.take("to")  # A static that was given to cards covers those alone.
    elif "to" in spec:
        subject = cards.every(scope, piece.take("to"))
    if subject is not None and "holder" not in scope.named:
        piece.scope = scope._replace(named={**scope.named, "holder": say("holder", isinstance(subject, Plural))})
    said = [_prohibition(piece, subject) if word == "cannot" else _property(piece, word, subject) for word in words]
    text = _merged(said, piece.extra.get("subject"))
    if subject not in (None, say("it")) and f" {subject} " not in f" {text} ":
        text = say("applied to", text=text, cards=subject)
    return piece.rest(text, "static_keys")


def _property(piece: Piece, word: str, subject: str | None) -> str:
    if subject is None and "{subject}" in str(section("statics")[word]):
        holder = piece.take("player", "both")
        subject = cards.such(piece.scope, {} if holder in ("both", "either") else {"of": holder})
    piece.extra["subject"] = subject
    return piece.word("statics", word)


def _prohibition(piece: Piece, subject: str | None) -> str:
    deeds = listed(piece.take("cannot"))
    spec, scope = piece.spec, piece.scope
    by_player = "player" in spec and all(deed in section("player_deeds") for deed in deeds)
    if by_player:
        holder = piece.take("player")
        subject = people.player(scope, holder)
    elif "player" in spec:
        subject = cards.such(scope, {**piece.take("cards", {}), "of": piece.take("player")}, "monster")
    piece.extra["subject"] = subject = subject or cards.such(scope, {})
    wording = section("player_deeds" if by_player else "deeds")
    texts = [piece.fill(piece.choose(wording.get(deed), None) or literal(deed)) for deed in deeds]
    if by_player and spec["player"] in ("both", "either"):
        return say("neither can", deeds=join(texts, "or"))
    return say("cannot", subject=subject, deeds=join(texts, "or"))


def _merged(texts: list[str], subject: str | None) -> str:
    """Joins clauses, naming their common subject once."""
    if subject and texts and all(text.startswith(f"{subject} ") for text in texts):
        return join([texts[0], *(text.removeprefix(f"{subject} ") for text in texts[1:])])
    return f", {say('and')} ".join(texts)


@register
def statics(scope: Scope, specs: Any, subject: str | None = None) -> str:
    return _merged([static(scope._replace(acting="you"), each, subject) for each in listed(specs)], subject)


@register
def given(scope: Scope, specs: Any) -> str:
    """Statics of the card that the sentence has just named."""
    return statics(scope, specs, noun(say("it"), False))


@register
def until(scope: Scope, word: Any) -> str:
    template = section("durations").get(word)
    return say("until", end=Piece(scope, {}).fill(template) if template else word)


@register
def deed(scope: Scope, word: str) -> str:
    piece = Piece(scope, {})
    return piece.fill(piece.choose(section("player_deeds").get(word) or section("deeds").get(word), None) or word)


@register
def effects_or_any(scope: Scope, spec: Any) -> str:
    return clauses.sources(scope, spec) if spec else say("any effect")
