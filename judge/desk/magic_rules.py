"""Magic's history in the shape of rules, so that one search finds both games."""

from __future__ import annotations

from functools import cache

from judge import knowledge
from judge.cards.rule import Rule, rules
from judge.desk.magic import Counterpart, Era, Term, counterparts, eras, terms

PREFIX = "magic."
MAP_PREFIX = "magic.vs-"
WHOLE_MAP = "magic.vs-yugioh"
_MAP_TOPIC = "magic-vs-yugioh"


@cache
def magic_rules() -> dict[str, Rule]:
    made = [
        *map(_term_rule, terms().values()),
        *map(_era_rule, eras().values()),
        _map_rule(),
        *map(_counterpart_rule, counterparts().values()),
    ]
    return {rule.id: rule for rule in made}


def turn_table(era: Era) -> tuple[tuple[str, ...], ...]:
    """The headers, then a row for each phase."""
    rows = ((row.phase, ", ".join(row.steps) or "none", row.note or "") for row in era.turn)
    table = (("Phase", "Steps", "Note"), *rows)
    return table if any(row.note for row in era.turn) else tuple(row[:2] for row in table)


def history_table(term: Term) -> tuple[tuple[str, ...], ...]:
    """The headers, then a row for each era."""
    rows = ((eras()[stage.era].title, stage.was, stage.why or "") for stage in term.history)
    return (("Era", term.title, "Why it matters"), *rows)


def rules_beside(row: Counterpart) -> tuple[str, ...]:
    """The ids of the Yu-Gi-Oh! rules that point to this row of the map."""
    return tuple(rule.id for rule in rules().values() if rule.magic == row.id)


def _era_rule(era: Era) -> Rule:
    return Rule(
        PREFIX + era.id,
        f"Magic's turn in {era.title}",
        era.statement,
        era.source,
        "magic-turn-history",
        related=tuple(PREFIX + key for key in eras() if key != era.id),
        points=(*era.points, era.limit) if era.limit else era.points,
        table=turn_table(era),
    )


def _term_rule(term: Term) -> Rule:
    return Rule(
        PREFIX + term.id,
        f"{term.title} in Magic",
        term.statement,
        term.source,
        term.topic,
        related=tuple(PREFIX + other.id for other in terms().values() if other.topic == term.topic and other != term),
        table=history_table(term),
        unsure=term.unsure,
    )


def _map_rule() -> Rule:
    about = knowledge.load("magic")["about"]
    return Rule(
        WHOLE_MAP,
        about["map"]["title"],
        about["map"]["statement"],
        about["general_source"],
        _MAP_TOPIC,
        related=tuple(MAP_PREFIX + key for key in counterparts()),
        table=(("", "Magic", "Yu-Gi-Oh!"), *((row.title, row.magic, row.yugioh) for row in counterparts().values())),
        unsure=about["unsure"],
    )


def _counterpart_rule(row: Counterpart) -> Rule:
    return Rule(
        MAP_PREFIX + row.id,
        f"{row.title}, in Magic and Yu-Gi-Oh!",
        f"Magic: {row.magic} Yu-Gi-Oh!: {row.yugioh}",
        knowledge.load("magic")["about"]["general_source"],
        _MAP_TOPIC,
        related=rules_beside(row),
        points=(f"Coming from Magic: {row.from_magic}", f"Coming from Yu-Gi-Oh!: {row.from_yugioh}"),
        unsure=row.unsure,
    )
