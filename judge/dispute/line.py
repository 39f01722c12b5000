"""One play on one line, such as `B: Raigeki Break cost Sangan -> Dark Magician`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from judge.dispute.mention import Mention, Mentions
from judge.dispute.schema import UNNAMED
from judge.dispute.words import CHOSEN_POSITION, NEXT_PHASE, WINDOW, ZONE, fold
from judge.errors import InputError

LINK_VERBS = (None, "activate", "chain", "trigger")
DAMAGE_STEP = "damage-step"
"""For `at`: some part of the Damage Step."""

_VERBS = r"(summon|attack|flip|special|set|switch|trigger|activate|chain)s?\b"
_VERB = re.compile(rf"(?:(normal|tribute|flip|special|synchro|xyz|link)[ -])?{_VERBS}(?!-):?\s*(?:with\s+)?", re.I)
_PLAYER = re.compile(rf"\s*(?:player\s+)?([AB])(?:\s*:\s*|\s+(?=(?:\w+[ -])?{_VERBS}(?<=s)))", re.IGNORECASE)
_KEY = re.compile(
    r"\s*(->|→|=>)\s*|[\s,;(]+(target(?:s|ing)?|cost|discard(?:ing)?|detach(?:ing)?|tribut(?:e|ing)|materials?|using"
    r"|choos(?:e|ing)|option|effect|declar(?:e|ing)|result|at|during|in|position|from|attacks|decline)\b\s*[:=]?\s*",
    re.IGNORECASE,
)
_KEY_NAMES = {
    "->": "target", "→": "target", "=>": "target", "tar": "target", "dis": "cost", "det": "cost", "cos": "cost",
    "tri": "tribute", "mat": "materials", "usi": "materials", "cho": "choose", "opt": "option", "eff": "effect",
    "res": "result", "att": "attacks", "dur": "at", "pos": "position",
}  # fmt: skip
_CARD_KEYS = ("target", "cost", "tribute", "materials", "choose", "attacks")
_DIRECT = re.compile(r"(?:\s*->)?\s*\bdirect(?:ly)?$", re.IGNORECASE)
_MOST_KEYS = 8
_LONGEST_PLAY = 1000


class Play(NamedTuple):
    by: str | None
    verb: str | None
    subject: Mention
    cards: dict[str, list[Mention]]
    values: dict[str, Any]
    direct: bool = False
    misread: int = 0
    """How many characters follow a key word without being a value that it takes."""
    repeated: str = ""
    """A key that was given two values."""

    @property
    def mentions(self) -> list[Mention]:
        return [self.subject, *(each for listed in self.cards.values() for each in listed)]


def parse(text: str, mentions: Mentions) -> Play:
    if len(text) > _LONGEST_PLAY:
        raise InputError(f'"{text[:40]}..." is too long for one play. Give each play by itself.')
    text = " ".join(text.split())
    player = _PLAYER.match(text)
    by, rest = (player[1].upper(), text[player.end() :]) if player else (None, text)
    if not rest:
        raise InputError(f'"{text}" names no card. Write a play as "A: Heavy Storm".')
    if phase := NEXT_PHASE.get(re.sub(r"(?i)^phase\b:?", "", rest)) if len(rest.split()) > 1 else None:
        return Play(by, "phase", mentions.one(UNNAMED), {}, {"phase": phase})
    play = _likeliest(by, None, rest, mentions)
    if verb := _VERB.match(rest):
        kind = (verb[1] or "").lower()
        word = "flip" if kind == "flip" else "special" if kind not in ("", "normal", "tribute") else verb[2].lower()
        with_verb = _likeliest(by, word, " " + rest[verb.end() :], mentions)
        if _verb_is_meant(with_verb, play, verb[0], mentions):
            if with_verb.verb != word:
                raise InputError(f'"{text}" holds two plays. Give the attack as a play of its own.')
            play = with_verb
    if play.repeated:
        cure = "Join them with +." if play.repeated == "result" else "Keep one."
        raise InputError(f'"{text}" gives `{play.repeated}` twice. {cure}')
    if play.direct and "target" in play.cards:
        raise InputError(f'"{text}" is a direct attack with a target. Leave one out.')
    if play.subject.card.name == UNNAMED and play.verb not in ("attack", "summon", "set"):
        raise InputError(f'"{text}" names no card. Write a play as "A: Heavy Storm" or "B: special Cyber Dragon".')
    mentions.named.update(each.card.name for each in play.mentions)
    return play


def _verb_is_meant(play: Play, without: Play, typed_verb: str, mentions: Mentions) -> bool:
    """Many names start with a verb: "Summon Limit", "Chain Destruction"."""
    subject = play.subject
    surely_named = subject.via not in ("", "part")
    if subject.card.name == UNNAMED or ":" in typed_verb:
        return True
    if typed_verb.islower() and surely_named and subject.card.kind == "monster":
        return True
    # Without the store, the rest of an unknown name can look like a part of a shipped one.
    like_a_name = typed_verb.istitle() and not typed_verb.strip().endswith("s") and not surely_named
    if like_a_name and not mentions.catalog.has_store and (subject.via or play.verb in LINK_VERBS):
        return False
    return _doubtfulness(play) < _doubtfulness(without)


def _likeliest(by: str | None, verb: str | None, text: str, mentions: Mentions) -> Play:
    direct = _DIRECT.search(text) if verb == "attack" or " attacks " in text.lower() else None
    text = text[: direct.start()] if direct else text
    marks = list(_KEY.finditer(text))[:_MOST_KEYS]
    readings = (_reading(by, verb, pieces, mentions) for pieces in _splits(text, marks, 0, ""))
    return min(readings, key=_doubtfulness)._replace(direct=bool(direct))


def _splits(text: str, marks: list[re.Match[str]], start: int, key: str) -> Iterator[list[tuple[str, str]]]:
    """Every way to read the key words in the text as keys, or as part of a card's name."""
    yield [(key, text[start:])]
    for index, mark in enumerate(marks):
        word = (mark[1] or mark[2]).lower()
        name = "declare" if word.startswith("declar") else _KEY_NAMES.get(word[:3], word)
        for rest in _splits(text, marks[index + 1 :], mark.end(), name):
            yield [(key, text[start : mark.start()]), *rest]
        if mark[1]:
            return


def _reading(by: str | None, verb: str | None, pieces: list[tuple[str, str]], mentions: Mentions) -> Play:
    subject = mentions.one(pieces[0][1])
    cards: dict[str, list[Mention]] = {}
    values: dict[str, Any] = {}
    misread, repeated = 0, ""
    for key, text in pieces[1:]:
        if key == "attacks":
            verb, key = "attack", "target"
        if key in _CARD_KEYS:
            cards[key] = cards.get(key, []) + (mentions.several(text) if text.strip() else [])
            misread += 0 if text.strip() or verb == "attack" else len(key) + len(subject.typed) + 2
            continue
        text = text.strip(" ),")
        key = ("position" if CHOSEN_POSITION.get(text) else "at") if key == "in" else key
        value = _value(key, text)
        if value is None or (key in ("declare", "result") and _KEY.search(text) and not mentions.one(text).via):
            # Unless a sure name comes before it, the key word is likelier part of a name that is not at hand.
            misread += len(text) + 1 + (len(key) + len(subject.typed) + 8 if subject.via in ("", "part") else 0)
        if value is not None and values.get(key, value) != value:
            repeated = key
        values[key] = text if value is None else value
    cards = {key: listed for key, listed in cards.items() if listed}
    return Play(by, verb, subject, cards, values, misread=misread, repeated=repeated)


def _value(key: str, text: str) -> Any:
    plain = re.sub(r"(?i)^the\s+", "", text)
    if key in ("option", "effect"):
        return int(text) if text.isdecimal() else None
    if key == "at":
        return DAMAGE_STEP if fold(plain) == "damagestep" else WINDOW.get(plain)
    if key == "from":
        return ZONE.get(plain)
    if key == "position":
        return CHOSEN_POSITION.get(text)
    if key == "decline":
        return None if text else True
    if key == "result":
        return [int(each) if each.isdecimal() else each for each in re.split(r"\s*\+\s*", text)] if text else None
    return int(text) if text.isdecimal() else text or None


def _doubtfulness(play: Play) -> tuple[int, ...]:
    names = play.mentions
    # An unknown name that has swallowed a key word is the worse reading.
    unknown = sum(len(each.typed) for each in names if not each.via)
    inexact = sum(each.typed.casefold() != each.card.name.casefold() for each in names)
    return unknown + play.misread, inexact, len(play.values), len(names)
