"""Builds the Duel that a dispute describes."""

from __future__ import annotations

from collections.abc import Mapping

from judge.cards.card import Card
from judge.cards.ruleset import RuleSet
from judge.dispute.schema import ZONES, Dispute, Placed, Player
from judge.engine import arrival, gifts, parts, past, references, statics, traits, trap_monsters, tributes
from judge.engine.board import DEFAULT_POSITIONS, PLAYERS, Side, Stay, opponent
from judge.engine.duel import Duel
from judge.engine.events import because
from judge.engine.script import Script
from judge.engine.statics import Applied
from judge.engine.stops import Misdescribed
from judge.engine.use import Use

# Spells and Traps count as older than monsters: a Jinzo beside Skill Drain can only have come second.
_AGES = {"spells": -3, "field": -3, "monsters": -2}
_STATED_AT = -1


def build(dispute: Dispute, cards: Mapping[str, Card], rules: RuleSet, script: Script) -> Duel:
    players = {key: dispute.players.get(key) or Player() for key in ("A", "B")}
    sides = {str(key): Side(player.lp) for key, player in players.items()}
    duel = Duel(rules, cards, sides, dispute.partial)
    duel.script = script
    duel.turn_player, duel.turn, duel.phase = dispute.turn.player, dispute.turn.number, dispute.turn.phase
    for key, player in players.items():
        side, stated = sides[key], vars(player)
        side.open_zones.update(player.more)
        for zone in ZONES:
            if stated[zone]:
                _fill(duel, key, zone, stated[zone])
            elif stated[zone] is None and (dispute.partial or zone == "deck"):
                side.open_zones.add(zone)
    if duel.phase in ("battle", "main2"):
        duel.record("conduct the battle phase", duel.turn_player)
    return duel


def complete(duel: Duel, dispute: Dispute) -> None:
    """Adds what joins the cards, and what happened earlier. This can find the dispute at fault."""
    for stay, entry in duel.placed:
        if not stay.on_field:
            continue
        if entry.equipped_to:
            _tie(duel, stay, entry.equipped_to)
        if stay.zone == "monsters":
            _state_values(duel, stay, entry)
        if stay.card.behaviour.get("stays") and stay.face_up:
            duel.assume(because("effect.lingering", "turns-not-on-record", card=stay))
    duel.touch()
    gifts.note_unrecorded(duel)
    for key, player in dispute.players.items():
        past.recall(duel, key, player.earlier)
    for absent in set(PLAYERS) - set(dispute.players):
        past.recall(duel, absent, None)
    for stay in duel.row("monsters"):
        holds = statics.applying_to(duel, "control", stay)
        if holds and references.players(holds[0].use, holds[0].spec["control"]) == (stay.controller,):
            stay.keeper = opponent(stay.controller)


def _fill(duel: Duel, player: str, zone: str, entries: list[Placed]) -> None:
    stays, usual = duel.sides[player].zones[zone], DEFAULT_POSITIONS.get(zone, "")
    since, proper = _AGES.get(zone, -3), zone in ("monsters", "graveyard", "banished")
    for entry in entries:
        card = duel.cards.get(entry.card) or Card(entry.card)
        if len(entry.__pydantic_fields_set__) == 1 and card.types:
            stay = Stay(duel.tick(), card, player, player, zone, usual)
        else:
            stay = _in_detail(duel, player, zone, card, entry)
        stay.since, stay.proper = since, proper
        if zone == "monsters":
            stay.summoned = _how_summoned(trap_monsters.become_monster(stay))
        stays.append(stay)
        duel.placed.append((stay, entry))


def _in_detail(duel: Duel, player: str, zone: str, card: Card, entry: Placed) -> Stay:
    if card.origin == "plain" and card.passcode is None and entry.atk is not None and not entry.token:
        duel.assume(because("card.unknown", "taken-as-plain", name=card.name))
    if not card.types:
        card = card._replace(atk=entry.atk, defense=entry.defense, level=entry.level)
    position = entry.position or DEFAULT_POSITIONS.get(zone, "")
    stay = Stay(duel.tick(), card, entry.owner or player, player, zone, position)
    stay.label, stay.token, stay.slot, stay.counters = entry.id, entry.token, entry.zone, dict(entry.counters)
    if entry.this_turn:
        stay.arrived_turn = stay.set_turn = duel.turn
    for name in entry.materials:
        material = duel.cards.get(name) or Card(name)
        stay.materials.append(Stay(duel.tick(), material, stay.owner, stay.controller, "materials", ""))
        stay.materials[-1].host = stay
    return stay


def _how_summoned(stay: Stay) -> frozenset[str]:
    if traits.normal_summonable(stay):
        return frozenset({"normal", "tribute"} if tributes.usual_number(stay.card.level, stay.card) else {"normal"})
    return frozenset({"special", (arrival.summon_kind(stay.card) or "special").lower()})


def _tie(duel: Duel, stay: Stay, name: str) -> None:
    hosts = [host for host in duel.row("monsters") if host.answers_to(name)]
    if len(hosts) != 1:
        raise Misdescribed(because("equip.rules", "which-host", card=stay, name=name))
    stay.host = hosts[0]
    stay.equipped = "Continuous" not in stay.card.types
    stay.equipped_by_host = stay.card.kind == "monster" and any(
        action.get("to") == "self" and "equip" in action
        for effect in hosts[0].card.effects
        for action in parts.every_action(effect.get("do"))
    )


def _state_values(duel: Duel, stay: Stay, entry: Placed) -> None:
    """A stated value is the current one, so it already holds whatever the board adds."""
    card = stay.card
    described = card.origin == "plain" and card.passcode is None
    if described or not card.types:
        return
    if (entry.atk, entry.defense, entry.level) != (None, None, None):
        stated = {"atk_becomes": entry.atk, "def_becomes": entry.defense, "level_becomes": entry.level}
        spec = {word: value for word, value in stated.items() if value is not None}
        duel.lingering.append(Applied(spec, Use(duel, stay, {}), _STATED_AT, stay))
    if card.atk is None and entry.atk is None and stay.face_up:
        duel.assume(because("stats.original", "not-given", card=stay))
