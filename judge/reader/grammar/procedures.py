"""Special Summons that start no chain.

A procedure's `card` holds keys of the card's behaviour. `ABOVE` stands for the cards of its materials line.
"""

from __future__ import annotations

from typing import Any

from judge.reader.grammar.conditions import differing, there_are
from judge.reader.grammar.continuous import replaced
from judge.reader.grammar.durations import spread
from judge.reader.grammar.events import pattern
from judge.reader.grammar.statics import on_field
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, action_of, given, has_key, listed, merged, nested, placed, single

ABOVE = "above"
_NEVER_XYZ = {"Link", "Fusion", "Synchro", "Fusion/Synchro", "Ritual"}
_OWN = {"in": "field", "of": "you"}


def _above(where: Piece | None) -> Piece:
    return {ABOVE: True, **(where or {})}


def _pair(count: Piece, word: Piece, other_count: Piece, other: Piece, noun: Piece, where: Piece) -> Any:
    both = [placed(merged(count, word, noun, where)), placed(merged(other_count, other, noun, where))]
    return None if None in both else both


Part("spent cards").add_all(
    {
        "<cards>": same,
        "the above {cards|monsters|fusion materials|materials} <location>": lambda where: placed(_above(where)),
        "<quantity> <adjective> and <quantity> <adjective> <noun> <location> [, except this card]": _pair,
        "<pick> [,] and <pick>": lambda one, other: (
            [placed(one), placed(other)] if "in" in one and "in" in other else None
        ),
        "<name> <next name*> [,] and <name> <location>": lambda first, more, last, where: [
            placed({"name": name, **where}) for name in (first, *more, last)
        ],
    }
)


def _spent(verb: str, cards: Any, tail: Piece | None = None) -> Piece | None:
    if tail:
        cards = merged(cards, tail) if isinstance(cards, dict) else None
    return None if cards is None or isinstance(cards, str) else {verb: cards}


def _tributed(cards: Piece | None) -> Piece | None:
    return cards and {"tribute": placed({"of": "either", **cards} if "in" in cards else _OWN | cards)}


def _tributing_each(count: Piece, first: str, more: list[str], last: str, where: Piece | None) -> Piece | None:
    cards = [placed({"name": name, **(where or _OWN)}) for name in (first, *more, last)]
    return None if count else {"tribute": cards}


Part("either deck").add("deck|deck/extra deck|deck and/or extra deck", True)
Part("by paying").add_all(
    {
        "banishing <spent cards> [as material]": lambda cards: _spent("banish", cards),
        "sending <spent cards> to the gy [<tail>]": lambda cards, tail: _spent("send", cards, tail),
        "returning <spent cards> to the hand [<tail>]": lambda cards, tail: _spent("to_hand", cards, tail),
        "{shuffling|returning} <spent cards> {into|to} the <either deck> [<tail>]": lambda cards, _, tail: _spent(
            "to_deck", cards, tail
        ),
        "shuffling <pick> into the deck , including {a|an} <sort>": lambda cards, kind: _spent(
            "to_deck", placed(merged(cards, {"including": kind}))
        ),
        "returning <spent cards> to the extra deck": lambda cards: _spent("to_deck", cards),
        "tributing <pick>": _tributed,
        "tributing <pick> [,] and <pick>": lambda one, other: (
            {"tribute": [placed({"of": "either", **each}) for each in (one, other)]}
            if "in" in one and "in" in other
            else None
        ),
        "revealing <n> <sort> in your hand , including this card": lambda n, kind: (
            {"reveal": {**kind, "in": "hand", "of": "you", "count": n - 1}} if n > 1 and kind.keys() == {"is"} else None
        ),
        "revealing 1 face-down card you control and returning it to the {hand|hand/extra deck}": {
            "to_hand": {"is": ["face-down"], "of": "you"}
        },
        "tributing <quantity> <kind> they control": lambda count, kind: _tributed({**count, **kind, "of": "opponent"}),
        "tributing the above {cards|monsters} [you control]": _tributed(_above(None)),
        "tributing <quantity> <kind> and <quantity> <kind> [you control]": lambda count, kind, other_count, other: {
            "tribute": [{**count, **kind, "of": "you"}, {**other_count, **other, "of": "you"}]
        },
        "discarding <quantity> <kind> <tail*>": lambda count, kind, tails: (
            ((cards := merged(count, kind, *tails)) is not None and {"discard": {**cards, "except": "self"}}) or None
        ),
        "revealing <pick>": lambda cards: _spent("reveal", cards) if cards.get("in") in ("hand", "extra") else None,
        "tributing <quantity> <name> <next name*> [,] and <name> [<location>]": _tributing_each,
        "banishing <spent cards> [,] face-down": lambda cards: (
            (action := _spent("banish", cards)) and {**action, "face_down": True}
        ),
        "revealing another <description>": lambda cards: _spent("reveal", cards) if cards.get("in") == "hand" else None,
        "revealing <name> in your hand": lambda name: {"reveal": {"name": name, "in": "hand", "of": "you"}},
        "tributing <name> equipped with <name>": lambda name, equip: _tributed(
            {"name": name, "equipped_with": {"name": equip}}
        ),
        "placing <spent cards> on the bottom of {the|your} deck": lambda cards: (
            (action := _spent("to_deck", cards)) and {**action, "place": "bottom"}
        ),
        "detaching <n> {material|materials} from {a monster|monsters|monster(s)} you control": lambda n: {
            "detach": n,
            "host": {"is": ["monster"], "of": "you"},
        },
        "paying <n> lp": lambda n: {"pay_lp": n},
        "paying half your lp": {"pay_lp": {"lp": "you", "divided_by": 2}},
        "removing <n> <counter> from your field": lambda n, counter: {
            "remove_counters": {"of": "you"},
            "counter": counter,
            "number": n,
        },
        "removing <n> <counter> from anywhere on the field": lambda n, counter: {
            "remove_counters": {"of": "either"},
            "counter": counter,
            "number": n,
        },
    }
)
_FACE_UP_THERE: Piece = {"none": {"among": "self", "in": "extra", "not": {"is": ["face-up"]}}}
Part("starting places").add_all(
    {
        "<zones>": lambda zones: {"from": single(zones)},
        "[<zone> or] face-up extra deck": lambda zone: {
            "from": [zone, "extra"] if zone else "extra",
            "if": [_FACE_UP_THERE],
        },
        "face-down extra deck": {"from": "extra", "if": [{"none": {"among": "self", "is": ["face-up"]}}]},
    }
)
Part("summoned from").add("( from {your|the} <starting places> )|from {your|the} <starting places>", same)


def _other_than_itself(action: Piece) -> Piece:
    verb = next(iter(action))
    if verb in ("pay_lp", "remove_counters", "detach"):
        return action
    cards = [each | {"except": "self"} if "in" in each and "top" not in each else each for each in listed(action[verb])]
    return {**action, verb: single(cards)}


def _with_strings(steps: list[Piece]) -> Piece | None:
    """What comes with the Summon. Anything else would need a chain, or a value that goes on changing."""
    timed = spread(steps) or []
    actions = [action_of(step) for step in timed]
    if not actions or any(each.keys() & {"optional", "if"} for each in actions):
        return None
    own = [each for each in actions if "give" in each and each["to"] in ("self", "?it")]
    if any(each not in own and not ("impose" in each and each.get("until", "?")[0] != "?") for each in actions):
        return None
    words = {each for each in nested(actions) if isinstance(each, str) and each.startswith("?")}
    if words - {"?it", "?tributed"} or has_key(own, "count", "counters", "lp"):
        return None
    return {"do": replaced(timed, {"?tributed": "paid"}), "about": ["self"]}


Part("deed of the turn").add_all(
    {
        "{a|an} <activation> {is|was} activated [<effect place>]": lambda source, place: (
            [{"activated": whole}] if (whole := merged(source, place)) else None
        ),
        "<subject> was <fates>": lambda cards, fates: (
            None if "among" in cards or None in (events := [pattern(cards, fate) for fate in fates]) else events
        ),
    }
)
Part("summon term").add_all(
    {
        "[,] in <position>": lambda position: {"position": position},
        "[,] in <position> to your field": lambda position: {"position": position},
        "to your opponent's field": {"side": "opponent"},
        "[,] by <by paying>": lambda action: {"cost": [_other_than_itself(action)]},
        "[,] by <by paying> and <by paying>": lambda one, other: {"cost": list(map(_other_than_itself, (one, other)))},
        "by having <how many> <description>": there_are,
        "by {having|possessing} <how many> <description> <grouping> [<location>]": differing,
        "by controlling <how many> <description>": lambda n, cards: there_are(n, cards, _OWN),
        "as a level <n> monster": lambda n: {"do": [{"give": {"level_becomes": n}, "to": "self"}]},
        "[,] {while|if} <conditions>": lambda frame: {"if": frame["if"]} if frame.keys() <= {"if", "about"} else None,
        "{, but|, and if you do ,|. if you do ,} <resolution>": _with_strings,
        "[,] during the turn <deed of the turn>": lambda events: {"if": [{"happened": events}]},
        "( in which case you do not use <name> )": lambda _: {},
    }
)


def _procedure(once: bool | None, frame: Piece | None, origin: Piece | None, terms: list[Piece]) -> Piece | None:
    if frame and not frame.keys() <= {"if", "about", "from"}:
        return None
    return merged({"kind": "procedure"}, origin, given(limit=once and ["per turn"]), frame, *terms)


def _required(
    first: bool | None, usual: str | None, origin: Any, terms: list[Piece], only: bool | None
) -> Piece | None:
    """`usual` is the Summon of the monster's own kind, where that is allowed too."""
    procedure = _procedure(None, None, origin, terms)
    if procedure is None or not procedure.keys() & {"cost", "if"}:
        return None
    limit = "properly first" if first and not only else "properly only"
    return {**procedure, "card": {"special_summon": limit, **({} if usual else {"summoned_by": "procedure"})}}


Part("no other way").add("[,] and cannot be special summoned by [any] other ways", True)

PROCEDURE = Part("procedure")
PROCEDURE.add_all(
    {
        "[=once per turn ,] [during your turn ,] [{if|while} <conditions> ,] you can special summon {this card|it}"
        " <summoned from>"
        " <summon term*>": _procedure,
        "this card {can only be special summoned|cannot be special summoned [,] except}"
        " [<summoned from>] <summon term*>": (lambda origin, terms: _required(None, None, origin, terms, True)),
        "[this card] must [=first] be [either <extra method> summoned , or] special summoned [<summoned from>]"
        " <summon term*> [<no other way>]": _required,
    }
)


def _xyz_base(cards: Piece, tail: Piece | None) -> Piece | None:
    return on_field(merged(cards, tail, {"is": ["face-up"]})) if cards.get("of") == "you" else None


Part("xyz base").add_all(
    {
        "using [a|an|1] <description> [as [the] material] [<tail>]": _xyz_base,
        "using 1 <description> with a different name as material": lambda cards: _xyz_base(
            cards, {"not": {"same_name_as": "self"}}
        ),
    }
)
Part("xyz method").add_all(
    {
        "<xyz base>": lambda base: {"on_top_of": base},
        "<by paying> {and|, and|, then} <xyz base>": lambda action, base: (
            {"cost": [action], "on_top_of": base} if "discard" in action else None
        ),
    }
)


@PROCEDURE.phrase(
    "[=once per turn ,] [<proviso> ,] you can also xyz summon [=this card] [<name>] by <xyz method> [<carried over>]"
)
def _on_top(
    once: bool | None, frame: Piece | None, this: bool | None, name: str | None, how: Piece, carried: bool | None
) -> Any:
    # The engine always carries the materials over, so the text must say so wherever there could be any.
    could_have_materials = "level" not in how["on_top_of"] and not _NEVER_XYZ & set(how["on_top_of"].get("is", ()))
    could_have_materials &= how["on_top_of"].get("not") != {"has_material": {}}
    if bool(this) == bool(name) or (once and this) or (could_have_materials and not carried):
        return None
    found = _procedure(None, frame, {"from": "extra"}, [how])
    return found and found | given(limit=once and ["per turn by name"], named=name)


Part("transfer").add(
    "transfer {its|that monster's|their} materials [to this card]"
    "|[if you used an xyz monster ,] [any] materials attached to {that monster|it} also become materials on this card",
    True,
)
Part("carried over").add("[.] ( <transfer> [.] )", same)

_BANISHED_LATER = {"give": {"goes_to": "banished", "instead_of": "anywhere"}, "to": "self"}
Part("summoned this way").add_all(
    {
        "{if|when} [this card is|it is] [special] summoned this way , <resolution>": lambda steps: (
            None if has_key(steps, "goes_to") else steps
        ),
        "after this card was special summoned this way , <resolution>": same,
        "if [special] summoned this way , [<resolution> , {but|also}] banish {it|this card} when it leaves the field": (
            lambda steps: [*(steps or ()), {"also": _BANISHED_LATER} if steps else _BANISHED_LATER]
        ),
    }
)
