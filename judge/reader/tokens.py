"""Cuts printed text into sentences, and a sentence into the words that the grammar reads."""

from __future__ import annotations

import re

from judge.patterns import regex

Tokens = tuple[str, ...]

BULLET = "●"
_INNER_QUOTE = "\u2033"
QUOTED = regex(r'"[^"\n]*"')
_TOKEN = regex(r"\w[\w/'+-]*(?:\(s\))?|'s|\S")
_TOKEN_VALUES = regex(r"\([^()]*/atk [^()]*\)")
_BREAK = regex(r"(?:(?<=\.)|(?<=\.\)))\s+(?=[A-Z(\"0-9])|\s*\n\s*|\s*(?=●)")
_TYPOGRAPHY = str.maketrans({"“": '"', "”": '"', "\u2019": "'", "\u00a0": " ", "\r": "", "•": BULLET})

# Wordings that changed over the years, and mean the same.
_SYNONYMS = (
    (r"graveyard", "gy"),
    (r"life points", "lp"),
    (r"(?<=\w)-type\b", ""),
    (r"\bxyz material", "material"),
    (r"\bspells?(?: cards?)? (?:or|and/or) trap|\bspells/trap", "spell/trap"),
    (r"\bspell and trap card", "spell/trap card"),
    (r"\batk and def\b", "atk/def"),
    (r"\bside of the field", "field"),
    (r"\bmain deck\b(?! monster)", "deck"),
    (r"\batk/(?=\d)", "atk and "),
    (r"(?<=\d),(?=000\b)", ""),
)
_RESPELL = regex("|".join(f"({old})" for old, _ in _SYNONYMS))


def normalised(text: str, own_name: str) -> str:
    """Plain quotation marks, with those inside the card's own name told apart from those around it."""
    text = text.translate(_TYPOGRAPHY).strip()
    return text.replace(f'"{own_name}"', '"' + own_name.replace('"', _INNER_QUOTE) + '"')


def masked(text: str) -> str:
    """The text with its quoted names blanked, since a name may hold any punctuation. Positions are kept."""
    return QUOTED.sub(lambda name: '"' + "_" * (len(name[0]) - 2) + '"', text)


def _outside_brackets(text: str) -> str:
    """As `masked`, with what stands in round brackets blanked too."""
    return re.sub(r"\(([^()]*)\)", lambda aside: "(" + re.sub(r"[^.]|\.(?=.)", "_", aside[1]) + ")", masked(text))


def sentences(text: str) -> list[str]:
    found, start = [], 0
    for gap in _BREAK.finditer(_outside_brackets(text)):
        found.append(text[start : gap.start()])
        start = gap.end()
    return [sentence.strip() for sentence in (*found, text[start:]) if sentence.strip().strip(BULLET)]


def cut(sentence: str, mark: str) -> tuple[str, str]:
    """What stands before the first such punctuation mark, if there is one, and the rest."""
    at = _outside_brackets(sentence).find(mark)
    return ("", sentence) if at < 0 else (sentence[:at].strip(), sentence[at + 1 :].strip())


def has_mark(sentence: str) -> bool:
    """Whether a colon or semicolon parts the sentence."""
    return bool(cut(sentence, ":")[0] or cut(sentence, ";")[0])


def imperative(stem: str) -> str:
    """The verb whose "-ing" form has this stem."""
    return f"{stem}e" if stem.lower() in ("tribut", "remov", "shuffl", "plac", "declar") else stem


def tokenise(text: str) -> Tokens:
    """Lower-case words and punctuation. A quoted name is one token, and keeps its case and quotation marks."""
    tokens: list[str] = []
    for piece in re.split(r'("[^"]*")', text.strip().removesuffix(".")):
        if piece.startswith('"') and piece.endswith('"') and len(piece) > 1:
            tokens.append(piece)
        else:
            words = _RESPELL.sub(lambda old: _SYNONYMS[(old.lastindex or 1) - 1][1], piece.lower())
            tokens += _TOKEN.findall(_TOKEN_VALUES.sub(lambda values: values[0].replace("/", " / "), words))
    return tuple(tokens)


def name_in(token: str) -> str | None:
    """No card's name begins as a back-reference does."""
    name = token[1:-1].removesuffix("(s)").replace(_INNER_QUOTE, '"') if token[0] == '"' else ""
    return name if name.strip() and not name.startswith(("?", "self@")) else None
