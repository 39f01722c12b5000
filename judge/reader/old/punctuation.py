"""The ways in which an old sentence could take today's colon and semicolon. The grammar decides between them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.patterns import any_case
from judge.reader.tokens import imperative, masked

_ONLY_WHEN = any_case(
    r"(?:Activate (?:this card )?only|You can (?:only activate this card|activate this card(?: only)?)"
    r"|This card can (?:only be activated|be activated only)|Activate(?: this card)?)"
    r" ((?:when|if|while|during|at the (?:start|end)) .*)\."
)
_WHEN_A_STATE = any_case(
    r"(?:^|,? )when (?=there (?:is|are) |you have |your opponent has \d"
    r"|your (?:opponent's )?Life Points are (?:\d|at ))"
)
_ACTIVATE_BY = any_case(r"Activate (?:this card )?(?:only )?by (\w+ing .*)\.")
_COST_AND_CONDITION = any_case(r"Activate (?:this card )?(?:only )?by (\w+ing .*?),? ((?:when|while|if) .*)\.")
_SELECT = any_case(
    r"(?:(.*?),? (?:and|then|to) )?select ((?:\d|up to|any number).*?)"
    r"(?:,? (?:and|then|to(?= gain| inflict)) (.*)|\. (.*))"
)
_HIDDEN = any_case(r"\b(hand|Deck)\b")
_ON_IT = any_case(r"((?:Special Summon|add|send|banish|discard|Set) )(?:it|them|that card|that monster)\b(.*)")
_BY = any_case(r"(?:by (\w+ing [^,]*), (?:you can )?(.*)|(.*) by (\w+ing .*))")
_PAYS = any_case(r"(pay|discard|tribute|send|banish|remove|return|reveal|detach) ")
_PAYS_FIRST = any_case(r"(pay \d+ Life Points|Tribute \d[^.]*|discard \d cards?( from your hand)?)\. ")
_NEGATES = any_case(
    r"(?:(?P<price>.*?)(?: to|\.) )?negate the (?:activation(?: and (?:the )?effect)?"
    r" of (?P<whose>an opponent's|your opponent's|an?)"
    r" (?P<kind>(?:[\w'/-]+,? ){0,7}?(?:Card|monster effect))(?P<clause> that (?:[^,](?! and ))*?[^,])?"
    r"|(?P<summon>(?:\w+ (?:Summon or \w+ )?)?)Summon of a monster)"
    r"(?:,? and (?P<more>(?:destroy|banish) (?:it|that card)|return it to the hand))?\."
)
_TIMED_LAST = any_case(
    r"(?:if|when) ((?:this|the equipped)[^,]* (?:attacks|battles|is attacked)\b[^,]*), "
    r"((?:you can )?(?:destroy|return|banish|inflict) [^,]*?),? "
    r"(at the (?:start|end) of the Damage Step|(?:after|before) damage calculation)\."
)
_TIMED_BETWEEN = any_case(
    r"if (this card (?:attacks|battles)\b[^,]*), (at the end of the Damage Step|after damage calculation), "
    r"((?:you can|inflict) .*)"
)
_ONCE_AGAIN = any_case(r"if this card (destroys [^,]* by battle), it can attack once again in a row\.")
# Each of these marks wording that starts no chain, or whose Spell Speed the old text leaves open.
_UNSETTLED = any_case(
    r"would|instead|resolve|each time|leaves the field|damage (step|calculation)|battle (phase|step)|opponent's turn"
    r"|Summon this card(?! from (your|the) (Graveyard|GY))"
    r"|(?<!when you )(?<!opponent )Normal Summon\b|\bunless\b|\battacks\b|\bbattles\b"
)
_BATTLE_TRIGGER = any_case(
    r"each time (this card|the equipped monster|an? [^,]*monster( you control)?) (destroys|inflicts battle damage)\b"
)
# These open or end a Trigger effect, though they hold one of the words above.
_SETTLED = any_case(
    rf"^{_BATTLE_TRIGGER.pattern}|^at the end of the battle phase, if this card (attacked or was attacked|battled)"
    r"|(?<=, you can Special )Summon this card(?=( from your hand)?( in [\w -]+ Position)?\.$)"
    r"|(?<= to Special )Summon this card(?= from your hand( or Graveyard)?\.$)"
)
_OPENS_WITH_COST = any_case(
    r"^((?:once per turn, )?(?:during your Main Phase, |during your Standby Phase, (?=by ))?)"
    r"(?=by \w+ing |(?<=turn, )select |(?:tribute|pay|discard|send|banish|remove) [^,]* to (?!attack|activate))"
)
_AN_EVENT = any_case(
    r"when (?!there|you (have|control)|your opponent (has|controls))|if (this card is added|you negate)"
)
_SUMMONS_ITSELF = any_case(r"Special Summon this card(?! from (your|the) (Graveyard|GY))")
_STARTS_A_CHAIN = any_case(
    r"(once per turn, |while you control this [^,]*card, )?"
    r"(if you tribute summon |when |during (each of )?(your|your opponent's|the|each) (standby|end) phase"
    r"|if this [^,]*card[^,]* is (sent|destroyed|discarded|banished|tributed|flipped)"
    rf"|if this card (destroys|inflicts)|{_BATTLE_TRIGGER.pattern}|at the end of the battle phase)"
)


def apart(sentence: str) -> list[str]:
    """A sentence that gives both the cost and the condition of an activation, as one for each."""
    both = _COST_AND_CONDITION.fullmatch(sentence)
    return [f"Activate only {both[2]}.", f"Activate by {both[1]}."] if both else [sentence]


def activation_condition(sentence: str) -> str | None:
    found = _ONLY_WHEN.fullmatch(sentence)
    if not found:
        return None
    words = _WHEN_A_STATE.sub(lambda state: ", if " if state.start() else "if ", re.sub(",? and only ", ", ", found[1]))
    words = re.sub(r"(?<=an attack) if ", " while ", words)
    return words[0].upper() + words[1:]


def is_battle_trigger(sentence: str) -> bool:
    return bool(_BATTLE_TRIGGER.match(sentence))


def activation_cost(sentence: str) -> str | None:
    if _PAYS.match(sentence) and sentence.endswith(" to activate this card."):
        return sentence.removesuffix(" to activate this card.")
    found = _ACTIVATE_BY.fullmatch(sentence)
    return _as_commands(found[1]) if found else None


def is_payment(sentence: str) -> bool:
    return bool(_PAYS_FIRST.fullmatch(f"{sentence} ")) and " to " not in sentence


def _as_commands(words: str) -> str:
    return re.sub(r"(^|(?<= and ))(\w+)ing\b", lambda verb: imperative(verb[2]), words)


def _splits(text: str, mark: str) -> Iterator[tuple[str, str]]:
    for found in re.finditer(mark, masked(text)):
        yield text[: found.start()], text[found.end() :]


def bodies(words: str) -> Iterator[str]:
    """`COST AND TARGETS; RESOLUTION`. "X to Y" and "Y by X-ing" are costs, and "select" in plain view targets."""
    words = words.removesuffix(".")
    if selects := _SELECT.fullmatch(words):
        cost, cards, action = selects[1], selects[2], selects[3] or selects[4]
        if cost and not _PAYS.match(cost):
            return
        if not _HIDDEN.search(masked(cards)):
            cards = re.sub(r" from (?=(your|your opponent's|either player's) Graveyard)", " in ", cards)
            yield f"{cost + ', then ' if cost else ''}target {cards}; {action}."
        elif (verb := _ON_IT.fullmatch(action)) and not (cost and f"{cost} to select" not in words):
            yield f"{cost + '; ' if cost else ''}{verb[1]}{cards.replace(' in your ', ' from your ')}{verb[2]}."
        return
    yield f"{words}."
    if paid := _BY.fullmatch(words):
        yield f"{_as_commands(paid[1] or paid[4])}; {paid[2] or paid[3]}."
    if _PAYS.match(words):
        yield from (f"{cost}; {action}." for cost, action in _splits(words, " to "))
        if _PAYS_FIRST.match(words):
            yield from (f"{cost}; {action}." for cost, action in _splits(words, r"\. "))


def _as_an_answer(found: re.Match[str], cost: str | None) -> str:
    """ "Negate the activation of a Trap Card" says when the card is activated, too."""
    paid = f"{price}; " if (price := found["price"] or cost) else ""
    more = f", and if you do, {found['more']}" if found["more"] else ""
    if found["summon"] is not None:
        ways = found["summon"].replace("Summon or", "or")
        return f"When a monster would be {ways}Summoned: {paid}negate the Summon{more}."
    theirs = "opponent" in found["whose"]
    event = f"your opponent activates a {found['kind']}" if theirs else f"a {found['kind']} is activated"
    clause = (found["clause"] or "").replace("that destroys", "that would destroy")
    return f"When {event}{clause}: {paid}negate the activation{more}."


def card_activations(condition: str | None, cost: str | None, words: str) -> Iterator[str]:
    lead_in = f"{condition}: " if condition else ""
    if (answer := _NEGATES.fullmatch(words)) and not (condition or (cost and answer["price"])):
        yield _as_an_answer(answer, cost)
    for body in bodies(words):
        if cost:
            body = f"{cost}, then {body}" if body.startswith("target") else f"{cost}; {body}"
        yield lead_in + body


def _in_a_battle(sentence: str) -> str | None:
    """An effect that names its point in the Damage Step is a Trigger effect."""
    if found := _TIMED_LAST.fullmatch(sentence):
        return f"{found[3]}, if {found[1]}: {found[2]}."
    if found := _TIMED_BETWEEN.fullmatch(sentence):
        return f"{found[2]}, if {found[1]}: {found[3]}"
    if found := _ONCE_AGAIN.fullmatch(sentence):
        return (
            f"When this attacking card {found[1]}: You can activate this effect; it can make a second attack in a row."
        )
    return None


def effects(sentence: str) -> Iterator[str]:
    """An activated effect of a monster, or of a Spell or Trap that is already there."""
    if sentence.startswith("FLIP: "):
        words = sentence.removeprefix("FLIP: ")
        may = "You can " * words.startswith("You can ")
        yield from (f"FLIP: {may}{body}" for body in bodies(words.removeprefix(may)))
        return
    if in_a_battle := _in_a_battle(sentence):
        yield in_a_battle
        return
    if _UNSETTLED.search(_SETTLED.sub("", masked(sentence))):
        return
    # An effect that opens with its cost is the player's to use, though the text does not say "you can".
    sentence = _OPENS_WITH_COST.sub(r"\1you can ", sentence)
    for lead_in, rest in [("", sentence), *_splits(sentence, ", ")]:
        optional = rest.lower().startswith("you can ")
        if not optional and not _STARTS_A_CHAIN.match(masked(lead_in)):
            continue
        if not optional and re.search(r"(^|, )you can ", masked(rest)):
            continue
        # Without an event or a phase, a card that Summons itself from the hand may do so by a procedure.
        if _SUMMONS_ITSELF.search(rest) and not _AN_EVENT.match(lead_in) and "Main Phase" not in lead_in:
            continue
        if "activat" in masked(lead_in):
            if not (optional and "negate" in rest):
                continue
            lead_in += "" if "either player's turn" in lead_in.lower() else " (Quick Effect)"
        if not optional and re.match(r"(pay |destroy this card|this card |it |that )", rest):
            continue
        for body in bodies(rest[len("you can ") :] if optional else rest):
            yield f"{lead_in}: " * bool(lead_in) + "You can " * optional + body
