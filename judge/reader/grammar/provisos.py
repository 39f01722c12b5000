"""What an activation demands beyond the usual: timings in sentences of their own, and rarer costs and targets."""

from __future__ import annotations

from judge.reader.grammar.conditions import CONDITION, compared, differing, holds, named_there, there_are
from judge.reader.grammar.costs import PAYMENT
from judge.reader.grammar.holdings import ahead
from judge.reader.grammar.lead_ins import TIMING, triggered
from judge.reader.grammar.qualifiers import QUALIFIER
from judge.reader.grammar.restrictions import RESTRICTION
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, listed, merged, nested, points_back, without

_PLAIN_PHASES = frozenset({"main", "main1", "main2", "battle"})

PARTS["time of turn"].add("during main phase 1", {"phase": "main1"})
TIMING.add("at the start of [the] main phase 1", {"phase": "main1", "if": [{"phase_just_began": True}]})
PARTS["controller"].add_all({"you currently control": "you", "your opponent currently controls": "opponent"})


def _state(frame: Piece) -> list[Piece] | None:
    """The frame as conditions, if it waits for no event."""
    if not frame.keys() <= {"if", "phase", "whose"} or not _PLAIN_PHASES.issuperset(listed(frame.get("phase"))):
        return None
    timing = given(turn=frame.get("whose"), phase=frame.get("phase"))
    return [*({key: value} for key, value in timing.items()), *frame.get("if", ())]


def _requires(scope: str, conditions: list[Piece] | None) -> Piece | None:
    return {"scope": scope, "adds": {"if": conditions}} if conditions else None


def _unless(scope: str, conditions: list[Piece], frame: Piece) -> Piece | None:
    other = _state(frame)
    return _requires(scope, other and [{"any": [{"all": conditions}, {"all": other}]}])


Part("state of play").add_all(
    {"<lead-in>": _state, "<lead-in> [,] and only <lead-in>": lambda *frames: _state(merged(*frames) or {"?": True})}
)
Part("only activated").add_all(
    {
        "activate [this card] only|you can only activate this card|you can activate this card only"
        "|this card can {only be activated|be activated only}": "activation",
        "you can only activate this effect|this effect can only be activated": "previous",
    }
)
Part("not activated").add_all(
    {
        "you cannot activate this card|this card cannot be activated": "activation",
        "you cannot activate this effect|this effect cannot be activated": "previous",
    }
)
QUALIFIER.add_all(
    {
        "<only activated> <state of play>": _requires,
        "<only activated> <state of play> , unless <conditions>": _unless,
        "<not activated> <state of play>": lambda scope, state: _requires(scope, [{"not": {"all": state}}]),
        "<not activated> unless <conditions>": lambda scope, frame: _requires(scope, _state(frame)),
        "{this effect can be {activated|used}|you can {activate|use} this effect} during either player's turn": {
            "scope": "untimed ignition",
            "sets": {"kind": "quick"},
        },
        "<barred responder> {the targeted card|that target|the target} in response to <answered>": (
            lambda player, scope: {"scope": scope, "sets": {"no_response": {**player, "card": "target"}}}
        ),
    }
)


@QUALIFIER.phrase("<restriction> ( but you can {normal set|set} [.] )")
def _sworn_but_may_set(static: Piece) -> Piece | None:
    if static.get("span") != "oath" or "set monster" in listed(static.get("cannot")):
        return None
    return {"scope": "oath", "adds": {"oath": [without(static, "span")]}}


RESTRICTION.add(
    "no <effect kind> can be activated <duration>",
    lambda kind, span: {"cannot": "activate", **given(effects=kind or None), "player": "both", "span": span},
)


@CONDITION.phrase("you control {exactly|only} <n> <sort> and no other monsters")
def _and_no_others(n: int, kind: Piece) -> Piece | None:
    monsters = {"is": ["monster"], "of": "you"}
    if "in" in kind:
        return None
    return merged(compared({"count": monsters}, n), holds({"none": {**monsters, "not": kind}}))


@PAYMENT.phrase("<action> ( min . <n> )")
def _all_but_at_least(action: Piece, least: int) -> Piece | None:
    verb, cards = next(iter(action.items()))
    if verb not in ("banish", "send", "tribute", "discard") or "player" in action:
        return None
    if not isinstance(cards, dict) or cards.get("count") != "all" or points_back(cards) or cards.get("of") != "you":
        return None
    # The card being activated may itself lie in the hand or on the field.
    counted = {**without(cards, "count"), "except": "self"}
    return {"cost": [action], "if": [{"number": {"count": counted}, "min": least}]}


PAYMENT.add(
    "pay lp so that you only have <n> [lp] left",
    lambda n: {"cost": [{"pay_lp": {"lp": "you", "minus": n}}], "if": [{"number": {"lp": "you"}, "min": n + 1}]},
)
PAYMENT.add(
    "discard this card and 1 <sort> to the gy",
    lambda kind: (
        None
        if "in" in kind
        else {
            "cost": [
                {
                    "discard": ["self@hand", {**kind, "in": "hand", "of": "you", "except": "self"}],
                    "must_reach": "graveyard",
                }
            ]
        }
    ),
)
PARTS["costs"].add(
    "target <targeted> {and|, and|, then} <payment>",
    lambda targets, paying: merged(paying, targets) if _pays_no_cards(paying) else None,
)


def _pays_no_cards(paying: Piece) -> bool:
    """The engine pays first, which changes nothing where the payment cannot take the target."""
    return "cost" in paying and all(next(iter(each)) in ("detach", "pay_lp") for each in paying["cost"])


Part("owed state").add_all(
    {
        "<yours too>": same,
        "<yours too> [,] and <yours too>": merged,
        "control <description>": lambda cards: named_there(cards, {"in": "field", "of": "you"}),
        "have <how many> <description> <grouping> <location>": lambda n, cards, group, where: (
            differing(n, cards, group, where) if where.get("of") == "you" else None
        ),
    }
)
Part("needed state").add_all(
    {
        "you must <owed state>": same,
        "<names> must be <location>": lambda names, where: named_there({"name": names}, where),
    }
)


@QUALIFIER.phrase("<needed state> [,] to activate and [to] resolve this effect")
def _needed_twice(frame: Piece) -> Piece:
    return {"scope": "previous", "adds": {"needs": frame["if"]}, "only_if_chosen": True}


PARTS["yours too"].add("have <description>", lambda cards: named_there(cards) if cards.get("of") == "you" else None)
CONDITION.add(
    "<how many> of your <kind> {is|are} currently banished",
    lambda n, kind: there_are(n, kind, {"in": "banished", "of": "you"}),
)
PARTS["player deed"].add(
    "special summon {a|an} <adjective> <adjective*> monster",
    lambda one, more: (kind := merged(one, *more, {"is": ["monster"]})) and {"cannot": "special summon", "cards": kind},
)
Part("their state").add_all(
    {
        "they control <how many> <description>": lambda n, cards: there_are(
            n, cards, {"in": "field", "of": "opponent"}
        ),
        "they control more <noun> than you [do]": lambda kind: ahead("opponent", kind, 1),
    }
)


@TIMING.phrase("<if or when> <event> [,] while <their state>")
def _while_they(word: str, event: Piece, state: Piece) -> Piece | None:
    """ "They" is the opponent, who has just been spoken of."""
    return triggered(word, event, state) if "opponent" in nested(event["events"]) else None


PARTS["targeted"].add_all(
    {
        "that destroyed monster in {the|your opponent's|their} gy": {"target": [{"among": "?destroyed"}]},
        "{the|that} opponent's attacking monster": {"target": [{"among": "attacker", "is": ["attacking"]}]},
    }
)
