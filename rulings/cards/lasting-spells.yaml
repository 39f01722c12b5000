# yaml-language-server: $schema=../cards.schema.json
- name: Premature Burial
  ids: {passcode: 70828912, konami: 4966}
  stats: {kind: spell, types: [Equip]}
  effects:
    - kind: activation
      cost: [{pay_lp: 800}]
      target: {is: monster, in: graveyard}
      do:
        - {special_summon: target, position: attack}
        - and_if_you_do: {equip: self, to: them}
    - kind: continuous
      apply: [{each_time: {destroyed: self}, do: [{destroy: equipped monster}]}]

- name: Snatch Steal
  ids: {passcode: 45986603, konami: 4898}
  stats: {kind: spell, types: [Equip]}
  effects:
    - &equip
      kind: activation
      target: {is: [face-up, monster, takeable], of: opponent}
      do: [{equip: self, to: that target}]
    - kind: continuous
      apply: [{control: you, to: equipped monster}]
    - &gift
      kind: trigger
      during: {phase: standby, whose: opponent}
      do: [{gain_lp: 1000, player: opponent}]
  errata:
    - rules: [edison, goat]
      effects:
        - *equip
        - kind: continuous
          apply: [{control: you, kept_face_down: true, to: equipped monster}]
        - *gift

- name: Axe of Despair
  ids: {passcode: 40619825, konami: 4310}
  stats: {kind: spell, types: [Equip]}
  archetypes: [Archfiend]
  effects:
    - &boost
      kind: continuous
      apply: [{atk: 1000, to: equipped monster}]
    - kind: trigger
      optional: true
      when: {sent: self, from: field}
      cost: [{tribute: {is: monster}}]
      do: [{to_deck: self, place: top}]
  errata:
    - rules: [goat]
      effects:
        - *boost
        - kind: trigger
          optional: true
          after: {sent: self, from: field}
          cost: [{tribute: {is: monster}}]
          do: [{to_deck: self, place: top}]

- name: United We Stand
  ids: {passcode: 56747793, konami: 5212}
  stats: {kind: spell, types: [Equip]}
  effects:
    - kind: continuous
      apply:
        - atk: {count: {is: [face-up, monster], of: you}, times: 800}
          def: {count: {is: [face-up, monster], of: you}, times: 800}
          to: equipped monster

- name: Mage Power
  ids: {passcode: 83746708, konami: 5213}
  stats: {kind: spell, types: [Equip]}
  effects:
    - kind: continuous
      apply:
        - atk: {count: {is: spell/trap, of: you}, times: 500}
          def: {count: {is: spell/trap, of: you}, times: 500}
          to: equipped monster

- name: Black Pendant
  ids: {passcode: 65169794, konami: 4317}
  stats: {kind: spell, types: [Equip]}
  effects:
    - kind: continuous
      apply: [{atk: 500, to: equipped monster}]
    - kind: trigger
      when: {sent: self, from: field}
      do: [{damage: 500}]

- name: Dimensional Fissure
  ids: {passcode: 81674782, konami: 6707}
  stats: {kind: spell, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{goes_to: banished, instead_of: graveyard, to: {is: monster, in: [field, hand, deck, extra], of: either}}]

- name: Level Limit - Area B
  ids: {passcode: 3136426, konami: 6054}
  stats: {kind: spell, types: [Continuous]}
  effects:
    - kind: continuous
      apply: [{must_be: defense, to: {is: [face-up, monster], level: {min: 4}}}]

- name: Fire Formation - Tenki
  ids: {passcode: 57103969, konami: 10418}
  stats: {kind: spell, types: [Continuous]}
  effects:
    - kind: activation
      limit: one activation per turn
      do: [{to_hand: {is: [Beast-Warrior, monster], level: {max: 4}, in: deck}, optional: true}]
    - kind: continuous
      apply: [{atk: 100, to: {is: [Beast-Warrior, monster], of: you}}]

- name: Necrovalley
  ids: {passcode: 47355498, konami: 5533}
  stats: {kind: spell, types: [Field]}
  effects:
    - &tomb
      kind: continuous
      apply:
        - {atk: 500, def: 500, to: {is: monster, archetype: Gravekeeper's}}
        - {cannot: banish, player: both, cards: {in: graveyard, of: either}}
    - kind: continuous
      apply: [{negates: {moves_from: graveyard}}]
  errata:
    - rules: [edison]
      effects:
        - *tomb
        - kind: continuous
          apply: [{negates: {targets: {in: graveyard, of: either}}}]

- name: Yami
  ids: {passcode: 59197169, konami: 4341}
  stats: {kind: spell, types: [Field]}
  effects:
    - kind: continuous
      apply:
        - {atk: 200, def: 200, to: {is: [Fiend/Spellcaster, monster]}}
        - {atk: -200, def: -200, to: {is: [Fairy, monster]}}

- name: Umiiruka
  ids: {passcode: 82999629, konami: 4933}
  stats: {kind: spell, types: [Field]}
  effects:
    - kind: continuous
      apply: [{atk: 500, def: -400, to: {is: [WATER, monster]}}]
