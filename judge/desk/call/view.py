"""The plays of a call so far, a line each."""

from __future__ import annotations

from judge.api.quick import Reading
from judge.desk.call.words import say
from judge.dispute.line import LINK_VERBS
from judge.dispute.schema import Step
from judge.render.terminal import wrap

_SHOWN = ("tribute", "materials", "cost", "target", "choose", "option", "effect", "declare", "result", "at")
_MOST_LINES = 12


def so_far(reading: Reading) -> str:
    """The chain links are numbered as the engine built them, mandatory effects included."""
    record, steps = reading.ruling.record, reading.ruling.walkthrough.dispute.play
    links = [link for chain in record.chains for link in chain]
    refused = record.stop.step if record.stop and record.verdict == "illegal" else None
    lines = []
    for number, step in enumerate(steps, 1):
        own = next((link for link in links if (link.player, link.card.name) == (step.by, step.subject)), None)
        label = step.verb
        if step.verb in LINK_VERBS and own:
            links.remove(own)
            label = f"link {own.number}"
        lines.append(wrap(_told(step), f"  {'ILLEGAL' if number == refused else label:<9}"))
    return "\n".join([say("so-far"), *lines[-_MOST_LINES:]])


def _told(step: Step) -> str:
    words = [f"{step.by}: {step.subject}" if step.by else step.subject]
    for key in _SHOWN:
        if value := getattr(step, key):
            shown = " + ".join(map(str, value)) if isinstance(value, list) else value
            words.append(f"{'->' if key == 'target' else key} {shown}")
    return "  ".join(words)
