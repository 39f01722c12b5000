"""What must come up in a dispute before an unread sentence can matter, as far as its words make that certain.

Every answer is a list of the language's `matter` words, of which any one wakes the sentence. An empty list says that
it may matter at any time, and is the answer whenever a word is not accounted for.
"""

from __future__ import annotations

import re

from judge.reader.tokens import masked

_Table = tuple[tuple[str, tuple[str, ...]], ...]
"""Words and their matters. The words are struck out in this order, so a longer wording goes before a shorter."""

_ADVERBS = r"(?:(?:successfully|normal|flip|special|tribute|fusion|ritual|synchro|xyz|link|pendulum|or|and),? )*"
_ANY_PLAY = ("activation", "summon", "movement")

_TIMES: _Table = (
    (r"battle phase|battle step|damage step|damage calculation|during (a |the )?battle\b", ("battle",)),
    (r"draw phases?", ("draw phase",)),
    (r"standby phases?", ("standby phase",)),
    (r"end phases?", ("end phase",)),
)
_EVENTS: _Table = (
    (r"(is|are|would be) destroyed (by|in|as a result of) battle(?!,? or)( and sent)?", ("battle",)),
    (r"(is|are) (targeted|selected) (for|as) (an|the) attack( target)?|(is|are) attacked", ("battle",)),
    (r"destroys [^,]*?\b(by|in|as a result of) battle(?! or)( and sends)?", ("battle",)),
    (r"(inflicts?|takes?) battle damage|declares? (an?|a direct) attack|attack is (declared|negated)", ("battle",)),
    (r"\b(attacks|battles)\b", ("battle",)),
    (r"(is|are|would be) destroyed( and sent)?|\bdestroys\b", ("destruction",)),
    (rf"^(if|when) this (card|monster) is {_ADVERBS}summoned", ("its summon",)),
    (rf"(is|are) {_ADVERBS}summoned|\b(you|opponent|player) {_ADVERBS}summons?\b", ("summon",)),
    (r"(is|are) (flipped|changed (from|to) [\w -]*position)|position[^,]* is changed", ("position",)),
    (r"(is|are) (tributed|used (as|for))", ("material",)),
    (r"(is|are) targeted", ("targeting", "battle")),
    (r"(is|are) activated|\b(activates?|resolves)\b", ("activation",)),
    (r"\b(takes?|inflicts?) (\w+ ){0,2}damage", ("damage",)),
    (
        r"(is|are) (sent|banished|removed from (play|the field)|discarded|added|returned|drawn|detached|shuffled)"
        r"|\b((would )?leaves?|draws?|discards?|sends|adds?|banishes)\b",
        ("movement",),
    ),
)
_DEEDS: _Table = (
    (r"destroyed (by|in|as a result of) (that )?battle(?!,? (or|and))", ("battle",)),
    (r"(target|select)\w* [^.]*?(for|as) (an |its |the )?attacks?( targets?)?", ("battle",)),
    (r"chang\w+ (\w+ ){0,2}(battle )?positions?|\bflip\w*", ("position",)),
    (r"\battack\w*\b(?! position)|battle phase", ("battle",)),
    (r"\bdestroy\w*", ("destruction",)),
    (r"\btarget\w*", ("targeting",)),
    (r"used as [\w -]*materials?(,? (except )?for \w+ \w+ summon)?|\btribut\w+", ("material",)),
    (r"\b(summon\w*|set)\b", ("summon", "movement")),
    (r"\b(activat|negat|respon)\w+", ("activation",)),
    (r"\b(banish|remov|send|sent|return|add|draw|discard|pay|equip|place|switch|chang)\w*", _ANY_PLAY),
)
_CLAUSES: _Table = (
    (r"^(?!.*\b(effects?|and)\b).*\b(battle damage|damage from (a |that |those )?(battle|attack))", ("battle",)),
    (r"^(?!.*\band\b).*\b(takes? (no|any)|damage [^,]*(becomes 0|is (halved|doubled)))\b", ("damage", "activation")),
    (r"^(?!.*\band\b).*\b(can|must|may) (only )?(attack|make (a second|up to|\d))", ("battle",)),
    (r"^(?!.*\band\b).*during (the )?damage (calculation|step) only", ("battle",)),
    (r"^the first time [^,]*destroyed by battle(?! or)[^,]*, it is not destroyed\W*$", ("battle",)),
    (r"^the first time [^,]*destroyed[^,]*, it is not destroyed\W*$", ("destruction",)),
    (r"^(?!.*\band\b).*(treated as \w+ (tributes|materials)|\bsubstitute (this card )?for)", ("material",)),
    (r"^(for [^,]*summon, )?you can (also )?(use|treat) [^,]* (as|for) [^,]*(material|summon)[^,]*$", ("material",)),
    (r"^(the|all) (tributes?|other [\w ]*materials?( monsters)?) must be [^,]*$", ("material",)),
    (r"^you can [^,]*(normal|tribute) summon[^,]*(in addition to|without tributing)[^,]*$", ("summon",)),
    (r"^(there can only be|you can only control) \w+ [^,]*$", (*_ANY_PLAY, "position")),
    (r"^banish (it|this card) when it leaves the field$", ("movement",)),
)
_OPENER = re.compile(r"(when|whenever|if|each time|during|at the|after|before|while|as long as|unless|once)\b")
_STATES = re.compile(
    r"\b(gains?|loses?|becomes?|treated|(in|de)crease\w*|halve\w*|double\w*|reduce\w*|instead|must|can|unaffected)\b"
    r"|\b(is|are) (\w+ed|sent)\b|(^|, | and | then )(negate|destroy|change|inflict|send|return|place|take|keep)\b"
)
_OTHER_EVENT = re.compile(
    r"\b(is|are|be) (\w+ ){0,2}(\w+ed|sent|set)\b|\b(gains?|loses?|pays?|becomes?|changes?|sets?|would|equips?)\b"
    r"|\bor (\w+ed|sent|set|if|when|during|at)\b|\b(was|were|except|not|other than|until|phase)\b"
)
_DONE_LATER = re.compile(
    r"(destroy|send|banish|return|this card (returns|is (destroyed|returned)))(?!.*\b(and|or|if|when)\b)[^,]*?"
    r" (?P<when>(during|at the end of|after damage)[^,]*)"
)
_FORBIDS = re.compile(r"\b(?:cannot|neither player can|can only be used as|no player can)\b")


def of_event(lead_in: str) -> list[str]:
    """The matters of a trigger's condition."""
    text = _plain(lead_in)
    return _of_lead_ins(text.split(", "), marked=not re.search(r"\b(gains?|has) th", text))


def of_sentence(sentence: str) -> list[str]:
    """The matters of a sentence that starts no chain, or that does so without today's punctuation."""
    text = _plain(sentence)
    if ":" in text and not re.search(r"\. \D", text):
        return of_event(text.partition(":")[0])
    found = [_of_clause(clause) for clause in re.split(r",? also,? |, but |\. (?!\d)|; ", text)]
    return list(dict.fromkeys(word for words in found for word in words)) if all(found) else []


def _plain(text: str) -> str:
    return masked(text).lower().strip("(). ")


def _strike(text: str, table: _Table) -> tuple[list[str], str]:
    """The matters whose words the text holds, and the text without those words."""
    found: list[str] = []
    for words, matters in table:
        text, times = re.subn(words, "~", text)
        found += matters if times else ()
    return list(dict.fromkeys(found)), text


def _of_lead_ins(parts: list[str], marked: bool) -> list[str]:
    """Each opening phrase is a condition of the whole, so one that is understood is enough."""
    if any(part.startswith(("or ", "and ")) for part in parts):
        return []
    for part in parts:
        if not _OPENER.match(part):
            break
        if part.startswith(("during", "at the", "after damage", "before damage")):
            found, rest = _strike(part, _TIMES)
            if found and not re.search(r"\b(phase|except|or (if|when)|until|turn (that|in|this))\b", rest):
                return found
        elif part.startswith(("when", "if", "each time", "after")):
            found, rest = _strike(part, _EVENTS)
            # Without a colon, "if this card is Summoned ..." describes the card for as long as it stays.
            lasting = not marked and part.startswith(("if", "after")) and not {*found} <= {"battle", "destruction"}
            if found and not lasting and not _OTHER_EVENT.search(rest):
                return found
    return []


def _of_clause(clause: str) -> list[str]:
    parts = clause.split(", ")
    if found := _of_lead_ins(parts, marked=False) if parts[1:] else []:
        return found
    if not clause.startswith("the first time"):
        while parts[1:] and _OPENER.match(parts[0]):
            parts = parts[1:]
    body = ", ".join(parts)
    if forbids := _FORBIDS.search(body):
        found, rest = _strike(body[forbids.start() :].replace("can only", "", 1), _DEEDS)
        rest = body[: forbids.start()] + rest.removeprefix("neither player can")
        return [] if _STATES.search(rest) or re.search(r"\b(control (more|\d|any)|affected|use)\b", rest) else found
    if timed := _DONE_LATER.fullmatch(body):
        return _of_lead_ins([timed["when"]], marked=False)
    if "unaffected by" in body:
        return [] if _STATES.search(body.replace("unaffected", "")) else ["activation", "other effects"]
    return next((list(matters) for words, matters in _CLAUSES if re.search(words, body)), [])
