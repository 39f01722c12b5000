# yaml-language-server: $schema=../cards.schema.json
- name: Man-Eater Bug
  ids: {passcode: 54652250, konami: 4507}
  stats: {kind: monster, types: [Insect, Flip, Effect], attribute: EARTH, level: 2, atk: 450, def: 600}
  effects:
    - kind: flip
      target: {is: monster}
      do: [{destroy: target}]

- name: Magician of Faith
  ids: {passcode: 31560081, konami: 4434}
  stats: {kind: monster, types: [Spellcaster, Flip, Effect], attribute: LIGHT, level: 1, atk: 300, def: 400}
  effects:
    - kind: flip
      target: {is: spell, in: graveyard}
      do: [{to_hand: target}]

- name: Mask of Darkness
  ids: {passcode: 28933734, konami: 4108}
  stats: {kind: monster, types: [Fiend, Flip, Effect], attribute: DARK, level: 2, atk: 900, def: 400}
  effects:
    - kind: flip
      target: {is: trap, in: graveyard}
      do: [{to_hand: target}]

- name: Morphing Jar
  ids: {passcode: 33508719, konami: 4597}
  stats: {kind: monster, types: [Rock, Flip, Effect], attribute: EARTH, level: 2, atk: 700, def: 600}
  effects:
    - kind: flip
      do:
        - {discard: {count: all}, player: both}
        - then: {draw: 5, player: both}

- name: Penguin Soldier
  ids: {passcode: 93920745, konami: 4608}
  stats: {kind: monster, types: [Aqua, Flip, Effect], attribute: WATER, level: 2, atk: 750, def: 500}
  effects:
    - kind: flip
      optional: true
      target: {is: monster, count: {up_to: 2}}
      do: [{to_hand: target}]

- name: Old Vindictive Magician
  ids: {passcode: 45141844, konami: 5651}
  stats: {kind: monster, types: [Spellcaster, Flip, Effect], attribute: DARK, level: 2, atk: 450, def: 600}
  effects:
    - kind: flip
      target: {is: monster, of: opponent}
      do: [{destroy: that target}]

- name: Dekoichi the Battlechanted Locomotive
  ids: {passcode: 87621407, konami: 6201}
  stats: {kind: monster, types: [Machine, Flip, Effect], attribute: DARK, level: 4, atk: 1400, def: 1000}
  effects:
    - kind: flip
      do:
        - draw: 1
        - then:
            if: {exists: {name: Bokoichi the Freightening Car, of: you}}
            draw: {count: {name: Bokoichi the Freightening Car, of: you}}

- name: Ryko, Lightsworn Hunter
  ids: {passcode: 21502796, konami: 7595}
  stats: {kind: monster, types: [Beast, Flip, Effect], attribute: LIGHT, level: 2, atk: 200, def: 100}
  effects:
    - kind: flip
      do:
        - {destroy: {count: 1}, optional: true}
        - also: {send: {in: deck, top: true, count: 3}}
  errata:
    - rules: [edison]
      effects:
        - kind: flip
          target: {count: {min: 0, up_to: 1}}
          do:
            - {destroy: target, if: {exists: {among: target}}}
            - also_after_that: {send: {in: deck, top: true, count: 3}}

- name: Gravekeeper's Spy
  ids: {passcode: 24317029, konami: 5509}
  stats: {kind: monster, types: [Spellcaster, Flip, Effect], attribute: DARK, level: 4, atk: 1200, def: 2000}
  effects:
    - kind: flip
      do: [{special_summon: {is: monster, archetype: Gravekeeper's, atk: {max: 1500}, in: deck}}]
