"""Old words and turns of phrase, as they are written today."""

from __future__ import annotations

import re

from judge.reader.tokens import QUOTED

_LONGEST = 600
"""In characters. Some of the patterns take cubic time, and no old sentence comes near it."""
_STAT = r"(?:ATK and DEF|ATK|DEF)"
_CARDS = r"(?:(?! and | to | by ).)+?"
_DONE = {"returned": "return", "shuffled": "shuffle"}
_CHANGES = {"increase": "gains", "decrease": "loses"}
_WORDINGS = (
    (r"^(When|If) this card successfully attacks directly,",
     r"\1 this card inflicts battle damage to your opponent by a direct attack,"),
    (r"\b(?:successfully|immediately(?! after)) ", ""),
    (r"(?<=Summoned) successfully", ""),
    (r"\bhis/her\b|\bhis or her\b", "their"),
    (r"\b(?:increase your Life Points|your Life Points are increased) by (\d+)(?: points)?", r"gain \1 Life Points"),
    (r"\bincrease your Life Points by (?:an amount equal to )?(?=the |half |that )", "gain Life Points equal to "),
    (r"\bpoints of (?:direct )?damage", "damage"),
    (r"(?<=\d) points\b", ""),
    (r"(damage(?: equal to [^,]*?)? to your opponent)'s Life Points", r"\1"),
    (r"\binflict damage (equal to [^,]*?) to your opponent\b(?!')", r"inflict damage to your opponent \1"),
    (r"\battack your opponent's Life Points directly", "attack directly"),
    (r"\b(destroyed) and sent to (the|your) Graveyard (?:as a result of|by) battle", r"\1 by battle and sent to \2 GY"),
    (r"\bis sent to the Graveyard as a result of battle", "is destroyed by battle and sent to the GY"),
    (r" and sends it to the Graveyard (?:as a result of|by) battle", " by battle and sends it to the GY"),
    (r"\bas a result of battle", "by battle"),
    (r"\bdestroys your opponent's monster", "destroys an opponent's monster"),
    (r"\b(takes? damage) to (?:your|their) Life Points", r"\1"),
    (r"\b(an effect|Card) that inflicts damage to your Life Points", r"\1 that would inflict damage to you"),
    (r"\b(an effect|Card) that inflicts damage(?= is activated|\.)", r"\1 that would inflict damage"),
    (r"\bthe effect of an opponent's Effect Monster is activated", "an opponent's monster effect is activated"),
    (r"^(Select [^.]*) to activate this card\.", r"\1."),
    (r"^(?!.*cannot)(.*End Phase) of the turn this card is activated", r"\1"),
    (r"^(?!.*cannot)(.*)\bduring the turn this card is activated", r"\1during this turn"),
    (r"^Select 1 card among them and (discard|return) it\b", r"\1 1 card from your opponent's hand"),
    (r"(?<=opponent's hand) to their Deck", " to the Deck"),
    (r"^Monsters cannot attack ([\w -]+ monsters) this turn", r"\1 cannot be attacked this turn"),
    (r"\bto make (any [\w ]*damage you take this turn) 0", r"to \1 becomes 0"),
    (r"\bis (?:selected|declared) as (?:an|the) attack target", "is targeted for an attack"),
    (r"\bis removed from the field", "leaves the field"),
    (rf"\bremov(?:e|(ing)) (?:from play|((?!\d+ [\w-]+ Counter){_CARDS}) from play)", r"banish\1 \2"),
    (r"\bremoved[ -]from[ -]play", "banished"),
    (r"^as long as this card remains face-up on (?:the|your side of the) field, ", ""),
    (r"(?<=Counter)(s?) on your side of the field", r"\1 from your field"),
    (r"\b(?:there (?:is|are) )(an? |\d+ or more |no )([^,]*?) on your side of the field", r"you control \1\2"),
    (r"\b(this card|\"\d+\") is (?:face-up )?on your side of the field", r"you control \1"),
    (r"(?<!\bis )(?<!\bare )(?<!\bwere )(?<!Summoned )\bon your side of the field", "you control"),
    (r"\b(Special Summon it) (in [\w -]+ Position )?on (your opponent's|your) side of the field", r"\1 to \3 field \2"),
    (r"\bon your opponent's side of the field", "your opponent controls"),
    (r"\b(Special Summon [^,]*?) you control(?= in |\.|$| from)", r"\1 to your field"),
    (r"\b(?:its|their|the) (?:respective )?owner(?:'s|s') (hand|Deck)s?", r"the \1"),
    (r"\bMonster Card(s?)\b(?! Zone)", r"monster\1"),
    (r"^as long as ", "While "),
    (r"\boffer(ing)? (.+?) as (?:a )?Tributes?", lambda offer: f"Tribut{offer[1] or 'e'} {offer[2]}"),
    (r"\bflip this card into face-down", "change this card to face-down"),
    (r"\bin face-up (Attack|Defense) Position", r"in \1 Position"),
    (r"\brandomly (discard|select)(s?) (\d+) card", r"\1\2 \3 random card"),
    (r"(?:,? and| then|, then) shuffle your Deck(?: afterwards?)?(?=\.)", ""),
    (r"\b(draws? \d+ cards?) from (?:your|their) Deck", r"\1"),
    (r"\buntil the end of the End Phase", "until the end of this turn"),
    (r"\bremains face-up on the field", "is face-up on the field"),
    (r"\bwith an (ATK|DEF) (?:equal to|of) (\d+) or (more|less)", r"with \2 or \3 \1"),
    (r"\bby an effect of a card controlled by your opponent", "by an opponent's card effect"),
    (r", until the End Phase", " until the End Phase"),
    (r"\b(until|during) the End Phase of this turn", r"\1 the End Phase"),
    (r"\bnegate its activation", "negate the activation"),
    (r"\bthe selected (?:monster|card)(?:s\b(?!')|\(s\))", lambda found: _pronoun(found, "them")),
    (r"\bselect another ", "select 1 other "),
    (r"\bthe (?:selected|targeted) (?:monster|card)\b(?!')", lambda found: _pronoun(found, "it")),
    (rf"\bincrease (?:the ({_STAT}) of (it|this card)|(?:(it)s|(this card)'s) ({_STAT})) by (\d+)",
     r"\2\3\4 gains \6 \1\5"),
    (rf"\b(?:decrease|reduce) (?:the ({_STAT}) of (it|this card)|(?:(it)s|(this card)'s) ({_STAT})) by (\d+)",
     r"\2\3\4 loses \6 \1\5"),
    (rf"\bincrease the ({_STAT}) of (all {_CARDS}) by (\d+)", r"\2 gain \3 \1"),
    (rf"\b(?:decrease|reduce) the ({_STAT}) of (all {_CARDS}) by (\d+)", r"\2 lose \3 \1"),
    (rf"\bincrease the ({_STAT}) of (1 {_CARDS}) by (\d+)", r"select \2 and it gains \3 \1"),
    (rf"\b(?:decrease|reduce) the ({_STAT}) of (1 {_CARDS}) by (\d+)", r"select \2 and it loses \3 \1"),
    (rf"\b(increase|reduce|decrease) the Level of 1 (?:face-up )?({_CARDS}) by (\d+)",
     r"select 1 face-up \2 and \1 its Level by \3"),
    (r"\bincrease (?:the Life Points of both players|both players' Life Points) by (\d+)", r"each player gains \1 LP"),
    (r"\b(?:(are)|is) treated as (?:an? )?([\w-]+)-Types?(?: monsters?)?(?= until)",
     lambda new: f"become{'' if new[1] else 's'} {new[2]}"),
    (r"^(all [^,]*?) are (?:changed|switched) to (?=[\w -]+ Position\.)", r"change \1 to "),
    (r"\bincrease your opponent's Life Points by (\d+)", r"your opponent gains \1 Life Points"),
    (r"\b(gains?|loses?) (\d+) ATK and (?:decreases?|reduces?) (?:their|its) DEF by (\d+)",
     lambda both: f"{both[1]} {both[2]} ATK and lose{'s' * both[1].endswith('s')} {both[3]} DEF"),
    (r"^(An? .* monster) equipped with this card increases its (ATK and DEF|ATK|DEF) by (\d+)\.",
     r"\1 equipped with this card gains \3 \2."),
    (r"^(?:An?|The) monster equipped with this card\b", "The equipped monster"),
    (r"^This monster\b", "This card"),
    (r"\bmay attack\b", "can attack"),
    (r"\bselect ([^,]*?) as an attack target", r"target \1 for attacks"),
    (r"\bselect and (send|add|destroy|banish|discard|Special Summon) ", r"\1 "),
    (r"^During battle between this attacking card and a Defense Position monster whose DEF is lower than the ATK of"
     r" this card, inflict the difference as Battle Damage to your opponent",
     "If this card attacks a Defense Position monster, inflict piercing battle damage"),
    (r"^This card cannot be Normal Summoned or Set", "Cannot be Normal Summoned/Set"),
    (r"^This card can only be Special Summoned (?:from your hand )?by (?!.*above)(?=\w+ing )",
     "Must first be Special Summoned (from your hand) by "),
    (r"^This card cannot be Special Summoned,? except by (?!.*above)(\w+ing .*)\.",
     r"Must be Special Summoned (from your hand) by \1, and cannot be Special Summoned by other ways."),
    (r"^This card cannot be Special Summoned,? except by Fusion Summon\.", "Must be Fusion Summoned."),
    (r"^This (?:card|monster) can only be Ritual Summoned with the Ritual Spell Card,? ",
     "You can Ritual Summon this card with "),
    (r"^(You can .*?),? once per turn(?:,? during your Main Phase)?\.", lambda once: f"Once per turn, y{once[1][1:]}."),
    (r"^Once per turn (?=you|during)", "Once per turn, "),
    (r"^You can (Tribute this card) (while [^,]*?) to ", r"\2, you can \1 to "),
    (r"\bto have (this card|it) (gain|lose) ", r"to \1 \2s "),
    (r"\bto have (all [^,]*? (?:gain|lose) )", r"to \1"),
    (r"(\d (?:ATK and DEF|ATK|DEF)) (?:during|for) this turn", r"\1 until the end of this turn"),
    (r"\bthe effects? of (Spell|Trap) Cards\b", r"\1 effects"),
    (r"\bnegate (?:the|its) activation(?: and (?:the )?effect)?(?: of (?:the|that) card)?,? and destroy (it|that card)",
     r"negate the activation, and if you do, destroy \1"),
    (r"\b(select \d+ face-up (?:[\w\"-]+ )*?monsters?)(?=\.|,? and )", r"\1 on the field"),
    (r"^(?:You can only equip this card|This card can only be equipped) to\b", "Equip only to"),
    (r"^Once per turn, (?:during your Main Phase, )?(?:if you control this (?:card|monster) on the field, )?"
     r"you can equip (?:it|this card) to (?:your (\"\d+\")|an? ([^,]*?) you control)(?: as an Equip (?:Spell )?Card)?,"
     r" OR unequip (?:it to|the Union equipment and) Special Summon this card in Attack Position\.",
     r"Once per turn, you can either: Target 1 \1\2 you control; equip this card to that target,"
     r" OR: Unequip this card and Special Summon it in Attack Position."),
    (r"^(?:This card returns|Return this card) to (?:the|your) hand during the End Phase of the turn (?:that )?it is"
     r" Normal Summoned or flipped face-up\.",
     "During the End Phase, if this card was Normal Summoned or flipped face-up this turn, return it to the hand."),
    (r"\bdiscard this card from your hand\b", "discard this card"),
    (r"\ban (ATK|DEF) (\d+) or (more|less)", r"\2 or \3 \1"),
    (r"\bdiscards? (\d+) cards? randomly\b", lambda found: found[0].split()[0] + f" {found[1]} random card"),
    (r"\ball face-down and (non-\w+) monsters\.", r"all face-down monsters and all \1 monsters on the field."),
    (r"\bto have (\d+ face-up [^,]*?) (gain|lose) ", r"to select \1 and it \2s "),
    (r"^Target (face-up [^,]*?) (gains|loses) ", r"Select 1 \1 and it \2 "),
    (r"\bthe selected opponent's monster\b(?!')", lambda found: _pronoun(found, "it")),
    (r"^The selected monster's\b", "Its"),
    (r"\bTribute another ", "Tribute 1 other "),
    (r"\bcan attack twice during (?:the same|the|each) Battle Phase(?! of)",
     "can make a second attack during each Battle Phase"),
    (r"^When (this card|the equipped monster) attacks with an ATK that is higher than the DEF of (?:a|your opponent's)"
     r" Defense Position monster, inflict the difference as Battle Damage to your opponent(?:'s Life Points)?\.",
     r"If \1 attacks a Defense Position monster, inflict piercing battle damage."),
    (r"\bdestroys 1 (?:of your opponent's monsters|monster your opponent controls)", "destroys an opponent's monster"),
    (r"\bif (you call it (?:right|wrong)), all ([^,]*?) are destroyed\.", r"if \1, destroy all \2."),
    (r"\ba card's effect that inflicts damage\b", "a card or effect that would inflict damage"),
    (r"(?<=is activated) \(except Battle Damage\)", ""),
    (r"\b(select|choose) (\d+ [^,.]*? from your Deck) and (place|put) it\b", r"choose \2 and place it"),
    (r"^(When [^,]*, )it is (returned|shuffled) (to|into) ",
     lambda found: f"{found[1]}{_DONE[found[2].lower()]} it {found[3]} "),
    (r"\ban Effect Monster's effect\b", "a monster effect"),
    (r"\bEffect Monster's effect\b", "monster effect"),
    (r"\b(sent|discarded) directly from\b", r"\1 from"),
    (r"\bselects ([^,]*?) as an attack target", r"targets \1 for an attack"),
    (r"(?<=Summoned) to (?:the|either player's side of the) field(?=,)", ""),
    (r"^(?:When|If) the equipped monster (is [^,]*) and this card is sent to the Graveyard,",
     r"When this card is sent to the Graveyard because the equipped monster \1,"),
    (r"^(When|If) you Tribute Summon (an? [^,]*?) by Tributing this (?:card|monster),",
     r"\1 this card is Tributed for the Tribute Summon of \2,"),
    (r"^((?:When|If) this card[^,]* sent to the Graveyard, )the owner of this card draws", r"\1draw"),
    (r"^((?:When|Activate only when) )1 (other )?(?=face-up|monster)",
     lambda one: one[1] + ("another " if one[2] else "a ")),
    (r"\b(destroy (?:the|that) monster) with this card's effect without (?:flipping it face-up or )?applying damage"
     r" calculation\.", "destroy that monster at the start of the Damage Step."),
    (r"(?<=start of the Damage Step) \(without damage calculation\)", ""),
    (r"^(Increase|Decrease) (1 face-up monster)'s (ATK|DEF) by (\d+)",
     lambda by: f"Select {by[2]} on the field and it {_CHANGES[by[1].lower()]} {by[4]} {by[3]}"),
    (r"\bselect and (take control of|return|equip) ", r"\1 "),
    (r"^Once during each player's End Phase\b", "Once per turn, during the End Phase"),
    (r"^If (this card is in [\w -]+ Position) during your End Phase,",
     r"Once per turn, during your End Phase, if \1,"),
    (r"\bin both players' Graveyards\b", "in the GYs"),
    (r"\bon both sides of the field\b", "on the field"),
    (r"\bequal to or (less|higher|greater) than\b",
     lambda than: f"{'less' if than[1].lower() == 'less' else 'greater'} than or equal to"),
    (r"\bto allow this card to attack twice during the same Battle Phase\.",
     "to this card can make a second attack during each Battle Phase this turn."),
    (r"\b(add (?:this card|it|\d [^,.]*?)) to (?:the|your) Deck and shuffle it\b",
     lambda found: f"shuffle{found[1][3:]} into the Deck"),
    (r"(?<=\d )card of their choice", "card"),
    (r"\bcard\(s\) are\b", "a card(s) is"),
    (r" {2,}", " "),
    (r" (?=[.,])", ""),
)  # fmt: skip


def _pronoun(found: re.Match[str], word: str) -> str:
    """After "When this card ...", a pronoun would mean this card unless the same sentence has selected another."""
    before = found.string[: found.start()].lower()
    return (
        found[0]
        if before.startswith(("when this card", "if this card", "when the equipped")) and "select " not in before
        else word
    )


def respelled(sentence: str) -> str:
    if len(sentence) > _LONGEST:
        return sentence
    names = QUOTED.findall(sentence)
    numbers = iter(range(len(names)))
    text = QUOTED.sub(lambda _: f'"{next(numbers)}"', sentence)
    for old, new in _WORDINGS:
        text = re.sub(old, new, text, flags=re.IGNORECASE)
    text = re.sub(r'"(\d+)"', lambda number: names[int(number[1])], text)
    return text[:1].upper() + text[1:]
