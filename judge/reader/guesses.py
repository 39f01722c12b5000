"""What the punctuation and a few key words say of a sentence that the grammar could not read.

Each guess errs towards doubt: it may make the engine stop when it need not, and must never let it go on wrongly.
"""

from __future__ import annotations

import re

from judge.cards.card import Card
from judge.patterns import any_case
from judge.reader import matters
from judge.reader.specs import Piece, given
from judge.reader.tokens import masked

ANYWHERE = ["field", "hand", "graveyard", "banished"]


_QUICK = any_case(r"quick effect|either player's")
_EVENT = any_case(
    r"^(once per turn, )?(when|each time|at the|after|before)\b|(draw|standby|end) phase"
    r"|\b(is|are) (\w+ ){0,3}(summoned|sent|destroyed|activated|added|tributed|discarded|flipped|banished(?! or))\b"
    r"|\b(declares|destroys|inflicts|activates?|summons?|takes?|leaves?)\b"
    r"|^if (?!.*\bthis turn)[^,]*\b(equips to|activation of this card[^,]* was negated|you \w+ summoned using this card"
    r"|(is|are) (returned|drawn|detached|excavated|targeted|changed|shuffled|used as)"
    r"|becomes equipped|attacks|battles)\b"
)
_GY = r"(gy|graveyard)"
_PLACES = {
    "hand": any_case(
        r"(discard|reveal)\w* (both )?this card|this card[^.;:]{0,60}\b(in|from) (your|the) (\w+ or )?hand"
        r"|hand[^.;:]*including this card|(draw|add)\w* this card|this card is (added|drawn)"
    ),
    "graveyard": any_case(
        rf"this card[^.;:]{{0,60}}\b(in|from) (your|the) (\w+ or )?{_GY}|{_GY}[^.;:]*including this card"
        rf"|while(?! (you have|there (is|are)) (?!this))[^.;:]*in (your|the) {_GY}"
    ),
    "banished": any_case(r"this banished card|this card is (currently )?banished|this card[^.;:]{0,40}banishment"),
}
_LEAVES = any_case(
    r"\bthis (\S+ ){0,3}(card|monster)\b[^.;:]*\b(sent|destroyed|banished|removed|leaves|discarded|tributed|used as"
    r"|detached|returned)\b|(sends?|destroys?|discards?) this card"
)
_ONLY_LEAVES = any_case(
    r"(?!.*\b(or if|or when|summoned or|flipped|would)\b)(if|when) this (\S+ ){0,2}card"
    r"( in its owner's \w+| in your possession| on the field| you control)?"
    r" (is (sent|destroyed|banished|discarded)|leaves)"
)
_SUMMONING = any_case(
    r"^(this card |this monster )?(cannot|must|can only) (first |only )?be (either )?(\S+ )?(summoned|set)"
    r"|^requires \d tributes|^(this card|this monster) (is|can only be) ritual summoned"
    r"|^you must also (offer|tribute)|^a fusion summon of this|^\(?this \w+ summon is treated|^\(?you do not use"
)
_PROCEDURE = any_case(
    r"you can (also )?(\w+ summon|normal summon/set) (this (face-up )?card|it|\"_*\")"
    r"|this card can (also )?be \w+ summoned"
    r"|you can (also )?activate this card (from your hand|the turn it was set)\W*$"
    r"|^\(transfer its|^\((xyz )?materials attached"
)
_PERMITS = any_case(
    r"((if|during|while) (?!.*\b(negated|also you)\b)[^;:]*, )?you can (also )?activate this card"
    r" (from your hand|the turn it was set)(,? (by|if|during|while) (?!.*\balso\b).*)?\.$"
)
_AS_MATERIAL = any_case(
    r"^(an?|the) [^,]*monster (that (was )?)?((\w+ )?summoned using|used) this card"
    r"|^(an?|the) [^,]*monster [^,]*has this card as (an? )?(xyz )?material"
    r"|^an? [^.]*monster (that was )?[\w ,]*summoned using [^.]*this card[^.]*"
    r" gains (this|these|the following) effects?\.$"
    r"|^an? [\w ]*summon [^,]*using this card as material cannot be negated(, also [^,]*that monster[^,]*)?$"
    r"|^(if|when) this card[^,]* is used (as [^,]*material|for an? \w+ summon)[^,]*,(?! or)"
)
_AS_EQUIP = any_case(
    r"^(while|if) (this card is )?(equipped (to|by)|(treated as )?an equip)|^(an?|the) monster equipped with this card"
    r"|^\(a monster can only be equipped with 1 union|^apply these effects while this card is equipped"
)
_WHILE_EQUIPPED = any_case(r"(once per turn, )?while (this card is )?equipped to [^,:]*:")
_ALWAYS = any_case(r"always treated|(name|level|attribute)[^.]*(treated as|becomes)[^.]*\b(hand|deck)\b")
_MAY_BE_USED = any_case(
    r"activat|\b(you|player) can\b|select|\btarget\b|\b(this|these|following) effect|\buse|cost|\bpay|:|;|\bequip "
)
_STATIVE = any_case(
    r"^(?!when|if|each time|during|at the|after|once).*\b(cannot|can attack|gains?|loses?|treated as)\b"
)
_OLD_OPTIONAL = any_case(r"^(once per turn, |during your main phase( \d)?, )*you can (?!only|also)(?!.*\binstead\b)")
_OLD_TRIGGER = any_case(r"^(when|if) this card is [^,]*, you can (?!only|also)(?!.*\binstead\b)")


def stays_on_field(card: Card) -> bool:
    return card.kind == "monster" or not {"Continuous", "Field", "Equip"}.isdisjoint(card.types)


def equips_itself(card: Card) -> bool:
    """Whether a Spell or Trap that would not stay does so as an Equip Card."""
    return not stays_on_field(card) and "equip this card" in card.text.partition(". ")[0].lower()


def places(card: Card, sentence: str) -> list[str]:
    """Where an activated effect could be used from."""
    text = masked(sentence)
    named = [place for place, words in _PLACES.items() if words.search(text)]
    if not named and card.kind == "monster" and _WHILE_EQUIPPED.match(text):
        return ["spells"]
    if not named:
        return (
            ["field"] if (stays_on_field(card) or equips_itself(card)) and "Summon this card" not in text else ANYWHERE
        )
    return ["field", *named] if re.search(r"this card[^.;:]*\b(field|you control)", text) else named


def timing(card: Card, lead_in: str, optional: bool, card_activation: bool) -> Piece:
    """The kind of an effect whose condition was not read."""
    text = masked(lead_in)
    optional = optional or bool(re.search(r"(^|, )you can (?!only)", text, re.IGNORECASE))
    if card_activation:
        return {"kind": "activation"}
    if optional and (_QUICK.search(text) or (card.kind == "trap" and not _LEAVES.search(text))):
        return {"kind": "quick"} | given(matters=matters.of_event(lead_in) or None)
    if optional and not _EVENT.search(text):
        return {"kind": "ignition"}
    keys: Piece = {"kind": "flip" if text == "FLIP" else "trigger"}
    keys |= given(matters=matters.of_event(lead_in) or None)
    if optional:
        return keys | {"optional": True, "may_miss_timing": bool(re.search(r"(^|, )when\b", text, re.IGNORECASE))}
    return keys | _leaving(text)


def _leaving(text: str) -> Piece:
    if not _LEAVES.search(text):
        return {}
    return {"on_leaving": True} | ({"only_on_leaving": True} if _ONLY_LEAVES.match(text) else {})


def only_permits(sentence: str) -> bool:
    """Whether the sentence only offers another way of activating its card."""
    return bool(_PERMITS.match(masked(sentence)))


def may_change_speed(sentence: str) -> bool:
    return bool(_QUICK.search(masked(sentence)))


def old_optional_kind(sentence: str) -> str | None:
    """The likely kind of an optional effect that is written without a colon or semicolon."""
    text = masked(sentence)
    if _PROCEDURE.search(text) or re.search(r"\b(treat|material|normal summon)", text, re.IGNORECASE):
        return None
    return "ignition" if _OLD_OPTIONAL.match(text) else "trigger" if _OLD_TRIGGER.match(text) else None


def standing(sentence: str) -> Piece:
    """An unread sentence that starts no chain, with when it could matter."""
    text = masked(sentence)
    keys: Piece = {"kind": "unread", "unread": sentence, "text": {"resolution": sentence}}
    if _SUMMONING.search(text):
        return keys | {"about": "summoning", "from": []}
    if _PROCEDURE.search(text):
        return keys | {"about": "procedure", "from": []}
    if _ALWAYS.search(text):
        return keys | {"from": [*ANYWHERE, "deck", "extra"]}
    elsewhere = [place for place, words in _PLACES.items() if words.search(text)]
    elsewhere += ["materials"] if re.search(r"this card as (an? )?(xyz )?material", text, re.IGNORECASE) else []
    if _AS_MATERIAL.search(text):
        return keys | {"from": ["field", "materials"], "on_leaving": True, "matters": ["being material"]}
    home = "spells" if _AS_EQUIP.search(text) else "field"
    keys |= given(matters=matters.of_sentence(sentence) or None)
    return keys | {"from": [home, *elsewhere]} | _leaving(text)


def under(header: Piece, sentence: str) -> Piece:
    """An unread bullet or aside, which cannot matter unless the unread sentence before it does."""
    own = standing(sentence)
    if "matters" not in header:
        return own | given(if_=header.get("if"))
    return header | {key: own[key] for key in ("unread", "text")}


def is_passive(sentence: str, old: bool) -> bool:
    """Whether the sentence is surely no activated effect, and says nothing on how its card's effects are used."""
    text = masked(sentence)
    return not _MAY_BE_USED.search(text) and (not old or bool(_STATIVE.search(text)))


def is_used_elsewhere(sentence: str) -> bool:
    """Whether a Spell or Trap's sentence is about the card once it has left, and so is not its activation."""
    text = masked(sentence)
    lead_in = text.partition(":")[0] if ":" in text else ""
    before = text.partition(";")[0]
    return bool(_LEAVES.search(lead_in) or _PLACES["graveyard"].search(before) or _PLACES["banished"].search(before))
