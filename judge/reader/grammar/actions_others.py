"""Moves and Summons that the opponent, or each player, makes with their own cards."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.resolutions import ACTION, STEP
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged, nested, placed, single, without

Part("other player").add_all(
    {
        "your opponent": "opponent",
        "each player|both players": "both",
        "{they|them}": "?they",
        "the turn player": "turn player",
        "the summoning player": "?summoner",
        "<possessor> controller|the controller of <referent>": lambda cards: {"controller_of": cards},
    }
)
Part("their place").add_all(
    {
        "{from|in|on} {their|his/her} [own] <zones>": lambda zones: {"in": single(zones), "of": "player"},
        "{from|in} their hands": {"in": "hand", "of": "player"},
        "{from|in} their hand or their field": {"in": ["hand", "field"], "of": "player"},
        "they control": {"in": "field", "of": "player"},
    }
)


def _theirs(count: Piece, random: bool | None, kind: Piece, where: Piece, tails: list[Piece]) -> Piece | None:
    return placed(merged(count, kind, where, given(random=random), *tails))


Part("cards of theirs").add_all(
    {
        "<quantity> [=random] <sort> <their place> <tail*>": _theirs,
        "the top card of their deck": {"in": "deck", "of": "player", "top": True},
        "<quantity> of their banished <sort>": lambda count, kind: merged(
            count, kind, {"in": "banished", "of": "player"}
        ),
        "{as many|any|all} <sort> [as possible] <their place>": lambda kind, where: placed(
            merged({"count": "all"}, kind, where)
        ),
        "<sort> <their place> [,] <closing>": lambda kind, where, count: (
            placed(merged(kind, where, count)) if "count" in count else None
        ),
        "the top <n> cards {of|from} their {deck|decks}|<n> cards from the top of their deck": lambda n: {
            "in": "deck",
            "of": "player",
            "top": True,
            "count": n,
        },
        "their entire hand": {"in": "hand", "of": "player", "count": "all"},
    }
)


def _summon(cards: Piece, arrivals: list[Piece], rider: Piece | None) -> Piece | None:
    arrivals = [each for each in arrivals if each != {"side": "?their"}]
    if any(each.keys() - {"position", "ignoring_conditions"} for each in arrivals):
        return None
    stands = any("position" in word for word in cards.get("is", ()))
    return None if stands else merged({"special_summon": cards}, *arrivals, rider)


def _set(cards: Piece | None) -> Piece | None:
    return {"set": cards} if cards and {"spell", "trap", "spell/trap"} & set(cards.get("is", ())) else None


Part("their deed").add_all(
    {
        "{send|sends} <cards of theirs> to the gy": lambda cards: {"send": cards, "makes_player": True},
        "{banish|banishes} <cards of theirs> [=face-down|, face-down]": lambda cards, down: {
            "banish": cards,
            "makes_player": True,
            **given(face_down=down),
        },
        "{tribute|tributes} <cards of theirs>": lambda cards: {"tribute": cards, "makes_player": True},
        "{shuffle|shuffles} <cards of theirs> into {the|their} deck": lambda cards: {
            "to_deck": cards,
            "makes_player": True,
        },
        "{add|adds} <cards of theirs> to their hand": lambda cards: {"to_hand": cards},
        "special {summon|summons} <cards of theirs> <arrival*> [<but>]": _summon,
        "{discard|discards} <cards of theirs>": lambda cards: (
            {"discard": without(cards, "in", "of") or {"count": 1}} if cards.get("in") == "hand" else None
        ),
        "{set|sets} <cards of theirs> [to their field]": _set,
        "{set|sets} <quantity> <sort> directly <their place>": lambda *words: _set(merged(*words)),
        "{place|places} <cards of theirs> <deck end> {the|their} deck": lambda cards, end: (
            None if cards.get("in") == "deck" else {"to_deck": cards, "place": end, "makes_player": True}
        ),
        "{banish|banishes} <cards of theirs> [<banished how>] <until later>": lambda cards, how, when: (
            {"banish": cards, **(how or {}), "returns": when, "makes_player": True}
            if cards.get("in") == "hand"
            else None
        ),
        "{tribute|tributes} <n> {monster|monsters} [( for no effect )]": lambda n: {
            "tribute": {"is": ["monster"], "of": "player", "count": n},
            "makes_player": True,
        },
        "{reveal|reveals|show|shows} <cards of theirs>": lambda cards: (
            {"reveal": cards}
            if cards.get("in") in ("hand", "extra", ["hand", "deck"]) and "count" not in cards
            else None
        ),
        "{discard|discards} <n> {card|cards} of their choice": lambda n: {"discard": {"count": n}},
    }
)
Part("their choice").add("( their choice )|( of their choice )", True)
ACTION.add(
    "{<other player> [must]|{make|have} <other player>} <their deed> [<their choice>]",
    lambda player, deed, _: {**deed, "player": player},
)


def _discards(player: Any, n: int, random: bool | None) -> Piece:
    return {"discard": {"count": n, **given(random=random)}, "player": player}


ACTION.add_all(
    {
        "<other player> [must] {discard|discards} <n> [=random] {card|cards|card(s)}": _discards,
        "make your opponent discard <n> random {card|cards}": lambda n: _discards("opponent", n, True),
        "each player with a hand discards <n> {card|cards}": lambda n: _discards("both", n, None),
    }
)


@STEP.phrase("<other player> can <their deed>")
def _may(player: Any, deed: Piece) -> Piece:
    if player == "both":
        return {**deed, "player": player, "declinable": True}
    return {**deed, "player": "?their" if player == "?they" else player, "optional": True}


STEP.add(
    "{your opponent|they} can draw <amount of cards>",
    lambda n: None if "?their" in nested(n) else {"draw": n, "player": "?their", "optional": True},
)

# With no subject of its own, "draws" is said of whoever did the part before.
Part("drawer").add_all({"draws": "?doer", "each [player] draws|both players draw": "both"})
ACTION.add_all(
    {
        "{draws|each draws} <n> {card|cards}": lambda n: {"draw": n, "player": "?doer"},
        "<drawer> the same number of cards [[that|as] they {discarded|shuffled into the deck}]": lambda player: {
            "draw": {"count": {"among": "?given", "of": "player"}},
            "player": player,
        },
        "your opponent randomly chooses 1 card from your [entire] hand , then you discard the chosen card": {
            "discard": {"random": True}
        },
    }
)


def _down_to(kind: Piece, most: int, same_kind: Piece) -> Piece | None:
    theirs = {**kind, "of": "player"}
    return {**theirs, "count": {"count": theirs, "minus": most}} if kind == same_kind else None


Part("they keep").add("[,] so [that] they [only] control <n> <noun>", lambda *words: words)
Part("what they have").add("<noun> [they control|from their field]", same)
PARTS["their deed"].add_all(
    {
        "send <what they have> to the gy <they keep>": lambda kind, keep: (
            (cards := _down_to(kind, *keep)) and {"send": cards, "makes_player": True}
        ),
        "banish <what they have> [=[,] face-down] <they keep>": lambda kind, down, keep: (
            (cards := _down_to(kind, *keep)) and {"banish": cards, "makes_player": True, **given(face_down=down)}
        ),
    }
)
ACTION.add(
    "each player with a hand <their deed>",
    lambda deed: (
        {**deed, "player": "both"} if "discard" in deed or deed.get("to_deck", {}).get("in") == "hand" else None
    ),
)
