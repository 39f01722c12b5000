"""The line of materials of an Extra Deck monster."""

from __future__ import annotations

from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, given, merged, without

Part("material count").add_all(
    {
        "<n>": lambda n: {"count": n} if n != 1 else {},
        "<n> or more ( max . <n> )": lambda least, most: {"count": {"min": least, "up_to": most}},
        "<n> or more": lambda n: {"count": {"min": n} if n != 1 else "any"},
        **{f"{n}+": {"count": {"min": n} if n != 1 else "any"} for n in range(1, 6)},
    }
)
Part("material trait").add_all(
    {word: word for word in ("name", "type", "attribute", "level")}
    | {f"{word}s": word for word in ("name", "type", "attribute", "level")}
)
Part("material rule").add_all(
    {
        "<tail>": same,
        "{with|[,] but} different <material trait>": lambda trait: {"different": trait},
        "with the same <material trait>": lambda trait: {"same": trait},
        "with the same <material trait> and <material trait>": lambda one, other: {"same": [one, other]},
        "[,] including [a|an|at least 1|1] <kind>": lambda kind: {"including": kind},
        # The engine asks where a material is only inside `any`.
        "on the field": {"any": [{"in": "field"}]},
        "in the hand": {"any": [{"in": "hand"}]},
    }
)

MATERIAL = Part("material")
MATERIAL.add("<names>", lambda names: {"name": names})
MATERIAL.add("<n> x <name>", lambda n, name: {"name": name, "count": n})


@MATERIAL.phrase("<material count> <kind> <material rule*>")
def _material(count: Piece, kind: Piece, rules: list[Piece]) -> Piece | None:
    words = [word for word in kind.get("is", ()) if word != "monster"]
    return merged(without(kind, "is"), given(is_=words or None), count, *rules)


def _line(first: Piece, rest: list[Piece]) -> list[Piece]:
    """A name that is written twice is two of that card."""
    line: list[Piece] = []
    for each in (first, *rest):
        if line and each.keys() == {"name"} and without(line[-1], "count") == each:
            line[-1] = {**each, "count": line[-1].get("count", 1) + 1}
        else:
            line.append(each)
    return line


Part("next material").add("+ <material>", same)
Part("materials").add("<material> <next material*>", _line)
