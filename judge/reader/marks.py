"""What the colon and semicolon say of an activated effect. No grammar is loaded for this."""

from __future__ import annotations

from judge.patterns import any_case
from judge.reader.tokens import BULLET, cut, masked, sentences

_TARGETING = any_case(r"(?:^|,? then |,? and )(?=target )")
YOU_CAN = any_case(r"^you can ")


def printed_parts(lead_in: str, costs: str, resolution: str) -> dict[str, str]:
    gap = _TARGETING.search(masked(costs))
    cost, target = (costs[: gap.start()], costs[gap.end() :]) if gap else (costs, "")
    found = {"condition": lead_in, "cost": cost, "target": target, "resolution": resolution}
    return {key: words for key, words in found.items() if words}


def marked_sentences(text: str) -> list[dict[str, str]]:
    """The parts of each sentence that has either mark, bullets apart."""
    found = []
    for sentence in sentences(text):
        lead_in, rest = cut(sentence, ":")
        costs, resolution = cut(rest, ";")
        if (lead_in or costs) and not sentence.startswith(BULLET):
            found.append(printed_parts(lead_in, YOU_CAN.sub("", costs), resolution))
    return found
