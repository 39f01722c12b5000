title: A Set monster was not seen to be of its Type
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'If a Spellcaster monster you control is destroyed: Gain 150 LP. If a monster you control is destroyed: Gain 5
    LP.'
players:
  A:
    hand: [Ookazi]
    monsters:
    - Attic Imp
    - {card: Mystical Elf, position: set}
    spells: [Raigeki Break]
play:
- {by: A, activate: Raigeki Break, target: Mystical Elf}
expect:
  A: {lp: 8005}
---
title: A card that is banished face-down is only a card
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'If a Spellcaster monster is banished: Gain 150 LP. If a card is banished: Gain 5 LP.'
- name: Attic Charm
  stats:
    kind: spell
    types: [Normal]
  text: Target 1 monster your opponent controls; banish it face-down.
players:
  A:
    hand: [Attic Charm]
    monsters: [Attic Imp]
  B:
    monsters: [Mystical Elf]
play:
- {by: A, activate: Attic Charm, target: Mystical Elf}
expect:
  A: {lp: 8005}
---
title: A cost that is diverted is banished by an effect
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'If this card is banished by a card effect: Gain 150 LP.'
- name: Attic Charm
  stats:
    kind: spell
    types: [Normal]
  text: Discard 1 card; gain 5 LP.
players:
  A:
    hand: [Attic Charm, Attic Imp]
  B:
    spells:
    - {card: Macro Cosmos, position: face-up}
play:
- {by: A, activate: Attic Charm}
expect:
  A: {lp: 8155}
---
title: Becoming material is not leaving the field
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'If another monster leaves the field: Gain 150 LP.'
players:
  A:
    monsters: [Attic Imp, Mystical Elf, Celtic Guardian]
    extra: ['Number 39: Utopia']
play:
- by: A
  special: 'Number 39: Utopia'
  materials: [Mystical Elf, Celtic Guardian]
expect:
  A: {lp: 8000}
---
title: Where a monster goes on leaving the field is not negated
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: If this card would leave the field, banish it instead.
players:
  A:
    hand: [Dark Hole]
    monsters: [Attic Imp]
  B:
    spells:
    - {card: Skill Drain, position: face-up}
play:
- {by: A, activate: Dark Hole}
expect:
  A:
    banished: [Attic Imp]
---
title: A Spell is not among the cards that its player must hold
cards:
- name: Attic Charm
  stats:
    kind: spell
    types: [Normal]
  text: 'If you have 2 or more cards in your hand: Gain 150 LP.'
players:
  A:
    hand: [Attic Charm, Ookazi]
play:
- {by: A, activate: Attic Charm}
expect: {verdict: illegal, step: 1}
---
title: A negated Spell is not destroyed on the field
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'When a Spell Card is activated (Quick Effect): You can negate the activation, and if you do, destroy it.'
players:
  A:
    hand: [Ookazi]
    monsters: [Stardust Dragon]
  B:
    monsters: [Attic Imp]
play:
- {by: A, activate: Ookazi}
- {by: B, chain: Attic Imp}
- {by: A, chain: Stardust Dragon}
expect: {verdict: illegal, step: 3}
---
title: A negated Summon does not use up its procedure
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: If you control no Pyro monsters, you can Special Summon this card (from your hand). You can only Special Summon "Attic
    Imp" once per turn this way.
players:
  A:
    hand: [Attic Imp, Attic Imp]
  B:
    spells: [Solemn Judgment]
play:
- {by: A, special: Attic Imp}
- {by: B, activate: Solemn Judgment, at: summon-attempt}
- {by: A, special: Attic Imp}
expect: {verdict: legal}
---
title: Turning itself face-down does not renew a once-per-turn effect
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'Once per turn: You can change this card to face-down Defense Position, then gain 5 LP.'
- name: Attic Charm
  stats:
    kind: spell
    types: [Normal]
  text: Target 1 face-down monster; change it to face-up Attack Position.
players:
  A:
    hand: [Attic Charm]
    monsters: [Attic Imp]
play:
- {by: A, activate: Attic Imp}
- {by: A, activate: Attic Charm, target: Attic Imp}
- {by: A, activate: Attic Imp}
expect: {verdict: illegal, step: 3}
---
title: In the OCG a trigger in the hand may join the chain late
rules: ocg
cards:
- name: Attic Imp
  stats:
    kind: monster
    types: [Fiend, Effect]
    attribute: DARK
    level: 4
    atk: 1500
    def: 1000
  text: 'When you Normal Summon a monster: You can Special Summon this card from your hand.'
players:
  A:
    hand: [Attic Imp, Celtic Guardian]
  B:
    spells: [Waboku]
play:
- {by: A, summon: Celtic Guardian}
- {by: B, activate: Waboku}
- {by: A, chain: Attic Imp}
expect:
  chains:
  - [Waboku, Attic Imp]
---
title: An each-time trigger is activated for each link that set it off
cards:
- name: Attic Imp
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1500, def: 1000}
  text: 'Each time your opponent takes effect damage: Gain 150 LP. If your opponent takes effect damage: Gain 5 LP.'
- name: Attic Snare
  stats: {kind: trap, types: [Normal]}
  text: Pay 5 LP; inflict 50 damage to your opponent.
players:
  A: {hand: [Ookazi], monsters: [Attic Imp], spells: [Attic Snare]}
play:
- {by: A, activate: Ookazi}
- {by: A, chain: Attic Snare}
expect:
  A: {lp: 8300}
---
title: A monster that is destroyed by battle has no Quick Effect to use
cards:
- name: Attic Imp
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1500, def: 1000}
  text: 'When a monster effect is activated (Quick Effect): You can negate the activation.'
- name: Attic Ogre
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1900, def: 1000}
  text: 'After damage calculation, if this card battled: Gain 150 LP.'
turn: {player: A, number: 3, phase: battle}
players:
  A: {monsters: [Attic Ogre]}
  B: {monsters: [Attic Imp]}
play:
- {by: A, attack: Attic Ogre, target: Attic Imp}
- {by: B, chain: Attic Imp}
expect: {verdict: illegal, step: 2}
---
title: A card that is destroyed before its activation resolves was never in force
cards:
- name: Attic Snare
  stats: {kind: trap, types: [Continuous]}
  text: 'If this face-up card leaves the field: Gain 150 LP.'
players:
  A: {spells: [Attic Snare]}
  B: {spells: [Mystical Space Typhoon]}
play:
- {by: A, activate: Attic Snare}
- {by: B, chain: Mystical Space Typhoon, target: Attic Snare}
expect:
  A: {lp: 8000}
---
title: A monster goes as soon as the card that it needs is paid
cards:
- name: Attic Imp
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1500, def: 1000}
  text: If you control no Spellcaster monsters, destroy this card.
- name: Attic Charm
  stats: {kind: spell, types: [Normal]}
  text: Tribute 1 Spellcaster monster; Special Summon 1 Spellcaster monster from your hand.
players:
  A: {hand: [Attic Charm, Dark Magician], monsters: [Attic Imp, Mystical Elf]}
play:
- {by: A, activate: Attic Charm}
expect:
  A: {monsters: [Dark Magician]}
---
title: A waiting trigger goes with its monster to the other player
cards:
  - name: Attic Imp
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 3, atk: 900, def: 900}
    effects: [{kind: trigger, after: {summoned: self}, do: [{gain_lp: 500}]}]
  - name: Attic Lure
    stats: {kind: spell, types: [Normal]}
    effects: [{kind: activation, always_possible: true, do: [{take_control: {is: monster, of: opponent}}]}]
players:
  A: {hand: [Attic Lure]}
  B: {spells: [Call of the Haunted], graveyard: [Attic Imp]}
play:
  - {by: A, activate: Attic Lure}
  - {by: B, chain: Call of the Haunted, target: Attic Imp}
expect: {verdict: legal, A: {lp: 8500}, B: {lp: 8000}}
