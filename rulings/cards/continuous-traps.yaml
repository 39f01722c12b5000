# yaml-language-server: $schema=../cards.schema.json
- name: Call of the Haunted
  ids: {passcode: 97077563, konami: 4989}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: activation
      target: {is: monster, in: graveyard}
      do:
        - {special_summon: target, position: attack}
        - and_if_you_do: {tie: them}
    - kind: continuous
      apply:
        - {each_time: {left_field: self}, do: [{destroy: tied monster}]}
        - {each_time: {destroyed: tied monster}, do: [{destroy: self}]}

- name: Fiendish Chain
  ids: {passcode: 50078509, konami: 8675}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: activation
      target: {is: [face-up, effect, monster]}
      do: [{tie: {among: target, is: face-up}}]
    - kind: continuous
      apply:
        - {negated: true, cannot: attack, to: tied monster}
        - {each_time: {destroyed: tied monster}, do: [{destroy: self}]}

- name: Skill Drain
  ids: {passcode: 82732705, konami: 5740}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: activation
      cost: [{pay_lp: 1000}]
    - kind: continuous
      apply: [{negated: true, to: {is: [face-up, monster]}}]

- name: Royal Decree
  ids: {passcode: 51452091, konami: 4866}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{negated: true, to: {is: trap, except: self}}]

- name: Imperial Order
  ids: {passcode: 61740673, konami: 4960}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - &order
      kind: continuous
      apply: [{negated: true, to: {is: spell}}]
    - kind: maintenance
      during: {phase: standby}
      cost: [{pay_lp: 700}]
  errata:
    - rules: [edison, goat]
      effects:
        - *order
        - kind: maintenance
          during: {phase: standby, whose: you}
          optional: true
          cost: [{pay_lp: 700}]

- name: Macro Cosmos
  ids: {passcode: 30241314, konami: 6682}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: activation
      do: [{special_summon: {name: Helios - The Primordial Sun, in: [hand, deck]}, optional: true}]
    - kind: continuous
      apply: [{goes_to: banished, instead_of: graveyard, player: both}]

- name: Vanity's Emptiness
  ids: {passcode: 5851097, konami: 9153}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{cannot: special summon, player: both}]
    - kind: trigger
      after: {sent: {owned_by: you, except: self}, from: [deck, field]}
      do: [{destroy: self}]

- name: Gravity Bind
  ids: {passcode: 85742772, konami: 5134}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{cannot: attack, to: {is: monster, level: {min: 4}}}]

- name: Anti-Spell Fragrance
  ids: {passcode: 58921041, konami: 5008}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply:
        - cannot: activate
          player: both
          effects: {is: spell, card_activation: true, any: [{was_set: false}, {card: {is: set since its controller's turn began}}]}

- name: Imperial Iron Wall
  ids: {passcode: 30459350, konami: 7858}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{cannot: banish, player: both}]

- name: Soul Drain
  ids: {passcode: 73599290, konami: 10208}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: activation
      cost: [{pay_lp: 1000}]
    - kind: continuous
      apply: [{cannot: activate, player: both, effects: {is: monster, from: [graveyard, banished]}}]

- name: There Can Be Only One
  ids: {passcode: 24207889, konami: 13447}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{monsters_differ_in: type, player: both}]

- name: Gozen Match
  ids: {passcode: 53334471, konami: 7934}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{monsters_share: attribute, player: both}]

- name: Rivalry of Warlords
  ids: {passcode: 90846359, konami: 5622}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{monsters_share: type, player: both}]

- name: Summon Limit
  ids: {passcode: 23516703, konami: 7652}
  stats: {kind: trap, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{summon_limit: 2, player: both}]
