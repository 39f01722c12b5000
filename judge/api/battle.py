"""The ruling on a single battle, from names or bare numbers."""

from __future__ import annotations

from typing import Any

from judge.api.quick import Table, ruling_on
from judge.api.ruling import Ruling
from judge.cards.card import Card
from judge.catalog import Catalog
from judge.dispute.mention import Mentions, battle_value
from judge.dispute.words import DIRECT
from judge.errors import InputError

_PIERCING = {"kind": "continuous", "apply": [{"piercing": True, "to": "self"}]}


def rule_on_battle(
    attacker: str, target: str | None, position: str | None, piercing: bool, table: Table, catalog: Catalog
) -> Ruling:
    """A attacks B. Each monster is a card's name, or just the value that it battles with."""
    mentions = Mentions(catalog)
    own = _fighter(attacker, "Attacker", None, mentions)
    if own["position"] != "attack":
        raise InputError(f'"{attacker}": an attacker is in Attack Position, and battles with its ATK.')
    others = [] if target is None or DIRECT.get(target) else [_fighter(target, "Defender", position, mentions)]
    if position and not others:
        raise InputError("a direct attack has no target to be in Defense Position. Give the target's name or DEF.")
    data: dict[str, Any] = {
        "turn": {"phase": "battle"},
        # Only the field is known to be as given: an effect may well find a card in a hand or a Graveyard.
        "partial": True,
        "players": {"A": {"monsters": [own], "spells": []}, "B": {"monsters": others, "spells": []}},
        "play": [{"by": "A", "attack": "attacker", **({"target": "defender"} if others else {})}],
    }
    if piercing:
        if own["card"] != "Attacker":
            raise InputError("--piercing is for an attacker given as a number; a named card's own text decides.")
        stats = {"kind": "monster", "types": ["Warrior", "Effect"], "atk": own.pop("atk"), "def": 0}
        data["cards"] = [{"name": "Attacker", "stats": stats, "effects": [_PIERCING]}]
    ruling = ruling_on(data, table, catalog)
    if ruling.error:
        raise ruling.error
    return ruling


def _check_fighter(card: Card, entry: dict[str, Any]) -> None:
    if card.kind not in ("", "monster"):
        raise InputError(f'"{card.name}" is a {card.kind.title()}, not a monster.')
    stat, printed = ("atk", card.atk) if entry["position"] == "attack" else ("def", card.defense)
    if card.kind and printed is None and stat not in entry and not (stat == "def" and "Link" in card.types):
        value = stat.upper()
        raise InputError(f'{card.name} prints "?" as its {value}. Give its value, as in "{card.name} (2400 {value})".')


def _fighter(text: str, role: str, position: str | None, mentions: Mentions) -> dict[str, Any]:
    name, bracket, details = text.partition("(")
    value = battle_value(name)
    mention = mentions.one(bracket + details if value else text)
    if not (value or mention.typed) or text.strip().startswith("-"):
        raise InputError(f'"{text}": give the {role.lower()} as a name, or as a value of 0 or more.')
    position = position or mention.details.get("position")
    entry = {"card": mention.typed, "id": role.lower(), **mention.details, "position": position or "attack"}
    if value is None:
        _check_fighter(mention.card, entry)
        return entry
    number, stat = value
    if stat == "atk" and position not in (None, "attack"):
        raise InputError(f'"{text}": a monster in Defense Position battles with its DEF.')
    position = position if position not in (None, "attack") else "defense" if stat == "def" else "attack"
    return entry | {"card": role, "position": position, "atk" if position == "attack" else "def": number}
