"""What a player declares, and the words that go back to it. `field_cards` checks that the two agree."""

from __future__ import annotations

from judge.reader.grammar import filters, new_values  # noqa: F401
from judge.reader.grammar.costs import PAYMENT
from judge.reader.grammar.resolutions import ACTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, merged

_DECLARED: Piece = {"declared": True}

Part("declarable").add_all(
    {
        "{1|an} attribute|1 monster attribute": "attribute",
        "{1|a} {type|monster type|type of monster}": "type",
        "{1|a} card name": "name",
        "{1|a} [monster] level {from <n> to <n>|between <n> and <n>}": lambda low, high: list(range(low, high + 1)),
        "1 [monster] type or attribute": "type or attribute",
        "level <n> or <n>": lambda one, other: [one, other],
        "1 {card type|type of card} ( monster , spell , or trap )": ["monster", "spell", "trap"],
        "1 {card type|type of card} ( spell or trap )": ["spell", "trap"],
        "1 [extra deck] monster card type ( fusion , synchro , or xyz )": ["Fusion", "Synchro", "Xyz"],
        "1 <adjective*> {monster|monster's} card name": lambda words: (
            (kind := merged(*words, {"is": ["monster"]})) and {"name_of": kind}
        ),
    }
)
Part("declaring").add("declare <declarable>", lambda what: {"declare": what})
PAYMENT.add("<declaring>", same)
ACTION.add("<declaring>", same)
ACTION.add("your opponent declares <declarable>", lambda what: {"declare": what, "player": "opponent"})

Part("declared trait").add("[card|monster] type|attribute", True)
PARTS["adjective"].add("declared", _DECLARED)
PARTS["quality"].add_all(
    {
        "{of|with} {the declared|that declared} <declared trait>": lambda _: _DECLARED,
        "with {the declared|that declared} name": _DECLARED,
        "{of|with} the declared level": {"level": {"amount": "declared"}},
    }
)
PARTS["new identity"].add(
    "that [monster] type or attribute", {"type_becomes": "declared", "attribute_becomes": "declared"}
)
PARTS["new identity"].add("that declared type", {"type_becomes": "declared"})


def _is_declared(cards: str) -> list[Piece]:
    return [{"exists": {"among": cards, **_DECLARED}}]


Part("as declared").add(
    "the declared [card] type|the declared card|a card of {that|the declared} type|of the declared [card] type", True
)
PARTS["proviso of a step"].add_all(
    {
        "it {is|was} <as declared>|its type matches the declared type": _is_declared("?done reveal/send"),
        "the revealed card {is|was} <as declared>": _is_declared("?done reveal"),
    }
)
ACTION.add(
    "your opponent sends 1 card of that type from their deck to the gy",
    {"send": {**_DECLARED, "in": "deck", "of": "player"}, "makes_player": True, "player": "opponent"},
)
ACTION.add(
    "this card in the gy becomes that attribute <duration>",
    lambda until: {"give": {"attribute_becomes": "declared"}, "to": "self@graveyard", "until": until},
)
