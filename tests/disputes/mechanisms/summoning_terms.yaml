title: A Spell is Tributed for a monster that allows it
cards:
  - name: Bog Lord
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 7, atk: 1000, def: 1000}
    text: |-
      To Tribute Summon this card face-up, you can Tribute Field Spells you control, as well as monsters.
  - name: Bog
    stats: {kind: spell, types: [Field]}
    effects: [{kind: activation}]
players:
  A: {hand: [Bog Lord], monsters: [Mystical Elf], field: [Bog]}
play:
  - {by: A, summon: Bog Lord, tribute: [Mystical Elf, Bog]}
expect: {A: {monsters: [Bog Lord], graveyard: [Mystical Elf, Bog]}}
---
title: No Spell is Tributed to Set it
cards:
  - name: Bog Lord
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 7, atk: 1000, def: 1000}
    text: |-
      To Tribute Summon this card face-up, you can Tribute Field Spells you control, as well as monsters.
  - name: Bog
    stats: {kind: spell, types: [Field]}
    effects: [{kind: activation}]
players:
  A: {hand: [Bog Lord], monsters: [Mystical Elf], field: [Bog]}
play:
  - {by: A, set: Bog Lord, tribute: [Mystical Elf, Bog]}
expect: {verdict: illegal, step: 1}
---
title: A Tribute of the right Type
cards:
  - name: Bog Duke
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 5, atk: 1000, def: 1000}
    text: |-
      If you Tribute Summon this card, the Tribute must be a Warrior monster.
players:
  A: {hand: [Bog Duke], monsters: [Mystical Elf, Celtic Guardian]}
play:
  - {by: A, summon: Bog Duke, tribute: [Celtic Guardian]}
expect: {verdict: legal}
---
title: A Tribute of another Type
cards:
  - name: Bog Duke
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 5, atk: 1000, def: 1000}
    text: |-
      If you Tribute Summon this card, the Tribute must be a Warrior monster.
players:
  A: {hand: [Bog Duke], monsters: [Mystical Elf, Celtic Guardian]}
play:
  - {by: A, summon: Bog Duke, tribute: [Mystical Elf]}
expect: {verdict: illegal, step: 1}
---
title: One card counts as two Xyz Materials
cards:
  - name: Twin Newt
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      Can be treated as 2 materials for the Xyz Summon of a DARK Xyz Monster that requires 3 or more materials.
  - name: Newt King
    stats: {kind: monster, types: [Fiend, Xyz], attribute: DARK, rank: 4, atk: 1000, def: 1000}
    effects: []
    materials: [{level: 4, count: 3}]
  - name: Newt Page
    stats: {kind: monster, types: [Fiend, Xyz], attribute: DARK, rank: 4, atk: 1000, def: 1000}
    effects: []
    materials: [{level: 4, count: 2}]
players:
  A: {monsters: [Twin Newt, Mystical Elf, Celtic Guardian], extra: [Newt King, Newt Page]}
play:
  - {by: A, special: Newt King, materials: [Twin Newt, Mystical Elf]}
expect: {A: {monsters: [Celtic Guardian, Newt King]}}
---
title: Other cards count as one Xyz Material each
cards:
  - name: Twin Newt
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      Can be treated as 2 materials for the Xyz Summon of a DARK Xyz Monster that requires 3 or more materials.
  - name: Newt King
    stats: {kind: monster, types: [Fiend, Xyz], attribute: DARK, rank: 4, atk: 1000, def: 1000}
    effects: []
    materials: [{level: 4, count: 3}]
  - name: Newt Page
    stats: {kind: monster, types: [Fiend, Xyz], attribute: DARK, rank: 4, atk: 1000, def: 1000}
    effects: []
    materials: [{level: 4, count: 2}]
players:
  A: {monsters: [Twin Newt, Mystical Elf, Celtic Guardian], extra: [Newt King, Newt Page]}
play:
  - {by: A, special: Newt King, materials: [Celtic Guardian, Mystical Elf]}
expect: {verdict: illegal, step: 1}
---
title: A monster that takes two materials gets no double one
cards:
  - name: Twin Newt
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      Can be treated as 2 materials for the Xyz Summon of a DARK Xyz Monster that requires 3 or more materials.
  - name: Newt King
    stats: {kind: monster, types: [Fiend, Xyz], attribute: DARK, rank: 4, atk: 1000, def: 1000}
    effects: []
    materials: [{level: 4, count: 3}]
  - name: Newt Page
    stats: {kind: monster, types: [Fiend, Xyz], attribute: DARK, rank: 4, atk: 1000, def: 1000}
    effects: []
    materials: [{level: 4, count: 2}]
players:
  A: {monsters: [Twin Newt, Mystical Elf, Celtic Guardian], extra: [Newt King, Newt Page]}
play:
  - {by: A, special: Newt Page, materials: [Twin Newt]}
expect: {verdict: illegal, step: 1}
---
title: A Ritual Monster takes the Tributes that it allows
cards:
  - name: Mask Priest
    stats: {kind: monster, types: [Fiend, Ritual, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      Must be Ritual Summoned, without using any Spellcaster monsters.
  - name: Mask Rite
    stats: {kind: spell, types: [Ritual]}
    text: |-
      This card is used to Ritual Summon "Mask Priest". You must also Tribute non-Pyro monsters from your hand or field whose total Levels equal 4 or more.
players:
  A: {hand: [Mask Rite, Mask Priest, Mystical Elf, Celtic Guardian]}
play:
  - {by: A, activate: Mask Rite}
expect: {A: {monsters: [Mask Priest], graveyard: [Celtic Guardian, Mask Rite]}}
---
title: A Ritual Monster refuses other Tributes
cards:
  - name: Mask Priest
    stats: {kind: monster, types: [Fiend, Ritual, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      Must be Ritual Summoned, without using any Spellcaster monsters.
  - name: Mask Rite
    stats: {kind: spell, types: [Ritual]}
    text: |-
      This card is used to Ritual Summon "Mask Priest". You must also Tribute non-Pyro monsters from your hand or field whose total Levels equal 4 or more.
players:
  A: {hand: [Mask Rite, Mask Priest, Mystical Elf]}
play:
  - {by: A, activate: Mask Rite}
expect: {verdict: illegal, step: 1}
---
title: A procedure works from an unlisted Deck
cards:
  - name: Deep Mole
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      You can Special Summon this card (from your hand or Deck) by Tributing 1 Warrior monster.
players:
  A: {monsters: [Celtic Guardian]}
play:
  - {by: A, special: Deep Mole}
expect: {A: {monsters: [Deep Mole], graveyard: [Celtic Guardian]}}
---
title: A procedure takes the copy in the hand first
cards:
  - name: Deep Mole
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      You can Special Summon this card (from your hand or Deck) by Tributing 1 Warrior monster.
players:
  A: {monsters: [Celtic Guardian], hand: [Deep Mole], deck: [Deep Mole]}
play:
  - {by: A, special: Deep Mole}
expect: {A: {monsters: [Deep Mole], hand: []}}
---
title: A total may be passed
cards:
  - name: Scrap Ogre
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      You can Special Summon this card (from your hand) by banishing monsters from your GY whose total Levels equal 7 or more.
players:
  A: {hand: [Scrap Ogre], graveyard: [Mystical Elf, Celtic Guardian, Dark Magician]}
play:
  - {by: A, special: Scrap Ogre, materials: [Mystical Elf, Celtic Guardian]}
expect: {verdict: legal}
---
title: A total may not be passed by a whole card
cards:
  - name: Scrap Ogre
    stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1000}
    text: |-
      You can Special Summon this card (from your hand) by banishing monsters from your GY whose total Levels equal 7 or more.
players:
  A: {hand: [Scrap Ogre], graveyard: [Mystical Elf, Celtic Guardian, Dark Magician]}
play:
  - {by: A, special: Scrap Ogre, materials: [Mystical Elf, Dark Magician]}
expect: {verdict: illegal, step: 1}
---
title: A monster that an effect Sets counts as Normal Summoned or Set once it is face-up
cards:
  - name: Attic Charm
    stats: {kind: spell, types: [Normal]}
    effects:
      - kind: activation
        do:
          - {normal_summon: {is: monster}, or_set: true}
          - then: {change_position: {is: monster, of: you}, position: attack}
  - name: Attic Broom
    stats: {kind: spell, types: [Normal]}
    effects: [{kind: activation, do: [{destroy: {is: monster, summoned: normal, count: all}}]}]
players:
  A: {hand: [Attic Charm, Attic Broom, Celtic Guardian]}
play:
  - {by: A, activate: Attic Charm, position: defense}
  - {by: A, activate: Attic Broom}
expect: {verdict: legal, A: {monsters: []}}
