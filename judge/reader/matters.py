"""What must come up in a dispute before an unread sentence can matter, as far as its words make that certain.

Every answer is a list of the language's `matter` words, of which any one wakes the sentence. An empty list says that
it may matter at any time, and is the answer whenever a word is not accounted for.
"""

from __future__ import annotations

import re

from judge.patterns import any_case, regex
from judge.reader.tokens import masked

_Table = tuple[tuple[str, tuple[str, ...]], ...]
"""Words and their matters. The words are struck out in this order, so a longer wording goes before a shorter."""

_ADVERBS = r"(?:(?:successfully|normal|flip|special|tribute|fusion|ritual|synchro|xyz|link|pendulum|or|and),? )*"
_ANY_PLAY = ("activation", "summon", "movement")

_ON_SUCCESS = ("and if you do", "and if it does", "and if they do")
_PASSING = {"attack", "its battle", "destruction", "effect destruction", "cost", "its move"}
"""Events that do not describe the card afterwards."""

_TIMES: _Table = (
    (r"battle phase|battle step|damage step|damage calculation|during (a |the )?battle\b", ("battle",)),
    (r"draw phases?", ("draw phase",)),
    (r"standby phases?", ("standby phase",)),
    (r"end phases?", ("end phase",)),
)
_BY_BATTLE = r"(by|in|as a result of) battle(?!,? or)"
_MOVED = r"(sent|banished|removed from (play|the field)|discarded|added|returned|drawn|detached|shuffled)"
_THIS = r"^(if|when|each time) this (face-up |attack position |defense position |special summoned )*(card|monster)"
_IN_GY = r"( and sen(t|ds))?"
_EVENTS: _Table = (
    (rf"{_THIS} ((is|would be) destroyed|destroys [^,]*?) {_BY_BATTLE}{_IN_GY}", ("its battle",)),
    (rf"{_THIS} (attacks|battles|is attacked|declares an attack|inflicts battle damage)", ("its battle",)),
    (rf"{_THIS}( on the field)? (is (excavated from the deck and )?{_MOVED}|leaves)", ("its move",)),
    (rf"{_THIS}( on the field)? is destroyed by (an? |your )?(opponent's )?card effect$", ("its move",)),
    (r"would activate [^,]* by detaching", ("cost",)),
    (r"(and|would send) this card( is sent)? to the (gy|graveyard)", ("its move",)),
    (r"is normal summoned(/| or )set$", ("summon", "movement")),
    (r"(selects|declares|targets) [^,]* (as|for) an attack( target)?", ("attack",)),
    (r"is activated that would inflict damage|would take (\w+ )?damage", ("damage",)),
    (
        r"would (discard|(be )?tribute|banish|detach|pay|send)[^,]* to activate|would activate [^,]* by removing",
        ("cost",),
    ),
    (rf"(is|are|would be) destroyed {_BY_BATTLE}( and sent)?", ("attack",)),
    (r"(is|are) (targeted|selected) (for|as) (an|the) attack( target)?|(is|are) attacked", ("attack",)),
    (r"destroys [^,]*?\b(by|in|as a result of) battle(?! or)( and sends)?", ("attack",)),
    (r"(inflicts?|takes?) battle damage|declares? (an?|a direct) attack|attack is (declared|negated)", ("attack",)),
    (r"\b(attacks|battles)\b", ("attack",)),
    (
        r"(is|are|would be) destroyed by (an? |your )?(opponent's )?card effect(?!,? or|.*battle)",
        ("effect destruction",),
    ),
    (r"(is|are|would be) destroyed( and sent)?|\bdestroys\b", ("destruction",)),
    (rf"^(if|when) this (card|monster) is {_ADVERBS}summoned", ("its summon",)),
    (
        r"((is|are) special summoned|\b(you|opponent|player) special summons?)\b(?!.*\b(or|and)\b|/)",
        ("special summon",),
    ),
    (rf"(is|are) {_ADVERBS}summoned|\b(you|opponent|player) {_ADVERBS}summons?\b", ("summon",)),
    (r"(is|are) (flipped|changed (from|to) [\w -]*position)|position[^,]* is changed", ("position",)),
    (r"(is|are) (tributed|used (as|for))", ("material",)),
    (r"(is|are) targeted", ("targeting", "attack")),
    (r"activates? a spell/trap( card)?$", ("spell effect", "trap effect")),
    (r"activates? a trap( card)?$|^(each time|when|if) a trap card is activated$", ("trap effect",)),
    (r"activates? a spell( card)?$|^(each time|when|if) a spell card (is activated|resolves)$", ("spell effect",)),
    (
        r"^(each time|when|if) an? ((normal|quick-play|equip|field|or) )+spell( card)? (is activated|resolves)$",
        ("spell effect",),
    ),
    (r"^when a spell card or effect [\w ]*resolves$", ("spell effect",)),
    (r"^(each time|when|if) a monster effect (is activated|activated by your opponent resolves)$", ("monster effect",)),
    (r"^(if|when|each time) you negate the activation", ("activation",)),
    (r"(is|are) banished(?!,? (or|and))", ("banishing",)),
    (r"(is|are) discarded(?!,? (or|and))", ("discard",)),
    (r"(is|are) activated|\b(activates?|resolves)\b", ("activation",)),
    (r"\b(takes?|inflicts?) (\w+ ){0,2}damage", ("damage",)),
    (rf"(is|are) {_MOVED}|\b((would )?leaves?|draws?|discards?|sends|adds?|banishes)\b", ("movement",)),
)
_DEEDS: _Table = (
    (
        rf"\b{_ADVERBS}summoned (card|monster)s?\b|monsters {_ADVERBS}summoned from|the turn (they are|it is) summoned",
        (),
    ),
    (
        r"destroyed(?=(, or banished,)? by (an opponent's |your opponent's |the activated )?"
        r"(card )?effects?\b(?!,? or|.*battle))",
        ("effect destruction",),
    ),
    (r"that do(es)? not target (it|them)", ()),
    (r"(?<=by the )activated(?= effects)", ()),
    (r"activate monster effects$", ("monster effect",)),
    (r"(?<!or )(?<!/)(?<!, )\bspecial summon\w*(?!,? or|/)\b", ("special summon",)),
    (r"(?<=be )banished|(?<=or )banished", ("banishing",)),
    (r"destroyed (by|in|as a result of) (that )?battle(?!,? (or|and))", ("battle",)),
    (r"(target|select)\w* [^.]*?(for|as) (an |its |the )?attacks?( targets?)?", ("battle",)),
    (r"chang\w+ (\w+ ){0,2}(battle )?positions?|\bflip\w*", ("position",)),
    (r"\battack\w*\b(?! position)|battle phase", ("battle",)),
    (r"\bdestroy\w*", ("destruction",)),
    (r"\btarget\w*", ("targeting",)),
    (r"used as [\w -]*materials?(,? (except )?for \w+ \w+ summon)?|\btribut\w+", ("material",)),
    (r"\b(summon\w*|set)\b", ("summon", "movement")),
    (r"(?<=^cannot be )negated$", ("negation",)),
    (r"\b(activat|negat|respon)\w+", ("activation",)),
    (r"\b(banish|remov|send|sent|return|add|draw|discard|pay|equip|place|switch|chang)\w*", _ANY_PLAY),
)
_CLAUSES: _Table = (
    (r"^(this card )?gains \w+ additional attacks? (during )?each battle phase(?!.*\band\b)", ("battle",)),
    (r"^to (tribute|special|\w+) summon [^,]*, you can (also )?(use|tribute) [^;:]*$", ("summon",)),
    (r"^you can [^,]*(normal|tribute|pendulum) summon[^,]*, in addition to your [^,]*$", ("summon",)),
    (r"^(?!.*\band\b)[^,]* can be treated as [^,]* (when used )?for (a|an|the) \w+ summon[^,]*$", ("material",)),
    (r"^(?!.*\band\b)[^,]*\battacks\b[^,]* become direct attacks$", ("battle",)),
    (r"^negate the effect of your opponent's first trap card or effect that resolves ", ("trap effect",)),
    (r"^negate the effect of your opponent's first spell card or effect that resolves", ("spell effect",)),
    (r"^only \d monsters? can attack [^,]*$", ("battle",)),
    (r"^for (this card's|the) \w+ summon( of this card)?, you can(?!.*\b(and|also,))", ("summon",)),
    (r"^(this card|it) is changed to \w+ position when it is [\w ]*summoned$", ("its summon",)),
    (r"^negate (the effect of )?your opponent's first [^,]* that resolves [^,]*$", ("activation",)),
    (r"^(halve|double) the atk of [\w' ]*attacking monsters$", ("attack",)),
    (r"^negate the activated effects of [^,]*monsters(?!.*\b(and|or) (the|all|their)\b)", ("monster effect",)),
    (r"^negate all \w+ monster effects activated(?!.*\b(and|appl\w+)\b)", ("monster effect",)),
    (r"^you can [^,]* instead of conducting (a|your) normal draw[^,]*$", ("draw phase",)),
    (r"^[^,]* can normal summon [^,]* (less|fewer) tributes?$", ("summon",)),
    (r"^(each turn, )?[^,]* can be (normal )?summoned without tributing$", ("summon",)),
    (r"^this card can be used as a substitute for [^,]*$|^the other [^,]* must be correct$", ("material",)),
    (r"^(?!.*\band\b)[^,]* tributed for [^,]* instead of being sent[^,]*$", ("material",)),
    (r"^any (xyz )?materials? detached [^,]* instead of [^,]*$", ("cost", "activation")),
    (r"^[^,]* must (keep|show) [\w ]*hands?( revealed)?$", ("activation", "other effects")),
    (r"^(it |this card )?does not prevent your opponent from attacking you directly$", ("battle",)),
    (r"^(?!.*\b(effects?|and)\b).*\b(battle damage|damage from (a |that |those )?(battle|attack))", ("battle",)),
    (r"^(?!.*\band\b).*\b(takes? (no|any)|damage [^,]*(becomes 0|is (halved|doubled)))\b", ("damage", "activation")),
    (r"^(?!.*\band\b).*\b(can|must|may) (only )?(attack|make (a second|up to|\d))", ("battle",)),
    (r"^(?!.*\band\b).*during (the )?damage (calculation|step) only", ("battle",)),
    (r"^the first time [^,]*destroyed by battle(?! or)[^,]*, it is not destroyed\W*$", ("battle",)),
    (r"^the first time [^,]*destroyed by battle(?! or)[^,]*, it is not destroyed, and [^,]*battle damage", ("battle",)),
    (r"^the first time [^,]*destroyed[^,]*, it is not destroyed\W*$", ("destruction",)),
    (r"^(?!.*\band\b).*(treated as \w+ (tributes|materials)|\bsubstitute (this card )?for)", ("material",)),
    (r"^(for [^,]*summon, )?you can (also )?(use|treat) [^,]* (as|for) [^,]*(material|summon)[^,]*$", ("material",)),
    (r"^(the|all) (tributes?|other [\w ]*materials?( monsters)?) must be [^,]*$", ("material",)),
    (r"^you can [^,]*(normal|tribute) summon[^,]*(in addition to|without tributing)[^,]*$", ("summon",)),
    (r"^(there can only be|you can only control) \w+ [^,]*$", (*_ANY_PLAY, "position")),
    (r"^banish (it|this card) when it leaves the field$", ("departure",)),
    (r"^(banish|negate the effects of) (any |all )?[^,]*destroy(ed|s) by battle(?!.*\b(and|or)\b)", ("attack",)),
    (r"^(any|the effects of) [^,]* destroyed by battle(?!.*\b(and|or)\b).* (is|are) (banished|negated)", ("attack",)),
    (
        r"^any monster that (attacks|battles) [^,]* (after damage calculation|at the end of the damage step)$",
        ("attack",),
    ),
    (r"^(?!.*\b(and|also)\b)[^,]* can only (declare an attack|target [^,]* for attacks)", ("battle",)),
    (r"^negate any (?!.*\b(and|appl\w+)\b)[^,]*\bactivated\b", ("activation",)),
    (r"^(?!.*\b(and|also)\b)[^,]* must pay \d+ lp to activate ", ("activation",)),
    (r"^you choose the attack targets for your opponent's attacks$", ("battle",)),
    (
        r"^(?!.*\band\b(?! traps)).*\b(sent|returned) [^,]* (is|are) (banished|removed from play) instead$",
        ("movement",),
    ),
    (r"^the first [^,]* that would be destroyed by battle(?! or)[^,]*, is not destroyed$", ("battle",)),
    (r"^the first [^,]* that would be destroyed[^,]*, is not destroyed$", ("destruction",)),
    (r"^(?!.*\b(and|until|but)\b).* during (your|your opponent's|the) battle phase only$", ("battle",)),
    (
        r"^(?!.*\b(and|or|until|but|was|were)\b).* (during|at) (each( of)?|your|its)[\w/' ]* standby phases?$",
        ("standby phase",),
    ),
    (
        r"^(?!.*\b(and|or|until|but|was|were)\b).* (during|at) (each( of)?|your|its)[\w/' ]* end phases?$",
        ("end phase",),
    ),
    (r"^negate (any |the effects of )[^,]* that activates? (in|during) (?!.*\b(and|appl\w+)\b)", ("activation",)),
)
_OPENER = regex(r"(when|whenever|if|each time|during|at the|after|before|while|as long as|unless|once)\b")
_STATES = regex(
    r"\b(gains?|loses?|becomes?|treated|(in|de)crease\w*|halve\w*|double\w*|reduce\w*|instead|must|can|unaffected)\b"
    r"|\b(is|are) (\w+ed|sent)\b|(^|, | and | then )(negate|destroy|change|inflict|send|return|place|take|keep)\b"
)
_OTHER_EVENT = regex(
    r"\b(is|are|be) (\w+ ){0,2}(\w+ed|sent|set)\b|\b(gains?|loses?|pays?|becomes?|changes?|sets?|would|equips?)\b"
    r"|\bor (\w+ed|sent|set|if|when|during|at)\b|\b(was|were|except|not|other than|until|phase)\b"
)
_DONE_LATER = regex(
    r"(destroy|send|banish|return|inflict|(this card|the banished monster) (returns|is (destroyed|returned)))"
    r"(?!.*\b(and|or|if|when)\b)[^,]*?"
    r" (?P<when>(during|at the end of|after damage)[^,]*)"
)
_EACH_TIME = regex(
    r"(inflict|(this card )?gains|draw|place) (?!.*\b(and|or|also) \w+s )[^,]*? (?P<when>each time [^,]*)"
)
_LABEL = any_case(
    r"(?!(once|twice|when|if|each|during|at|after|before|flip|you)\b|while (?!in ))"
    r"[\w+\"-]+((, or |, | or | to | )[\w+\"-]+){0,3}(?<!turn): "
)
_AT_WILL = regex(
    r"(?!.*\b(instead|gains? (this|the following|these) effects?)\b)"
    r"([^.:;]*: you can (?!only)[^.]*|you can (?!only|also)[^.:]*; [^.]*"
    r"|(once per turn, )?(by (pay|discard|tribut|send|remov)ing [^,]*, (?!this card can)[^.]*"
    r"|(tribute|remove|discard) [^,.]* to (destroy|return|special summon|add|draw|inflict|select|target) [^.]*)"
    r"|once per turn, during your main phase, if you control this \w+ on the field, you can equip [^.]*)"
)
_BY_EITHER_PLAYER = regex(r"during the main phase: the turn player can activate [^.]*")
_SPIRIT = regex(r"(this card returns|return (it|this card)) to [\w' ]*hand during the end phase of the turn [^,]*")
_IN_PHASE = regex(
    r"(?!.*\b(or(?! more| less| fewer)|and|was|were|summoned|except|not|unless|\w+ed this turn)\b)"
    r".* (has|is destroyed|draw) .*?"
    r"\b(during|in) (the|your|each) (?P<phase>(draw|standby|end) phase)"
)
_EQUIPPED = regex(r"(while|if) (this card is )?equipped with (an?|any) [^,]*")
_AIMED_AT = regex(r"(before|when) resolving [^,]* that targets [^,]*")
_FORBIDS = regex(r"\b(?:cannot|neither player can|can only be used as|no player can)\b")
_GUARDS_ITSELF = regex(
    r"(this card )?cannot be (destroyed|targeted)(?!.*\b(cannot|and)\b).*"
    r"|(your opponent cannot|neither player can) target this card with [\w/ ]*effects"
)
_OF_ITSELF = {"destruction": "its destruction", "targeting": "being targeted"}
_RATIONS = regex(r"^(each player|your opponent|both players) can only (?=(\w+ )?summon|activate|set|attack|declare)")


def without_label(bullet: str) -> str:
    """A bullet without its "FIRE:" or "2 or more:"."""
    label = _LABEL.match(masked(bullet))
    return bullet[label.end() :] if label else bullet


def of_event(lead_in: str) -> list[str]:
    """The matters of a trigger's condition."""
    text = _plain(lead_in)
    return _of_lead_ins(text.split(", "), marked=not re.search(r"\b(gains?|has) th", text))


def of_sentence(sentence: str) -> list[str]:
    """The matters of a sentence that starts no chain, or that does so without today's punctuation."""
    text = _plain(without_label(sentence))
    if _AT_WILL.fullmatch(text) or _BY_EITHER_PLAYER.fullmatch(text):
        return ["its effect"]
    if _SPIRIT.fullmatch(text):
        return ["end phase"]
    if re.match(r"if [^,]* (battles|attacks), until the end of the damage step, [^.]*$", text):
        return ["attack"]
    if ":" in text and not re.search(r"\. \D", text):
        return of_event(text.partition(":")[0])
    found = [_of_clause(clause) for clause in re.split(r",?(?<!can) also,? |, but |\. (?!\d)|; ", text)]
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
    if any(part.startswith(("or ", "and ")) and part not in _ON_SUCCESS for part in parts):
        return []
    for part in parts:
        if part in ("once per turn", "each turn"):
            continue
        if not _OPENER.match(part):
            break
        if _EQUIPPED.fullmatch(part) and " or " not in part:
            return ["equip"]
        if _AIMED_AT.fullmatch(part):
            return ["being targeted" if part.endswith(("this card", "this card on the field")) else "targeting"]
        if part.startswith(("if", "when", "each time")) and (timed := _IN_PHASE.fullmatch(part)):
            return [timed["phase"]]
        if part.startswith(("during", "at the", "after damage", "before damage")):
            found, rest = _strike(part, _TIMES)
            if found and not re.search(r"\b(phase|except|or (if|when)|until|turn (that|in|this))\b", rest):
                return found
        elif part.startswith(("when", "if", "each time", "after")):
            found, rest = _strike(part, _EVENTS)
            # Without a colon, "if this card is Summoned ..." describes the card for as long as it stays.
            lasting = not marked and part.startswith(("if", "after")) and not _is_passing(part, found)
            if found and not lasting and not _OTHER_EVENT.search(rest):
                return found
    return []


def _sources(immunity: str) -> list[str]:
    """The activations that an immunity could bear on."""
    named = re.search(
        r"unaffected by (any |your opponent's |other )?(spell/trap|spell|trap|monster) (cards|effects)$", immunity
    )
    return [f"{kind} effect" for kind in named[2].split("/")] if named else ["activation"]


def _is_passing(event: str, found: list[str]) -> bool:
    return " would " in event or ({*found} <= _PASSING and "is banished" not in event)


def _of_clause(clause: str) -> list[str]:
    parts = clause.split(", ")
    if parts[1:] and (found := _of_lead_ins(parts, marked=False)):
        return found
    if not clause.startswith("the first time"):
        while parts[1:] and _OPENER.match(parts[0]):
            parts = parts[1:]
    body = _RATIONS.sub("a player cannot ", ", ".join(parts))
    if forbids := _FORBIDS.search(body):
        found, rest = _strike(body[forbids.start() :].replace("can only", "", 1), _DEEDS)
        rest = body[: forbids.start()] + rest.removeprefix("neither player can").removeprefix("no player can")
        found = [_OF_ITSELF.get(word, word) for word in found] if _GUARDS_ITSELF.fullmatch(body) else found
        return [] if _STATES.search(rest) or re.search(r"\b(control (more|\d|any)|affected|use)\b", rest) else found
    if timed := _DONE_LATER.fullmatch(body) or _EACH_TIME.fullmatch(body):
        return _of_lead_ins([timed["when"]], marked=False)
    if "unaffected by" in body:
        return [] if _STATES.search(body.replace("unaffected", "")) else [*_sources(body), "other effects"]
    return next((list(matters) for words, matters in _CLAUSES if re.search(words, body)), [])
