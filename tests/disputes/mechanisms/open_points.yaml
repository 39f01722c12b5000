title: An older condition that has failed by resolution
cards:
  - name: Cellar Charm
    stats: {kind: spell, types: [Continuous]}
    text: >-
      Once per turn, if you control no monsters, you can pay 100 Life Points to draw 1 card.
players:
  A: {spells: [{card: Cellar Charm, position: face-up}, Call of the Haunted], graveyard: [Battle Ox]}
  B: {}
play:
  - {by: A, activate: Cellar Charm}
  - {by: A, chain: Call of the Haunted, target: Battle Ox}
expect: {verdict: undecided}
---
title: A condition before a colon is not asked again
cards:
  - name: Cellar Charm
    stats: {kind: spell, types: [Continuous]}
    text: >-
      Once per turn, if you control no monsters: You can pay 100 LP; draw 1 card.
players:
  A: {spells: [{card: Cellar Charm, position: face-up}, Call of the Haunted], graveyard: [Battle Ox]}
  B: {}
play:
  - {by: A, activate: Cellar Charm}
  - {by: A, chain: Call of the Haunted, target: Battle Ox}
expect: {verdict: legal}
---
title: An unnamed card is Set with no zone free
cards:
  - name: Cellar Imp
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: >-
      Once per turn: You can Set 1 Spell directly from your Deck.
players:
  A: {monsters: [Cellar Imp], spells: [Waboku, Waboku, Waboku, Jar of Greed, Jar of Greed]}
  B: {}
play:
  - {by: A, activate: Cellar Imp}
expect: {verdict: undecided}
---
title: A banished target has no zone left
cards:
  - name: Cellar Charm
    stats: {kind: spell, types: [Normal]}
    text: >-
      Target 1 of your banished Normal Monsters; Special Summon it.
players:
  A: {hand: [Cellar Charm], banished: [Gemini Elf], monsters: [Battle Ox, Battle Ox]}
  B: {spells: [Ojama Trio]}
play:
  - {by: A, activate: Cellar Charm, target: Gemini Elf}
  - {by: B, chain: Ojama Trio}
expect: {verdict: undecided}
---
title: An Equip Card is negated for targeting its monster
cards:
  - name: Cellar Imp
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: >-
      Negate the effects of Spell Cards that target this card.
  - name: Cellar Charm
    stats: {kind: spell, types: [Equip]}
    text: >-
      The equipped monster loses 300 ATK.
players:
  A: {hand: [Cellar Charm]}
  B: {monsters: [Cellar Imp]}
play:
  - {by: A, activate: Cellar Charm, target: Cellar Imp}
expect: {verdict: undecided}
---
title: A Special Summoned monster has its Flip Summon negated
cards:
  - name: Cellar Imp
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: >-
      You can Special Summon this card (from your hand) by discarding 1 Warrior monster. If this Special Summoned
      card is destroyed: You can gain 700 LP.
players:
  A: {hand: [Cellar Imp, Celtic Guardian, Book of Moon]}
  B: {spells: [Solemn Judgment]}
play:
  - {by: A, special: Cellar Imp, cost: Celtic Guardian}
  - {by: A, activate: Book of Moon, target: Cellar Imp}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, flip: Cellar Imp}
  - {by: B, activate: Solemn Judgment, at: summon-attempt}
  - {by: A, trigger: Cellar Imp}
expect: {verdict: undecided}
---
title: A Spell that needs an empty hand is the last card there
cards:
  - name: Attic Charm
    stats: {kind: spell, types: [Normal]}
    effects: [{kind: activation, if: {none: {in: hand}}, do: [{gain_lp: 500}]}]
players:
  A: {hand: [Attic Charm]}
play:
  - {by: A, activate: Attic Charm}
expect: {verdict: undecided, rule: activation.condition}
---
title: A Spell that needs an empty hand is refused beside another card
cards:
  - name: Attic Charm
    stats: {kind: spell, types: [Normal]}
    effects: [{kind: activation, if: {none: {in: hand}}, do: [{gain_lp: 500}]}]
players:
  A: {hand: [Attic Charm, Sangan]}
play:
  - {by: A, activate: Attic Charm}
expect: {verdict: illegal, rule: activation.condition}
