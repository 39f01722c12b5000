"""Players, the places where they keep cards, and the words that point at particular cards."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.explain.language.templates import (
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


def _name(scope: Scope, word: Any) -> str | None:
    return scope.you if word == "you" else scope.opponent if word == "opponent" else None


@register
def player(scope: Scope, word: Any) -> str:
    if word == "player" and scope.acting in ("you", "opponent"):
        word = scope.acting
    if isinstance(word, Mapping):
        if "controller_of" not in word:
            return literal(word)
        return Singular(say("controller", cards=reference(scope, word["controller_of"])))
    if name := _name(scope, word):
        return Singular(name)
    return noun(section("players").get(word, str(word)), word == "you")


@register
def anyone(scope: Scope, word: Any) -> str:
    """For a test, which one of the two players is enough to meet."""
    return player(scope, "either" if word == "both" else word)


@register
def whose(scope: Scope, word: Any) -> str:
    if word == "player":
        if scope.acting != "you":
            return say("their")
        word = "you"
    return say("your") if word == "you" and not scope.you else say("possessive", owner=anyone(scope, word))


@register
def reference(scope: Scope, word: Any) -> str:
    default = section("references").get(word) or say("named", name=word)
    plural = word in section("grammar")["plural references"] or word not in section("references")
    given = scope.named.get(word)
    if given is None and word in ("that target", "all targets") and "target" in scope.named:
        target = reference(scope, "target")
        return noun(say(word, cards=target), isinstance(target, Plural))
    if given is None:
        return noun(default.replace("{self}", scope.named.get("self", section("references")["self"])), plural)
    if isinstance(given, Singular | Plural):
        return given
    return noun(given, (plural or word == "target") and f" {say('and')} " in given)


@register
def zones(scope: Scope, places: Any) -> str:
    return join((say("the", noun=section("places").get(place, place)) for place in listed(places)), "or")


def controlled(scope: Scope, holder: Any) -> str:
    others_act = holder == "player" and scope.acting not in ("you", "opponent")
    return say("controlled", player=Plural(say("they")) if others_act else anyone(scope, holder))


def whereabouts(scope: Scope, places: Any, holder: Any, own: bool, source: bool = False) -> str:
    """Where cards are. With `own`, a place off the field is the acting player's unless `holder` says otherwise."""
    names, wanted = section("places"), listed(places)
    phrases = []
    if private := [names.get(place, place) for place in wanted if place != "field"]:
        shared = all(place in ("monsters", "spells", "field zone") for place in wanted)
        owner = holder or ("player" if own and not shared else None)
        where = join(private, "or")
        where = say("owned", whose=whose(scope, owner), noun=where) if owner else say("the", noun=where)
        phrases.append(say("from" if source else "among" if wanted == ["banished"] else "in", place=where))
    if "field" in wanted:
        if holder in (None, "either", "both"):
            phrases.append(say("on the field"))
        elif private:
            phrases.append(say("on a field", whose=whose(scope, holder)))
        else:
            phrases.append(controlled(scope, holder))
    return join(phrases, "or")


@register
def place(scope: Scope, places: Any) -> str:
    return whereabouts(scope, places, None, own=False)
