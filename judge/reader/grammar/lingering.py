"""Alterations that come with a choice, a price or an exception, and sentences that give earlier ones their duration."""

from __future__ import annotations

from typing import Any

from judge.reader.grammar import restrictions  # noqa: F401
from judge.reader.grammar.alterations import ALTERATION, give
from judge.reader.grammar.durations import UNSTATED, lasting
from judge.reader.grammar.new_values import shifts
from judge.reader.grammar.resolutions import ACTION, ASIDE, RESOLUTION, STEP
from judge.reader.parsing import Part, same
from judge.reader.specs import Piece, merged, nested, placed, points_back, without

_MOST_BRANCHES = 4


def _one_of(actions: list[Piece | None], until: str | None) -> Piece | None:
    timed = [lasting(each, None, until) for each in actions]
    return None if None in timed or len(timed) > _MOST_BRANCHES else {"one_of": [[each] for each in timed]}


def _either_level(cards: Any, one: int, other: int, until: str | None) -> Piece | None:
    return _one_of([give({"level_becomes": n}, cards) for n in (one, other)], until)


def _gains_or_loses(cards: Any, *words: Any) -> Piece | None:
    ways = (words[:3], words[3:6])
    return _one_of([give(dict.fromkeys(stats, sign * n), cards) for sign, n, stats in ways], words[6])


Part("two positions").add_all(
    {
        "face-up attack [position] or face-down defense position": ["attack", "set"],
        "face-down defense position or face-up attack position": ["set", "attack"],
        "face-up attack [position] or [face-up] defense position": ["attack", "face-up defense"],
    }
)
Part("some levels").add_all(
    {"<n> or <n>": lambda one, other: [one, other], "up to <n>": lambda n: list(range(1, n + 1))}
)
ACTION.add_all(
    {
        "increase or {decrease|reduce} <quantities of> by {<n>|<value>} [<closing duration>]": (
            lambda subject, n, until: _one_of([shifts(1, subject, n), shifts(-1, subject, n)], until)
        ),
        "<shift> <quantities of> by <some levels> [<closing duration>]": lambda sign, subject, amounts, until: _one_of(
            [shifts(sign, subject, n) for n in amounts], until
        ),
        "<affected> <gains> <n> <stats> or <gains> <n> <stats> [<closing duration>]": _gains_or_loses,
        "make <altered cards> become all level <n> or all level <n> [<closing duration>]": _either_level,
        "{change <possessor> level to|[make] <possessor> level {become|becomes}} <n> or <n> [<closing duration>]": (
            _either_level
        ),
        "change <altered cards> to <two positions>": lambda cards, positions: (
            None
            if isinstance(cards, dict) and "count" in cards
            else _one_of([{"change_position": cards, "position": each} for each in positions], None)
        ),
        "<affected> <gains> <n> atk or def [<closing duration>]": lambda cards, sign, n, until: _one_of(
            [give({stat: sign * n}, cards) for stat in ("atk", "def")], until
        ),
    }
)


@ALTERATION.phrase("<shift> <possessor> level by <n> and [its] <stats> by <n>")
def _level_and_stats(sign: int, cards: Any, levels: int, stats: list[str], amount: int) -> Piece | None:
    return give({"level": sign * levels, **dict.fromkeys(stats, sign * amount)}, cards)


@ACTION.phrase("<recipient> is unaffected by <effect cause> <duration> , except its own")
def _unaffected_but_by_itself(cards: Any, source: Piece, until: str) -> Piece | None:
    effects = merged(source, {"not": {"card": "holder"}})
    return lasting(give({"unaffected_by": effects}, cards), None, until)


@ACTION.phrase("if <referent> {attacks|attack} a defense position monster this turn , <piercing>")
def _pierces(cards: Any, _: bool) -> Piece | None:
    return lasting(give({"piercing": True}, cards), None, "end of turn")


Part("once").add_all({"once {during this turn|this turn}": "end of turn", "once , <duration>": same})


@ACTION.phrase("<once> , <referent> cannot <deed>")
def _survives_once(until: str, cards: Any, deed: Piece) -> Piece | None:
    destruction = "be destroyed" in str(deed["cannot"])
    # The engine counts afresh each turn.
    once = give({**deed, "times_a_turn": 1}, cards) if destruction and until == "end of turn" else None
    return lasting(once, until, None)


@ACTION.phrase("[all] <description> cannot <deed> <duration> <sparing>")
def _all_but(cards: Piece, deed: Piece, until: str, spared: Piece) -> Piece | None:
    covered = placed(merged(cards, {"not": spared})) if cards.get("in") == "field" and "in" not in spared else None
    return covered and {"impose": {**deed, "to": covered}, "until": until}


ASIDE.add("<acquired> [<closing duration>]", lambda static, until: lasting(give(static, "?it"), None, until))

RESOLUTION.add(
    "{these|those} {effects|changes} last <duration>|( these {effects|changes} last <duration> [.] )"
    "|this [atk|atk/def|level] {effect|change|increase|decrease|gain|loss} lasts <duration>",
    lambda until: [{"amends": {"until": until}}],
)


@ACTION.phrase("<duration> , <continuous>")
def _reacts(until: str, effect: Piece) -> Piece | None:
    """A reaction without a chain, which no longer needs its card."""
    first, *others = effect.get("apply") or [{}]
    if others or "each_time" not in first or not effect.keys() <= {"kind", "apply", "about"}:
        return None
    if any(isinstance(each, str) and each.startswith(("?", "self")) for each in nested(first["do"])):
        return None
    return lasting({"impose": without(first, "if")}, until, None) if first.get("if") == [{"exists": "self"}] else None


def _says_more(verb: str, **keys: Any) -> list[Piece]:
    return [{"amends": {"beside": (verb, keys)}}]


RESOLUTION.add_all(
    {
        "( this [atk|def|atk/def] [gain|loss|increase|change] remains even if this card leaves the field"
        " [or the monster becomes unaffected by card effects] [.] )": _says_more("give"),
        "( {flip monsters' effects|flip effects} are not activated [at this time] [.] )": _says_more(
            "change_position", no_flip_effects=True
        ),
        "( you can only equip 1 monster at a time to this card {with|by} this effect [.] )": _says_more(
            "equip", only_one_equipped=True
        ),
    }
)


@ACTION.phrase(
    "the {first|next} time <recipient> would be destroyed [<destroyer>] this turn , it is not destroyed"
    "|this turn , the {first|next} time <recipient> would be destroyed [<destroyer>] , it is not destroyed"
)
def _spared_once(cards: Any, how: Piece | None) -> Piece | None:
    deed = how or {"cannot": ["be destroyed by battle", "be destroyed by effects"]}
    return lasting(give({**deed, "times_a_turn": 1}, cards), None, "end of turn")


Part("this phase").add_all(
    {
        "during {the battle phase [of] this turn|this turn's battle phase}": "battle",
        "during {the main phase [of] this turn|this turn's main phase}": "main",
    }
)


@ACTION.phrase("<this phase> , <alteration>")
def _in_that_phase(phase: str, action: Piece) -> Piece | None:
    if "impose" not in action or "if" in action["impose"]:
        return None
    return {"impose": {**action["impose"], "if": [{"phase": phase}]}, "until": "end of turn"}


ACTION.add("<alteration> <this phase>", lambda action, phase: _in_that_phase(phase, action))


ACTION.add_all(
    {
        "<referent> can {attack twice|make a second attack} during this turn's battle phase": lambda cards: lasting(
            give({"extra_attacks": 1}, cards), None, "end of turn"
        ),
        "monsters cannot be destroyed by {this|that} battle": {
            "impose": {"cannot": "be destroyed by battle", "to": {"is": ["monster"]}},
            "until": "end of damage step",
        },
    }
)


Part("fighting").add_all({"attacks": "attacking", "battles|attacks or is attacked": "battling"})
Part("own fighter").add_all(
    {
        "<referent>": lambda cards: {"among": cards},
        "your <adjective> <adjective*> monster": lambda one, more: merged(one, *more, {"is": ["monster"], "of": "you"}),
    }
)


@ACTION.phrase(
    "if <own fighter> <fighting> this turn , <restriction>|this turn , if <own fighter> <fighting> , <restriction>"
)
def _locks_its_battles(cards: Piece, state: str, lock: Piece) -> Piece | None:
    if lock.get("span") != "end of damage step" or "cannot" not in lock or "if" in lock:
        return None
    fighting = [{"exists": merged(cards, {"is": [state]})}]
    return {"impose": {**without(lock, "span"), "if": fighting}, "until": "end of turn"}


@ACTION.phrase("if <own fighter> attacks a defense position monster this turn , <piercing>")
def _all_pierce(cards: Piece, _: bool) -> Piece | None:
    return None if "among" in cards else {"impose": {"piercing": True, "to": cards}, "until": "end of turn"}


ALTERATION.add(
    "you can only attack with 1 monster", {"impose": {"attackers_limit": 1, "player": "you"}, "until": UNSTATED}
)
ACTION.add(
    "<barred player> <player deed> for the rest of this duel",
    lambda player, deed: None if points_back(deed) else {"impose": {**deed, "player": player}},
)

Part("end of a battle").add_all(
    {
        "at the end of {the|this|that} damage step": {"battle": "damage-step-end"},
        "after damage calculation": {"battle": "after-damage-calculation"},
    }
)


@STEP.phrase("<action> [,] <end of a battle>")
def _when_the_battle_is_over(action: Piece, moment: Piece) -> Piece | None:
    """It starts no chain then. The cards must be known beforehand."""
    verb, cards = next(iter(action.items()))
    if verb not in ("destroy", "banish", "to_hand", "to_deck") or not isinstance(cards, str):
        return None
    reaction = {"each_time": moment, "once": True, "do": [action]}
    return None if len(action) > 1 else {"impose": reaction, "until": "end of damage step", "said_in_battle": True}


ACTION.add(
    "<referent> {is|are} <undergone> <end of a battle>",
    lambda cards, verb, moment: _when_the_battle_is_over({verb: cards}, moment),
)
