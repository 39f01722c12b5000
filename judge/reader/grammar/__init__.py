"""The grammar of card text. Importing a module adds its phrases; parts refer to each other by name."""

# ruff: noqa: F401

from judge.reader.grammar import (
    actions_chain,
    actions_field,
    actions_materials,
    actions_moving,
    actions_players,
    actions_summoning,
    alterations,
    back_references,
    battles,
    conditions,
    costs,
    durations,
    effect_filters,
    events,
    excavating,
    filters,
    history,
    lead_ins,
    numbers,
    objects,
    old_wording,
    options,
    places,
    procedures,
    qualifiers,
    resolutions,
    restrictions,
    statics,
)
