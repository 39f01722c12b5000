"""What may be Tributed for a monster."""

from __future__ import annotations

from judge.reader.grammar.continuous import CONTINUOUS
from judge.reader.grammar.predicates import cannot
from judge.reader.grammar.summon_limits import own_rule
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, without


def _too(cards: Piece) -> Piece | None:
    own = (cards.get("in"), cards.get("of")) == ("field", "you") and "monster" not in cards.get("is", ())
    return own_rule("hand", {"also_tributes": without(cards, "in", "of")}) if own else None


def _only(kind: Piece) -> Piece | None:
    return None if "in" in kind else own_rule("hand", {"tributes_only": kind, "or_set": True})


def _so_many(n: int, name: str, settable: bool) -> Piece | None:
    rules = [{"tributes_only": {"archetype": name}, "or_set": True}, *([] if settable else [cannot("set monster")])]
    return merged(own_rule("hand", *rules), {"card": {"tributes": n}})


Part("such tributes").add_all({"<all alike>": same, "[a|an] <kind>": same})
CONTINUOUS.add_all(
    {
        "to tribute summon this card face-up , you can tribute <description> , as well as monsters": _too,
        "if you tribute summon this card , {the tribute|all tributes} must be <such tributes>": _only,
        "requires <n> <name> tributes to normal summon/set": lambda n, name: _so_many(n, name, True),
        "requires <n> <name> tributes to normal summon ( cannot be normal set )": lambda n, name: _so_many(
            n, name, False
        ),
    }
)


@CONTINUOUS.phrase("to tribute summon this card face-up , you can tribute a <description> , instead of a monster")
def _instead_of_one(cards: Piece) -> Piece | None:
    """Only one Tribute is replaced, which says all only of a monster that takes one."""
    rule = _too(cards)
    return rule and {**rule, "if": [{"exists": {"among": "self", "level": {"max": 6}}}]}
