"""States of the game: "you control no monsters". Each means `if` (conditions), or `from` for where this card is."""

from __future__ import annotations

from typing import Any

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, placed, single, without


def holds(*conditions: Piece) -> Piece:
    return {"if": list(conditions)}


def this_card(**state: Any) -> Piece:
    return {**holds({"exists": {"among": "self", **{k.rstrip("_"): v for k, v in state.items()}}}), "about": ["self"]}


def compared(number: Piece, bounds: Any) -> Piece:
    return holds({"number": number, **(bounds if isinstance(bounds, dict) else {"min": bounds, "max": bounds})})


Part("how many").add_all(
    {
        "{a|an|any}": ("exists", {}),
        "another": ("exists", {"except": "self"}),
        "no": ("none", {}),
        "{exactly|only} <n>": lambda n: (n, {}),
        "<n> or more|at least <n>": lambda n: ({"min": n}, {}),
        "<n> or {less|fewer}": lambda n: ({"max": n}, {}),
    }
)


def there_are(how_many: tuple[Any, Piece], cards: Piece, where: Piece | None = None) -> Piece | None:
    test, more = how_many
    selector = placed(merged(cards, more, where))
    if selector is None:
        return None
    return holds({test: selector}) if isinstance(test, str) else compared({"count": selector}, test)


def _field_of(player: str) -> Piece:
    return {"in": "field", "of": player}


def _more(player: str, kind: Piece) -> Piece:
    other = "you" if player == "opponent" else "opponent"
    return compared({"count": {**kind, "of": player}}, {"min": {"count": {**kind, "of": other}, "plus": 1}})


def _all_are(face_up: bool | None, cards: Piece, least: int | None) -> Piece:
    monsters = {"is": ["face-up", "monster"] if face_up else ["monster"], "of": "you"}
    enough = {"number": {"count": monsters}, "min": least} if (least or 1) > 1 else {"exists": monsters}
    return holds(enough, {"none": {**monsters, "not": cards}})


def _lp_ahead(player: str, margin: int) -> Piece:
    return compared({"lp": player}, {"min": {"lp": "you" if player == "opponent" else "opponent", "plus": margin}})


def named_there(cards: Piece, where: Piece | None = None) -> Piece | None:
    """A card that is named takes no article."""
    first = cards["any"][0] if "any" in cards else cards
    return there_are(("exists", {}), cards, where) if "name" in first else None


def _either_of(player: str, one: Piece, other: Piece) -> Piece | None:
    selectors = [placed(merged(each, _field_of(player))) for each in (one, other)]
    return None if None in selectors else holds({"any": [{"exists": each} for each in selectors]})


def _both_of(player: str, one: Piece, other: Piece) -> Piece | None:
    both = [there_are(("exists", {}), each, _field_of(player)) for each in (one, other)]
    return None if None in both else merged(*both)


def differing(how_many: tuple[Any, Piece], cards: Piece, group: Piece, *where: Piece | None) -> Piece | None:
    whole = merged(cards, group, *where)
    return there_are(how_many, whole) if whole and "different" in group and not isinstance(how_many[0], str) else None


def _yours(condition: Piece | None, cards: Piece) -> Piece | None:
    return condition if cards.get("of") == "you" else None


def _on_the_field(**state: Any) -> Piece:
    return {**this_card(**state), "from": "field"}


def _alone(where: Piece) -> Piece:
    place = where["in"]
    return {**holds({"none": {**(placed(where) or {}), "except": "self"}}), "from": place, "about": ["self"]}


Part("controller").add_all({"you control": "you", "your opponent controls": "opponent"})

Part("one such").add_all({"{a|an} <sort>": same, "<names>": lambda names: {"name": names}})

CONDITION = Part("condition")
CONDITION.add_all(
    {
        "<controller> <how many> <description>": lambda player, n, cards: there_are(n, cards, _field_of(player)),
        "<controller> <description>": lambda player, cards: named_there(cards, _field_of(player)),
        "<controller> <one such> [,] or {a|an} <sort>": _either_of,
        "<controller> {a|an} <attribute> and <attribute> monster(s)": lambda player, one, other: _both_of(
            player, {"is": [one, "monster"]}, {"is": [other, "monster"]}
        ),
        "<controller> [both] <one such> and <one such>": _both_of,
        "<controller> <how many> <description> <grouping>": lambda player, n, cards, group: differing(
            n, cards, group, _field_of(player)
        ),
        "{you have|there are} <how many> <description> <grouping> [<location>]": differing,
        "you have <description>": lambda cards: _yours(named_there(cards), cards),
        "you have <n> <description>": lambda n, cards: (
            there_are(({"min": n}, {}), cards) if n == 2 and "in a pendulum zone" in cards.get("is", ()) else None
        ),
        "you do not control <names>": lambda names: holds({"none": {"name": names, "of": "you"}}),
        "your opponent {controls|has} <how many> <kind> in their <zone>": lambda n, kind, zone: there_are(
            n, kind, {"in": zone, "of": "opponent"}
        ),
        "you have <how many> banished <kind>": lambda n, kind: there_are(n, kind, {"in": "banished", "of": "you"}),
        "<how many> of your <kind> {is|are} banished": lambda n, kind: there_are(
            n, kind, {"in": "banished", "of": "you"}
        ),
        "{both players control|each player controls} {a|an} <kind>": lambda kind: holds(
            {"exists": {**kind, "of": "you"}}, {"exists": {**kind, "of": "opponent"}}
        ),
        "you control more <noun> than your opponent [does]": lambda kind: _more("you", kind),
        "you control {fewer|less} <noun> than your opponent [does]": lambda kind: _more("opponent", kind),
        "your opponent has more cards in their hand than you [do]": _more("opponent", {"in": "hand"}),
        "your lp {is|are} {at least <n>|<n> or more} lower than your opponent's": lambda n: _lp_ahead("opponent", n),
        "your lp {is|are} {at least <n>|<n> or more} higher than your opponent's": lambda n: _lp_ahead("you", n),
        "your opponent's lp {is|are} {at least <n>|<n> or more} higher than yours": lambda n: _lp_ahead("opponent", n),
        "your opponent's lp {is|are} higher than yours|your opponent has more lp than you": _lp_ahead("opponent", 1),
        "your opponent's lp {is|are} lower than yours": _lp_ahead("you", 1),
        "you have <bounds> lp": lambda bounds: compared({"lp": "you"}, bounds),
        "your opponent's lp {is|are} higher than <n>": lambda n: compared({"lp": "opponent"}, {"min": n + 1}),
        "your lp {is|are} {lower|less} than <n>": lambda n: compared({"lp": "you"}, {"max": n - 1}),
        "you have more <noun> in your gy than your opponent [does]": lambda kind: _more(
            "you", {**kind, "in": "graveyard"}
        ),
        "your opponent has more total cards in their hand and field than you [do]": _more(
            "opponent", {"in": ["hand", "field"]}
        ),
        "you control no monsters , or only <kind>": lambda kind: holds(
            {"none": {"is": ["monster"], "of": "you", "not": kind}}
        ),
        "<names> is not <location>": lambda names, where: there_are(("none", {}), {"name": names}, where),
        "you have this card in your <own zones>": lambda zones: {"from": single(zones), "about": ["self"]},
        "you control this normal summoned/set card": _on_the_field(summoned="normal"),
        "this card's [current] atk is higher than its original atk": this_card(
            atk={"min": {"original_atk": "self", "plus": 1}}
        ),
        "the only monster you control is {1|a|an} <sort>": lambda kind: merged(
            _all_are(None, kind, 1), compared({"count": {"is": ["monster"], "of": "you"}}, 1)
        ),
        "it is your turn": holds({"turn": "you"}),
        "it is your opponent's turn": holds({"turn": "opponent"}),
        "{this|this card} is the only card in your hand": _alone({"in": "hand", "of": "you"}),
        "{this|this card} is the only <noun> you control": lambda kind: _alone({**kind, **_field_of("you")}),
        "you control this <summon method> summoned {card|monster}": lambda how: _on_the_field(summoned=how),
        "you control this [face-up] attack position card": _on_the_field(is_=["attack position"]),
        "you control this [face-up] defense position card": _on_the_field(is_=["defense position"]),
        "this card is currently banished": {"from": "banished", "about": ["self"]},
        "this card is in your hand or face-up on {the|your} field": {"from": ["hand", "field"], "about": ["self"]},
        "this card is on the field or in {the|your} gy": {"from": ["field", "graveyard"], "about": ["self"]},
        "this card is equipped to {a|an} <sort>": lambda kind: {
            **holds({"exists": {"among": "equipped monster", **without(kind, "in")}}),
            "about": ["equipped monster", "self"],
            "equipped": True,
        },
        "this card's <stat> is <bounds>": lambda stat, bounds: this_card(**{stat: bounds}),
        "you do not control {a|an|any} <description>": lambda cards: there_are(("none", {}), cards, _field_of("you")),
        "you have <how many> <description>": lambda n, cards: _yours(there_are(n, cards), cards),
        "there {is|are} <how many> <description>": there_are,
        "<how many> <sort> {is|are} <location>": there_are,
        "<names> is <location>": lambda names, where: there_are(("exists", {}), {"name": names}, where),
        "only your opponent controls a monster": holds(
            {"none": {"is": ["monster"], "of": "you"}}, {"exists": {"is": ["monster"], "of": "opponent"}}
        ),
        "your opponent controls more <noun> than you [do]": lambda kind: _more("opponent", kind),
        "{all|all the|the only} [=face-up] monsters you control are <kinds> [( min . <n> )]": _all_are,
        "you control only <kind>": lambda kind: _all_are(None, kind, 1) if "monster" in kind.get("is", ()) else None,
        "your lp {is|are} <bounds>": lambda bounds: compared({"lp": "you"}, bounds),
        "your opponent's lp {is|are} <bounds>": lambda bounds: compared({"lp": "opponent"}, bounds),
        "your lp {is|are} lower than your opponent's": _lp_ahead("opponent", 1),
        "your lp {is|are} higher than your opponent's": _lp_ahead("you", 1),
        "this card is [already] [face-up] in {your|the} <own zones>": lambda zones: {
            "from": single(zones),
            "about": ["self"],
        },
        "this {card|monster} is [already] [face-up] on {the|your} field|you control this [face-up] {card|monster}": {
            "from": "field",
            "about": ["self"],
        },
        "in [face-up] attack position": this_card(is_=["attack position"]),
        "in [face-up] defense position": this_card(is_=["defense position"]),
    }
)


def _either(one: Piece, other: Piece) -> Piece | None:
    if not one.keys() == other.keys() == {"if"}:
        return None
    return holds({"any": [each["if"][0] if len(each["if"]) == 1 else {"all": each["if"]} for each in (one, other)]})


Part("yours too").add_all(
    {
        "control <how many> <description>": lambda n, cards: there_are(n, cards, _field_of("you")),
        "have <how many> <description>": lambda n, cards: _yours(there_are(n, cards), cards),
    }
)
Part("you control some").add(
    "you control <how many> <description>", lambda n, cards: there_are(n, cards, _field_of("you"))
)
Part("conditions").add_all(
    {
        "<condition>": same,
        "<condition> [,] {and|while} <condition>": merged,
        "<you control some> and <yours too>": merged,
        "<you control some> [,] or <yours too>": _either,
        "<condition> , <condition> , and <condition>": merged,
        "<condition> [,] or [if] <condition>": _either,
    }
)
