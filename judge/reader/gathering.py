"""Joins the sentences that only mean something together: a Ritual Spell's two, or a resolution and its bullets."""

from __future__ import annotations

import re

from judge.patterns import any_case, regex
from judge.reader.phrases import reads
from judge.reader.tokens import BULLET, cut, has_mark, masked

QUOTE = "\u2036"
"""A quotation mark within the bullets that a card gains, which are themselves quoted."""

_APPLIES = any_case(
    r"(\bapply (this|the following|the appropriate|these|(1|any|all) of (these|the following)|as many) effect"
    r"|opponent chooses 1 of (these|the following) effects)[^.:;]*\.$"
)
_GAINS = regex(
    r"[;:,] (?:.* )?(?:it|this card|that [^.:;,]*|the [^.:;,]*monster[^.:;,]*) gains "
    r"(?:this effect|these effects|the following effects?)(?= until [^.:;,]*\.$|\.$)"
)
_OTHERS_GAIN = regex(
    r"^(?!.*(?:[:;]|\bmaterial\b|\busing\b)).*(?:[Mm]onsters,? .* gain|equipped with this card gains) "
    r"(?:this effect|these effects|the following effects?)(?=\.$)"
)
_LABEL = regex(rf"^{BULLET} ?((?!If |When |Once |At |After |Each |During the )[^:;.()]{{1,40}}):")
_NAMES_A_RITUAL = regex(r"(is|can be) used to Ritual Summon")
_NOT_AGAIN = regex(r"You cannot apply that same effect of .*")


def gathered(sentences: list[str], text: str) -> list[str]:
    waiting = list(sentences)
    found: list[str] = []
    while waiting:
        sentence = waiting.pop(0)
        if _NAMES_A_RITUAL.search(sentence) and waiting and waiting[0].startswith("You must also"):
            sentence += f" {waiting.pop(0)}"
        applies, gains = _APPLIES.search(masked(sentence)), _GAINS.search(masked(sentence))
        gains = gains or _OTHERS_GAIN.search(masked(sentence))
        # After another effect, a bare "Apply ..." may be a continuous effect.
        apart = sentence.startswith("Apply") and any(cut(each, ":")[0] for each in found)
        apart |= "while " in sentence.lower() and bool(applies) and reads(sentence, "gaining")
        if (applies or gains) and not sentence.startswith(BULLET) and not apart:
            if applies and waiting and _NOT_AGAIN.fullmatch(waiting[0]):
                sentence = f"{sentence[:-1]}, but {waiting.pop(0)}"
            start = next((n for n, each in enumerate(waiting) if not each.startswith("You can only")), 0)
            end = next((n for n in range(start, len(waiting)) if not waiting[n].startswith(BULLET)), len(waiting))
            bullets = waiting[start:end]
            whole = _with_gains(sentence, gains.end(), bullets) if gains else _with_actions(sentence, bullets)
            if whole and _OTHERS_GAIN.search(masked(sentence)) and not reads(whole, "continuous"):
                whole = None  # Apart, each bullet says more of when it could matter.
            if whole and bullets and _ends_there(waiting[end:], text, surely=bool(gains)):
                sentence = whole
                del waiting[start:end]
        found.append(sentence)
    return found


def _with_gains(sentence: str, at: int, bullets: list[str]) -> str | None:
    """Bullets have colons of their own, which quotation marks hide."""
    if not (has_mark(sentence) or _OTHERS_GAIN.search(masked(sentence))):
        return None
    return f'{sentence[:at]} "{" ".join(bullets).replace(chr(34), QUOTE)}"{sentence[at:]}'


def _with_actions(sentence: str, bullets: list[str]) -> str | None:
    if re.search("(based|depending) ", sentence):
        # A colon would mark an activated effect.
        bullets = [_LABEL.sub(rf"{BULLET} \1 —", each) for each in bullets]
    return None if any(map(has_mark, bullets)) else " ".join([sentence, *bullets])


def _ends_there(after: list[str], text: str, surely: bool) -> bool:
    """Whether what follows is no part of the last bullet."""
    if not after or re.search(rf"\n\s*{re.escape(after[0])}", text):
        return True
    return not surely and (after[0].startswith("You can only") or has_mark(after[0]))
