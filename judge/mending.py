"""Rewrites YAML as people type it into YAML that says what they meant, line for line.

A character that YAML would misread is swapped for a private-use one, and `unmasked` swaps it back in each value, so
masking inside quotes or comments does no harm.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

_HOSTILE = "?#:\"'"
_MASKS = {letter: chr(0x10FF00 + ord(letter)) for letter in _HOSTILE}
_MASK = str.maketrans(_MASKS)
_UNMASK = str.maketrans({mask: letter for letter, mask in _MASKS.items()})
_SPACES = dict.fromkeys([0x85, 0xA0, *range(0x2000, 0x200B), 0x2028, 0x2029, 0x202F, 0x3000], " ")
_INVISIBLE = dict.fromkeys([0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF], "")
_PLAIN_SPACING = str.maketrans(_SPACES | _INVISIBLE)
_FREE_TEXT = r"^[ -]*(?i:title|notes?|source|text(?! *: +[{\[])) *: +"
# Nothing reads `expect`, so it costs no time and cannot spoil its dispute.
_EXPECTED = re.compile(r"\nexpect: *(?:\n[ \t].*)+(?=\n?\Z|\n\w)")

# Patterns that few files need are left for `re` to compile on first use.
_NUMBER_IN_A_NAME = r"(?m)(?<=[^\W\d] )#(?=\d+ *(?:$|[,\]}]| #))"
_JSON_COMMENT = r"(?m)^([ \t]*)//"
_DASH_FOR_A_HYPHEN = r"(?m)^( *)[–—•](?= )"
_SMART_QUOTED = (
    rf"(?m){_FREE_TEXT}[^“„‘ \n].*"
    r"""|(?P<lead>(?:^|[\[{,:]|- ) *)"""
    r"""(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*'"""
    r"""|(?:[“„”](?P<double>.{0,300}?)[”“"]|‘(?P<single>.{0,300}?)[’'])(?= *(?:$|[,:\]}]| #)))"""
)
_FREE_TEXT_LINE = rf"(?m)({_FREE_TEXT})(?![|>][-+]? *$)(\S.*)"
_WHOLLY_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*') *(?:#.*)?"""
_VALUE_WITH_A_COLON = r"""(?<=\w: )( *[^\s\[{"'&*#][^,:\[\]{}\n]{0,200})((?:: [^,:\[\]{}\n]{1,200})+)"""
_LIST_WITH_A_COLON = r"""(?m)^([ -]*\w[\w /]{0,30}: +)([^\s\[{"'&*#][^:\[\]{}\n]{0,400}(?:: [^:\[\]{}\n]{1,400})+)$"""
_QUOTED_LAST_WORD = r'(?<=\w )"[^"\n,]{1,40}"(?=")'
_QUOTED_FIRST_WORD = r'"\w[^"\n,:]{0,40}"(?= \w)'
_APOSTROPHE = r"(?<=\w)'(?=\w)"
_KEY_WITHOUT_A_SPACE = r"(?m)((?:^|[{,]|- ) *)(\w+):(?=[^\s:])"


def unmasked(value: str) -> str:
    return value.translate(_UNMASK)


def readings(text: str, is_key: Callable[[str], bool]) -> Iterator[str]:
    """The texts to try in turn. The first changes only what YAML would misread in silence, or never accept."""
    text = _EXPECTED.sub(lambda block: "\n" * block[0].count("\n"), text)
    if text.startswith("{"):
        text = re.sub(_JSON_COMMENT, r"\1#", text)
    if not text.isascii():
        text = re.sub(_DASH_FOR_A_HYPHEN, r"\1-", text.translate(_PLAIN_SPACING))
    for spaced in _without_tabs(text):
        guarded = _guarded(spaced)
        yield guarded
        if (mended := _mended(guarded, is_key)) != guarded:
            yield mended


def _without_tabs(text: str) -> Iterator[str]:
    if "\t" not in text:
        yield text
        return
    # Beside lines indented with spaces, a tab stands for as many as the editor showed.
    for width in (4, 8, 2) if re.search(r"(?m)^ +[^\s#]", text) else (2, 4):
        lines = (line.partition(line.lstrip(" \t") or "\n") for line in text.split("\n"))
        yield "\n".join(indent.expandtabs(width) + rest.replace("\t", " ") for indent, rest, _ in lines)


def _guarded(text: str) -> str:
    if not text.isascii():
        text = re.sub(_SMART_QUOTED, _straightened, text)
    if "#" in text:
        text = re.sub(_NUMBER_IN_A_NAME, _MASKS["#"], text)
    return text.replace("?", _MASKS["?"])


def _straightened(match: re.Match[str]) -> str:
    quoted = match["double"] or match["single"]
    return match[0] if quoted is None else match["lead"] + "'" + quoted.replace("'", "''") + "'"


def _mended(text: str, is_key: Callable[[str], bool]) -> str:
    text = re.sub(_FREE_TEXT_LINE, _as_one_value, text)
    text = re.sub(_KEY_WITHOUT_A_SPACE, lambda match: match[0] + " " if is_key(match[2]) else match[0], text)
    text = re.sub(_VALUE_WITH_A_COLON, lambda match: _with_colons_masked(match[0], is_key), text)
    text = re.sub(_LIST_WITH_A_COLON, lambda match: _as_one_list(match, is_key), text)
    for pattern in (_QUOTED_LAST_WORD, _QUOTED_FIRST_WORD, _APOSTROPHE):
        text = re.sub(pattern, lambda match: match[0].translate(_MASK), text)
    return text


def _as_one_value(match: re.Match[str]) -> str:
    if re.fullmatch(_WHOLLY_QUOTED, match[2]):
        return match[0]
    masked = match[2].rstrip().translate(_MASK)
    return match[1] + (masked if masked[0].isalnum() else f"'{masked}'")


def _as_one_list(match: re.Match[str], is_key: Callable[[str], bool]) -> str:
    """`hand: Sangan, Number 39: Utopia` is a list, but `by: A, Activate: Raigeki` is a line between braces."""
    if any(is_key(piece.rpartition(",")[2]) for piece in match[2].split(": ")[:-1]):
        return match[0]
    return match[1] + _with_colons_masked(match[2], is_key)


def _with_colons_masked(value: str, is_key: Callable[[str], bool]) -> str:
    """`activate: Number 39: Utopia` holds a name, but `by: A activate: Raigeki` lacks a comma."""
    last_words = [piece.rpartition(" ")[2] for piece in value.split(": ")[:-1]]
    if any(word.islower() and is_key(word) for word in last_words):
        return value
    return value.replace(":", _MASKS[":"])
