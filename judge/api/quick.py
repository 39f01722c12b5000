"""Rulings without a file: on plays typed as one line each, and on a single battle."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from judge.api.ruling import Ruling
from judge.catalog import Catalog
from judge.dispute import line
from judge.dispute.load import load_dispute
from judge.dispute.placing import Layout
from judge.errors import InputError

_LIKELY_PHASES = ("main1", "battle", "end", "standby")
_VALUE = re.compile(r"\s*(\d[\d,]*)\s*(atk|def)?\s*", re.IGNORECASE)
_PASSCODE_DIGITS = 6


class Table(NamedTuple):
    """What the judge said about the game, beside the plays. What is None is worked out or assumed."""

    board: Sequence[str] = ()
    lp: Mapping[str, Any] = {}
    phase: str | None = None
    turn: str | None = None
    rules: str | None = None
    with_options: bool = False


def _ruling(data: dict[str, Any], table: Table, catalog: Catalog) -> Ruling:
    for player, lp in table.lp.items():
        data["players"][player]["lp"] = lp
    return Ruling(load_dispute(data | ({"rules": table.rules} if table.rules else {}), catalog), table.with_options)


def rule_on_line(links: Sequence[str], table: Table, catalog: Catalog) -> Ruling:
    if not links:
        raise InputError('no play was given. Write each as "A: Heavy Storm".')
    layout = Layout(catalog)
    for fact in table.board:
        layout.state(fact)
    layout.play([line.parse(text, catalog) for text in links])
    first = layout.steps[0]
    players = [table.turn] if table.turn else sorted("AB", key=lambda player: player != first["by"])
    attacking = any("attack" in step for step in layout.steps)
    phases = [table.phase] if table.phase else ["battle"] if attacking else _LIKELY_PHASES
    # Nobody stated the turn, so a play is only illegal if it is illegal in every turn that it could be.
    tried = []
    for turn in ({"player": player, "phase": phase} for phase in phases for player in players):
        data = {"partial": True, "turn": turn, "players": layout.players(), "play": layout.steps}
        tried.append(_ruling(data, table, catalog))
        if tried[-1].verdict != "illegal":
            break
    best = max(tried, key=lambda each: (each.verdict != "illegal", each.record.stop and each.record.stop.step))
    if best.error:
        raise best.error
    return _with_assumptions(best, layout, table)


def _with_assumptions(ruling: Ruling, layout: Layout, table: Table) -> Ruling:
    loaded = ruling.walkthrough.loaded
    turn = loaded.dispute.turn
    assumed: list[tuple[str, Mapping[str, Any]]] = [
        (f"{zone} {position}".strip() or name, {"name": name, "player": player})
        for name, player, zone, position in layout.placed
    ]
    if not (table.turn and table.phase):
        assumed.append(("turn", {"player": turn.player, "phase": turn.phase}))
    assumed += [("lp", {"player": player}) for player in "AB" if player not in table.lp and _lp_changed(ruling, player)]
    resolved = tuple(dict.fromkeys((*layout.resolved.items(), *loaded.resolved)))
    told = Ruling(loaded._replace(resolved=resolved, assumed=tuple(assumed)), table.with_options)
    told.record = ruling.record
    return told


def _lp_changed(ruling: Ruling, player: str) -> bool:
    return ruling.record.before.sides[player].lp != ruling.record.after.sides[player].lp


def _fighter(text: str, role: str, position: str, catalog: Catalog) -> dict[str, Any]:
    value = _VALUE.fullmatch(text)
    digits = value[1].replace(",", "") if value else ""
    if value is None or len(digits) >= _PASSCODE_DIGITS:
        return {"card": text, "id": role.lower(), "position": position}
    if value[2] and value[2].lower() == "def":
        if role == "Attacker":
            raise InputError(f'"{text}": an attacker battles with its ATK.')
        position = "defense" if position == "attack" else position
    elif value[2] and position != "attack":
        raise InputError(f'"{text}": a monster in Defense Position battles with its DEF.')
    return {
        "card": role,
        "id": role.lower(),
        "position": position,
        "atk" if position == "attack" else "def": int(digits),
    }


def rule_on_battle(
    attacker: str, target: str | None, position: str, piercing: bool, table: Table, catalog: Catalog
) -> Ruling:
    """A attacks B. Each monster is a card's name, or just the value that it battles with."""
    direct = target is None or target.lower() in ("direct", "directly")
    own = _fighter(attacker, "Attacker", "attack", catalog)
    others = [] if direct or target is None else [_fighter(target, "Defender", position, catalog)]
    data: dict[str, Any] = {
        "turn": {"phase": "battle"},
        "players": {"A": {"monsters": [own]}, "B": {"monsters": others}},
        "play": [{"by": "A", "attack": "attacker", **({} if direct else {"target": "defender"})}],
    }
    if piercing:
        if "atk" not in own:
            raise InputError("--piercing is for an attacker given as a number; a named card's own text decides.")
        stats = {"kind": "monster", "types": ["Warrior", "Effect"], "atk": own.pop("atk"), "def": 0}
        effect = {"kind": "continuous", "apply": [{"piercing": True, "to": "self"}]}
        data["cards"] = [{"name": "Attacker", "stats": stats, "effects": [effect]}]
    ruling = _ruling(data, table, catalog)
    if ruling.error:
        raise ruling.error
    return ruling
