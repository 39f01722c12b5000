# yaml-language-server: $schema=../cards.schema.json
- name: Stardust Dragon
  ids: {passcode: 44508094, konami: 7734}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: WIND, level: 8, atk: 2500, def: 2000}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: quick
      when: {activated: {destroys: {in: field}}}
      cost: [{tribute: self}]
      do:
        - negate: activation
        - and_if_you_do: {destroy: that card}
        - also: {give: {mark: due back after negating with its own effect this turn}, to: self, until: end of turn}
    - kind: trigger
      from: graveyard
      optional: true
      during: {phase: end}
      if: {exists: {among: self, marked: due back after negating with its own effect this turn}}
      do: [{special_summon: self}]

- name: Black Rose Dragon
  ids: {passcode: 73580471, konami: 7898}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: FIRE, level: 7, atk: 2400, def: 1800}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: trigger
      optional: true
      when: {summoned: self, how: synchro}
      do: [{destroy: {count: all}}]
    - kind: ignition
      limit: per turn
      cost: [{banish: {is: [Plant, monster], in: graveyard}}]
      target: {is: [defense position, monster], of: opponent}
      do:
        - {change_position: that target, position: attack}
        - and_if_you_do: {give: {atk_becomes: 0}, to: target, until: end of turn}

- name: Goyo Guardian
  ids: {passcode: 7391448, konami: 7736}
  stats: {kind: monster, types: [Warrior, Synchro, Effect], attribute: EARTH, level: 6, atk: 2800, def: 2000}
  materials: [{is: [EARTH, Tuner]}, {is: non-Tuner, count: any}]
  effects:
    - kind: trigger
      optional: true
      when: {destroyed: {of: opponent}, cause: battle, dealt_by: self, to: graveyard}
      do: [{special_summon: those cards, position: defense}]
  errata:
    - rules: [edison]
      materials: [{is: Tuner}, {is: non-Tuner, count: any}]

- name: Ally of Justice Catastor
  ids: {passcode: 26593852, konami: 7552}
  stats: {kind: monster, types: [Machine, Synchro, Effect], attribute: DARK, level: 5, atk: 2200, def: 1200}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: trigger
      when: {battle: damage-step-start}
      if: [{exists: {among: self, is: battling}}, {exists: {among: opposing monster, is: [face-up, non-DARK]}}]
      do: [{destroy: opposing monster}]

- name: Colossal Fighter
  ids: {passcode: 23693634, konami: 7698}
  stats: {kind: monster, types: [Warrior, Synchro, Effect], attribute: DARK, level: 8, atk: 2800, def: 1000}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: continuous
      apply: [{atk: {count: {is: [Warrior, monster], in: graveyard, of: either}, times: 100}, to: self}]
    - kind: trigger
      optional: true
      when: {destroyed: self, cause: battle, to: graveyard}
      target: {is: [Warrior, monster], in: graveyard, of: either}
      do: [{special_summon: target}]

- name: Magical Android
  ids: {passcode: 43385557, konami: 7737}
  stats: {kind: monster, types: [Psychic, Synchro, Effect], attribute: LIGHT, level: 5, atk: 2400, def: 1700}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: trigger
      during: {phase: end, whose: you}
      do: [{gain_lp: {count: {is: [Psychic, monster], of: you}, times: 600}}]

- name: Scrap Dragon
  ids: {passcode: 76774528, konami: 8974}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: EARTH, level: 8, atk: 2800, def: 2000}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: ignition
      limit: per turn
      target: [{of: you}, {of: opponent}]
      do: [{destroy: target}]
    - kind: trigger
      when: {destroyed: {among: self, of: you, owned_by: you}, by: opponent, to: graveyard}
      target: {is: [non-Synchro, monster], archetype: Scrap, in: graveyard}
      do: [{special_summon: target}]

- name: Naturia Beast
  ids: {passcode: 33198837, konami: 7969}
  stats: {kind: monster, types: [Beast, Synchro, Effect], attribute: EARTH, level: 5, atk: 2200, def: 1700}
  materials: [{is: [EARTH, Tuner]}, {is: [EARTH, non-Tuner], count: any}]
  effects:
    - kind: quick
      when: {activated: {is: spell, card_activation: true}}
      needs: {exists: {among: self, is: face-up, in: field}}
      cost: [{send: {in: deck, top: true, count: 2}}]
      do:
        - negate: activation
        - and_if_you_do: {destroy: that card}

- name: Crystal Wing Synchro Dragon
  ids: {passcode: 50954680, konami: 12321}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: WIND, level: 8, atk: 3000, def: 2500}
  materials: [{is: Tuner}, {is: [non-Tuner, Synchro], count: any}]
  effects:
    - kind: quick
      when: {activated: {is: monster, not: {card: self}}}
      limit: per turn
      do:
        - negate: activation
        - and_if_you_do: {destroy: that card}
        - and_if_you_do: {give: {atk: {printed_atk: them}}, to: self, until: end of turn}
    - kind: trigger
      when: {battle: damage-calculation}
      if: [{exists: {among: self, is: battling}}, {exists: {among: opposing monster, level: {min: 5}}}]
      do: [{give: {atk: {atk: opposing monster}}, to: self, until: end of damage calculation}]

- name: Baronne de Fleur
  ids: {passcode: 84815190, konami: 16386}
  stats: {kind: monster, types: [Warrior, Synchro, Effect], attribute: WIND, level: 10, atk: 3000, def: 2400}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: ignition
      limit: per turn
      target: {count: 1}
      do: [{destroy: target}]
    - kind: quick
      when: {activated: {}}
      limit: [while face-up, per turn by name]
      do:
        - negate: activation
        - and_if_you_do: {destroy: that card}
    - kind: trigger
      optional: true
      during: {phase: standby}
      target: {is: monster, level: {max: 9}, in: graveyard}
      do:
        - to_deck: self
        - and_if_you_do: {special_summon: target}

- name: Herald of the Arc Light
  ids: {passcode: 79606837, konami: 11384}
  stats: {kind: monster, types: [Fairy, Synchro, Effect], attribute: LIGHT, level: 4, atk: 600, def: 1000}
  materials: [{is: Tuner}, {is: non-Tuner, count: any}]
  effects:
    - kind: continuous
      apply: [{goes_to: banished, instead_of: graveyard, to: {is: monster, in: [hand, deck], of: either}}]
    - kind: quick
      when: {activated: {any: [{is: monster}, {card_activation: true}]}}
      cost: [{tribute: self}]
      do:
        - negate: activation
        - and_if_you_do: {destroy: that card}
    - kind: trigger
      optional: true
      after: {sent: self}
      do: [{to_hand: {is: Ritual, in: deck}}]

- name: Chaos Angel
  ids: {passcode: 22850702, konami: 18507}
  stats: {kind: monster, types: [Fiend, Synchro, Effect], attribute: DARK, level: 10, atk: 3500, def: 2800}
  materials: [{any: [{is: Tuner}, {is: LIGHT/DARK}]}, {is: [non-Tuner, LIGHT/DARK], count: any}]
  effects:
    - kind: trigger
      optional: true
      after: {summoned: self, how: special}
      target: {count: 1}
      do: [{banish: target}]
    - kind: continuous
      if: {exists: {among: materials used, is: LIGHT}}
      apply: [{unaffected_by: {is: monster, activated: true, by: opponent}, to: {is: [Synchro, monster], of: you}}]
    - kind: continuous
      if: {exists: {among: materials used, is: DARK}}
      apply: [{cannot: be destroyed by battle, to: {is: monster, of: you}}]
