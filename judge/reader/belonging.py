"""Whether an unread sentence belongs to the effect before it, stands alone, or could do either."""

from __future__ import annotations

import re

from judge.patterns import any_case
from judge.reader.tokens import masked

_CONTINUES = any_case(
    r"^\(this (special summon )?is treated as an? \w+ summon"
    r"|^\(?(then|also|otherwise|if you call|if you roll|if the result|if you do|if you did|if it is|if it was|if not"
    r"|it|its|they|their|that|those|these)\b"
    r"|\b(activate|resolve|use|apply) this effect|^\(?this effect|this effect(?:'s activation| resolves)"
    r"|^for the rest of this turn|^(you|your opponent) cannot[^.]*(rest|end) of this turn"
    # A continuous effect speaks of "this turn" only to look back on it.
    r"|^(?!if|when|each|while|after|before|once|at the|as long|during (?!this turn|the end phase (of )?this turn))"
    r"(?!.*\b(was|were|did|has|have|that|if|unless|while|when|summoned)\b.*this turn)"
    r"((?!\w+ed\b).|(?<=be )\w+ed)*\bthis turn\b"
)
_AMENDS = any_case(
    r"^(this|these) tokens?\b|^\(flip (effects|monsters)|^if (?!.*\bwould\b)[^.]* instead\.$"
    r"|^(?!when|each time|if this card|this card (gains|loses)|gains)"
    r".*(destroyed|sent|banished|shuffled|summoned|returned|changed)"
    r"[^.]{0,40}by this effect"
)
_ASIDE = any_case(
    r"^\((this (\w+ ){0,2}remains|even if|you can only (gain|equip)|this is a quick|flip monsters'|face-down defense)"
    r"|^(then|otherwise|if you (do|did|call|roll)|if (heads|tails))\b"
    r"|^(if you cannot,|if they (do|call)|if the rolls? |if your call |this atk \w+ lasts)"
)
_ONE_MORE_ACTION = any_case(
    r"^(?!.+\b(if|when|while|each|during)\b)"
    r"((after that, )?(destroy|send|banish|return|shuffle|add|special summon|take control of)"
    r" (it|them|that|those|the rest)\b"
    r"|if (it|that card) is an? [\w -]* card, |if (they|you) (cannot|do not), )"
)
_MAY_CONTINUE = any_case(
    r"\b(it|its|them|they|their|that|those|these|this turn|the turn|next|until|instead|effect"
    r"|summoned|target\w*|also)\b"
)
_SELF_CONTAINED = any_case(
    r"gains? (this|these|the following) effects?|(apply|add) these effects"
    r"|(card|monster|trap|spell|activated|'s|s') effects?\b"
    r"|(?<!this )(?<!that )(?<!previous )\beffects\b|effect (monster|damage)|\ban effect"
    r"|(?<!by )(?<!of )(?<!to )\bthat "
    r"(has|have|was|were|is|are|mentions?|can|would|used|do|does|battles?|activates?) "
    r"|\b(is|was|be|are|were|this|an?) (\w+,? ){0,4}summoned(?! this way)|summoned using"
    r"|(be|cannot) target(ed)?\b|that targets|attack target|, also\b|instead of"
)
_NAMES_ITS_SUBJECT = any_case(
    r"\b(this (\S+ ){0,3}card|(an?|any|all|each|your) (\S+ ){0,5}(monster|card)"
    r"|equipped monster|your opponent|player)"
)
_PRONOUN = any_case(r"\b(it|its|them|they|their)\b")
_OF_THIS_EFFECT = r"(by|with|using) this effect"
_ONLY_CONTINUES = any_case(
    r"^this (is|becomes) a quick effect"
    r"|^(when you do|in that case),|^this (atk|def|token)|^the (atk|def) (increase|gain)"
    r"|^\((?!if an? |an? monster|this card|.*(treated|counter))|^if it (wasn't|isn't)|^if they (do|did|chose)"
    r"|^(return|shuffle|destroy|banish|send|add|take control of|special summon|place) (it|them|that|those)\b"
    r"(?!.* (if|when) )"
    rf"|^(?!.*\b(and|or|unless|except|not|also|for each|equal to)\b.*{_OF_THIS_EFFECT})"
    rf"(?!.*{_OF_THIS_EFFECT}.*\b(also|and|or)\b).*{_OF_THIS_EFFECT}"
    r"|turn (that )?(this effect is activated|you activate this effect)"
)
_BINDS_ACTIVATION = any_case(r"activat|\bmust\b|turn you|can only (target|equip|use)")
_AFTER_SUMMONING = any_case(
    r"^((if|when) you do(?! not)|in that case)\b|turn you (\w+ )?summon (\w+ ){0,2}this way"
    r"|^if summoned this way(: |, [^,]*\bthis turn\W*$)|^if you (\w+ )?summon this (card|monster) this way"
)
_QUALIFIES = any_case(
    r"can only (use|activate|be activated)|(activate|activation of) this card|this card's activation"
    r"|each effect|effects of \""
)


def continues(sentence: str) -> bool:
    """Whether the sentence surely belongs to the effect before it."""
    return bool(_CONTINUES.search(masked(sentence))) or is_aside(sentence)


def amends(sentence: str) -> bool:
    """Whether the sentence belongs to the effect before it, provided that it reads as a resolution."""
    return bool(_AMENDS.search(masked(sentence)))


def is_aside(sentence: str) -> bool:
    """Whether the sentence means nothing without the one before it."""
    return bool(_ASIDE.search(masked(sentence)))


def carries_on(sentence: str) -> bool:
    """Whether the sentence is one more action on what the sentence before it picked."""
    return bool(_ONE_MORE_ACTION.search(masked(sentence)))


def may_continue(sentence: str) -> bool:
    """Whether the sentence has a word that may lean on the effect before it."""
    text = masked(sentence)
    if re.search(
        r"this (card's (\w+ )?)?effect|its (own )?effect|this way", text.partition(" gains this")[0], re.IGNORECASE
    ):
        return True
    if (pronoun := _PRONOUN.search(text)) and _NAMES_ITS_SUBJECT.search(text[: pronoun.start()]):
        text = _PRONOUN.sub("", text)
    if " would " in text:
        text = text.replace("instead", "")
    return bool(_MAY_CONTINUE.search(_SELF_CONTAINED.sub("", text)))


def only_continues(sentence: str) -> bool:
    """Whether the sentence does nothing until the activated effect before it is used."""
    return bool(_ONLY_CONTINUES.search(masked(sentence)))


def may_bind_activation(sentence: str) -> bool:
    """Whether a sentence that goes on with an effect may say when it can be activated."""
    return bool(_BINDS_ACTIVATION.search(masked(sentence)))


def follows_a_summon(sentence: str) -> bool:
    """Whether the sentence does nothing until the Summoning procedure before it is used."""
    return bool(_AFTER_SUMMONING.search(masked(sentence)))


def may_qualify_all(sentence: str) -> bool:
    return bool(_QUALIFIES.search(masked(sentence)))
