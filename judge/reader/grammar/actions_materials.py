"""Summons with materials or Tributes that an effect makes, or lets its player make right afterwards."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.filters import either
from judge.reader.grammar.resolutions import ACTION, NEXT, STEP
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, listed, merged, placed, places_of, without

_OWN_MONSTERS: Piece = {"is": ["monster"], "of": "you"}
_IN_HAND_OR_ON_FIELD: Piece = {"is": ["monster"], "in": ["hand", "field"], "of": "you"}


def _which(monster: Piece, kind: str) -> Piece:
    words = [word for word in monster.get("is", ()) if word not in (kind, "monster")]
    rest = without(monster, "is") | ({"is": words} if words else {})
    return {"monster": rest} if rest else {}


def _using(cards: Piece | None, must: Any = None, **more: str) -> Piece | None:
    if (using := placed(cards)) is None or not isinstance(using.get("count", 1), int) or "spells" in places_of(using):
        return None
    if isinstance(must, dict):
        # With no place of its own, the material that must be among them may come from any of theirs.
        must = must if "in" in must else {**must, "in": using.get("in", "field"), **given(of=using.get("of"))}
    return {"using": using, **given(including=must), **more}


def _one_of_each(*two: Piece) -> Piece | None:
    if any(each.get("of") != "you" or not isinstance(each.get("in"), str) for each in two):
        return None
    places = list(dict.fromkeys(each["in"] for each in two))
    return _using({"in": places, "of": "you", "is": ["monster"], "any": [*two], "one_each": [*two], "count": 2})


Part("as material").add("as [the|its] [fusion|synchro|link] {material|materials}", True)
Part("must include").add_all(
    {
        ", including <this card there>": lambda card: "self" if card == "self@graveyard" else None,
        ", including this card [you control|on your field]|, including this card on the field": "self",
        ", including {a|an|1|at least 1} <description>": same,
        ", including <names>": lambda names: {"name": names},
        ", including that {monster|target}": "?that",
        ", including <done card>": same,
    }
)
Part("own materials").add(
    "{its|the|} [fusion] {materials|material monsters} [{listed|mentioned} on it] <location>",
    lambda where: {"is": ["monster"], **where},
)
Part("materials in a place").add_all(
    {"<own materials> [<as material>]": lambda cards, _: cards, "<description> [<as material>]": lambda cards, _: cards}
)
Part("fusion way").add_all(
    {
        "using <materials in a place> [<must include>]": _using,
        "using <description> <must include> [,] <as material>": lambda cards, must, _: _using(cards, must),
        "by banishing <materials in a place> [<must include>]": lambda cards, must: _using(
            cards, must, materials_to="banished"
        ),
        "using [only] <n> <description> [<as material>] [<must include>]": lambda n, cards, _, must: _using(
            merged(cards, {"count": n}), must
        ),
        "using only 1 <description> and 1 <description> [<as material>]": lambda one, other, _: _one_of_each(
            one, other
        ),
        # Their order is the player's, so the Deck counts as shuffled.
        "by placing <materials in a place> [<must include> ,] on the bottom of the deck [in any order]": (
            lambda cards, must: _using(cards, must, materials_to="deck")
        ),
        "by shuffling <materials in a place> into the deck [<as material>] [<must include>]": lambda cards, _, must: (
            _using(cards, must, materials_to="deck")
        ),
    }
)


Part("summoned kinds").add_all({"<kinds>": same, "<kind> or 1 <kind>": either})


@ACTION.phrase(
    "fusion summon 1 [more] <summoned kinds> <quality*> from your extra deck [<tail>] [in <position>] [,]"
    " <fusion way> [<but>]"
)
def _fusion_summon(monster: Piece, qualities: list[Piece], tail: Piece | None, *rest: Any) -> Piece | None:
    position, way, rider = rest
    if (wanted := merged(monster, *qualities, tail)) is None:
        return None
    return merged({"summon": "Fusion"}, way, _which(wanted, "Fusion"), given(position=position), rider)


Part("its level").add(
    "its level|the level of the [<names>] [ritual] monster [you [wish to] ritual summon|you are ritual summoning]", True
)
Part("total levels").add_all(
    {
        "exactly equal <its level>|equal <its level>": {"levels": "exactly"},
        "{equal or exceed|are greater than or equal to} <its level>|equal <its level> or more": {"levels": "at least"},
        "exactly equal <n>|equal [exactly] <n>": lambda n: {"levels": "exactly", "level": n},
        "equal <n> or more|equal or exceed <n>": lambda n: {"levels": "at least", "level": n},
    }
)
Part("tributed from").add_all(
    {
        "<description>": same,
        "monsters {from|on} the field or [from|in] your hand": _IN_HAND_OR_ON_FIELD,
    }
)


def _tributing(cards: Piece) -> Piece | None:
    return _using(cards) if cards.get("of") == "you" and set(places_of(cards)) <= {"hand", "field"} else None


def _or_banishing(buried: Piece) -> Piece:
    sources = [{"in": ["hand", "field"]}, {**buried, "in": "graveyard"}]
    using = {"is": ["monster"], "in": ["hand", "field", "graveyard"], "of": "you", "any": sources}
    return {"using": using, "materials_to": "banished"}


Part("spent on a ritual").add_all(
    {
        "<tributed from>": _tributing,
        "monsters from your hand or field [,] and/or banish <kinds> from your gy": _or_banishing,
    }
)
Part("ritual tributes").add_all(
    {
        "<spent on a ritual> [,] whose total {levels|level|level stars} <total levels>": merged,
        "monsters whose total {levels|level|level stars} <total levels>"
        " from {the field or your hand|your hand or field}": lambda levels: {"using": _IN_HAND_OR_ON_FIELD, **levels},
    }
)


def _ritual_summon(monster: Piece | None, way: Piece) -> Piece | None:
    """The engine adds up to the monster's own Level, which a printed number is only when it names the monster."""
    if monster is None or ("level" in way and "name" not in monster):
        return None
    if any("position" in word for word in monster.get("is", ())):
        return None
    monster = without(monster, "of", *(["in"] if monster.get("in") == "hand" else []))
    if not set(listed(monster.get("in"))) <= {"hand", "deck", "graveyard"}:
        return None
    return {"summon": "Ritual", **without(way, "level"), **_which(monster, "Ritual")}


Part("ritual monster").add_all({"<names>": lambda names: {"name": names}, "{any|1|any 1|a|an} <description>": same})
ACTION.add_all(
    {
        "[this card] {is|can be} used to ritual summon <ritual monster> . you must also tribute <ritual tributes>": (
            _ritual_summon
        ),
        "ritual summon 1 <description> [,] by tributing <ritual tributes>": _ritual_summon,
    }
)

ACTION.add(
    "tribute <spent on a ritual> , then ritual summon 1 <description> whose level [exactly] equals the total levels of"
    " those monsters",
    lambda way, monster: _ritual_summon(monster, {**way, "levels": "exactly"}),
)
AFTERWARDS = Part("summon afterwards")
Part("extra kind").add_all({kind.lower(): kind for kind in ("Synchro", "Xyz", "Link")})


def _this_card_and(other: str) -> Piece | None:
    """Only a monster that is said to be the opponent's is used from their field."""
    theirs = other == "?opponent's"
    pair = [{"among": "self", "of": "you"}, {"among": other, "of": "opponent" if theirs else "you"}]
    return None if other in ("self", "?it") else {"using": {"any": pair, "one_each": pair, "count": 2}}


Part("these very monsters").add_all(
    {
        "those [<n>] monsters": lambda n: {"needs_together": n or True},
        "this card [you control] and <referent>|<referent> and this card [you control]": _this_card_and,
    }
)
Part("field materials").add_all(
    {
        "using this card you control [<as material>]|using this card <as material>": lambda _: _using(
            {**_OWN_MONSTERS, "in": "field"}, "self"
        ),
        "using materials you control [<as material>] [<must include>]": lambda _, must: _using(
            {**_OWN_MONSTERS, "in": "field"}, must
        ),
        "using materials including this card you control": _using({**_OWN_MONSTERS, "in": "field"}, "self"),
        "[by] using {only <these very monsters>|<these very monsters> only} [<as material>]": lambda way, _: way,
        "using [only] <description> [only] [<as material>] [<must include>]": lambda cards, _, must: (
            _using(cards, must) if (cards.get("in"), cards.get("of")) == ("field", "you") else None
        ),
    }
)


Part("extra kinds").add_all({"<extra kind>": lambda kind: [kind], "<extra kind> or <extra kind>": lambda *two: [*two]})


@AFTERWARDS.phrase(
    "<extra kinds> summon [1 <summoned kinds> [from your extra deck] [, <exception>]] [[,] <field materials>]"
)
def _extra_summon(kinds: list[str], monster: Piece | None, exception: Piece | None, way: Piece | None) -> Piece:
    wanted = merged(monster, exception) or {}
    summons = [{"summon": kind, **(way or {"using": _OWN_MONSTERS}), **_which(wanted, kind)} for kind in kinds]
    return summons[0] if len(kinds) == 1 else {"one_of": [[each] for each in summons]}


Part("normal way").add_all(
    {
        "normal summon": {},
        "normal summon/set": {"or_set": True},
        "tribute summon": {"tributing": True},
    }
)


@AFTERWARDS.phrase("<normal way> 1 <description> [face-up|in face-up attack position]")
def _normal_summon(way: Piece, cards: Piece) -> Piece | None:
    cards = {"in": "hand", "of": "you", **cards}
    stands = any("position" in word for word in cards.get("is", ()))
    return {"normal_summon": cards, **way} if cards["in"] == "hand" and not stands else None


AFTERWARDS.add("<normal way> this card [from your hand] [face-up]", lambda way: {"normal_summon": "self@hand", **way})
AFTERWARDS.add(
    "<normal way> {it|that monster} [in face-up attack position]", lambda way: {"normal_summon": "?that", **way}
)
AFTERWARDS.add("<normal way> <done card>", lambda way, card: {"normal_summon": card, **way})
ACTION.add("<normal way> 1 <description> {, as an additional normal summon|face-up}", _normal_summon)
NEXT.add(
    ", then [=you can] <normal way> 1 <description>",
    lambda may, way, cards: (action := _normal_summon(way, cards)) and {"then": action | given(optional=may)},
)
STEP.add(
    "immediately after this {effect|card} resolves [,] [=you can] <summon afterwards>",
    lambda optional, action: action | given(optional=optional),
)
