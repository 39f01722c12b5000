"""More of what happened earlier: what this card saw, and what its own effect did."""

from __future__ import annotations

from judge.reader.grammar.conditions import CONDITION, holds, this_card
from judge.reader.grammar.history import came_by, happened
from judge.reader.grammar.lead_ins import TIMING
from judge.reader.parsing import PARTS, Part, same
from judge.reader.specs import Piece, given, merged

_USED: Piece = {**holds({"used_previous": "activated"}), "about": ["self"]}

Part("in its sight").add(
    "while this card was face-up {on the field|in your spell & trap zone}|while you controlled this face-up card", True
)
Part("proviso of the past").add_all(
    {
        "<in its sight>": {"witnessed": True},
        "while you controlled it": {"from": "field", "whose": "you"},
        "except <exclusion>": lambda but: {"but_not": but},
        "except <names>": lambda names: {"being": {"not": {"name": names}}},
    }
)
Part("next proviso of the past").add("[,] <proviso of the past>", same)


def _with_provisos(subject: Piece, fates: list[Piece], first: Piece, more: list[Piece]) -> Piece | None:
    narrowed = [merged(fate, first, *more) for fate in fates]
    return None if None in narrowed else happened(subject, [each for each in narrowed if each])


def _activated(source: Piece, **keys: object) -> Piece:
    return holds({"happened": [{"activated": source, **given(**keys)}]})


CONDITION.add_all(
    {
        "<subject> {was|were} <fates> [during] this turn <next proviso of the past> <next proviso of the past*>": (
            _with_provisos
        ),
        "{this|the previous} effect [of this card] was used [this turn]|this effect was activated": _USED,
        "{this|the previous} effect was applied this turn": {**_USED, **holds({"used_previous": "not negated"})},
        "this card was normal or flip summoned this turn": {
            **holds(
                {
                    "any": [
                        *this_card(summoned="normal", is_=["arrived this turn"])["if"],
                        {"happened": [{"summoned": "self", "how": "flip"}]},
                    ]
                }
            ),
            "about": ["self"],
        },
        "<in the gy> because it was sent there this turn <spent>": lambda _, spent: came_by(
            [{"event": "sent", **spent}], 0
        ),
        "<in the gy> because it was {sent|discarded} there to activate this effect this turn": lambda _: came_by(
            [{"event": "sent", "cause": "cost", "source": {"card": "self"}}], 0
        ),
        "<in the gy> because this <own state> card was sent there from the field this turn": lambda _, state: came_by(
            [{"event": "sent"}], 0, None, {"among": "self", **state}
        ),
        "<in the gy> because it was sent there <cause> this turn while <state before>": lambda _, causes, state: (
            came_by([merged({"event": "sent"}, each, state) or {} for each in causes], 0)
            if state.keys() == {"whose"}
            else None
        ),
        "<in the gy> because it was destroyed , while in your possession , <cause> and sent there this turn": (
            lambda _, causes: came_by(
                [{"event": "destroyed", "whose": "you", **each} for each in causes], 0, "graveyard"
            )
        ),
        "<n> or more cards and/or effects have been activated <this turn>": lambda n, _: holds(
            {"happened": [{"activated": {}}], "min": n}
        ),
        "<player> {have|has} activated <n> or more monster effects <this turn>": lambda player, n, _: holds(
            {"happened": [{"activated": {"is": "monster", "by": player}}], "min": n}
        ),
        "your opponent has activated {a|an} <effect kind> during your main phase this turn": lambda kind: merged(
            holds({"turn": "you"}), _activated({**kind, "by": "opponent"}, in_phase="main")
        ),
        "{a|an} <effect kind> is activated this turn": _activated,
        "<player> <summon method> summoned {a|an} <sort> using <one such> as material this turn": (
            lambda player, how, kind, used: happened(
                {**kind, "made_with": used}, [{"event": "summoned", "how": how, "by": player}]
            )
        ),
    }
)
PARTS["past fate"].add_all(
    {
        "banished by this effect": [{"event": "banished", "source": {"card": "self"}}],
        "banished to activate this effect": [{"event": "banished", "cause": "cost", "source": {"card": "self"}}],
    }
)
TIMING.add_all(
    {
        "during the end phase of the turn this card activated this effect": {**_USED, "phase": "end"},
        "during the end phase of the turn this card was activated": {
            **_activated({"card": "self", "card_activation": True}),
            "phase": "end",
        },
        "during the end phase of {a|any} turn in which you <summoned> a monster(s)": lambda how: {
            **holds({"happened": [{"summoned": "any", "by": "you", **how}]}),
            "phase": "end",
        },
        "during the end phase of the turn this card was <fate>": lambda fates: (
            (state := came_by(fates, 0)) and {**state, "phase": "end"}
            if all(fate.keys() - {"event", "how"} for fate in fates)
            else None
        ),
        "during {the|a} turn {a|an} <effect kind> was activated": _activated,
        "during a turn your opponent has <summoned>": lambda how: holds(
            {"happened": [{"summoned": "any", "by": "opponent", **how}]}
        ),
        "after <subject> is <fate> , during the standby phase of the next turn": lambda subject, fates: (
            (
                subject.get("among") == "self"
                and (state := came_by(fates, 1, None, subject))
                and {**state, "phase": "standby"}
            )
            or None
        ),
        "after this card {was|has been} flipped face-up": this_card(is_=["flipped face-up"]),
        "during any main phase": {"phase": "main"},
    }
)
