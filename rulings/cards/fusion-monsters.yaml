# yaml-language-server: $schema=../cards.schema.json
- name: Blue-Eyes Ultimate Dragon
  ids: {passcode: 23995346, konami: 4386}
  stats: {kind: monster, types: [Dragon, Fusion], attribute: LIGHT, level: 12, atk: 4500, def: 3800}
  materials: [{name: Blue-Eyes White Dragon, count: 3}]
  effects: []

- name: Thousand-Eyes Restrict
  ids: {passcode: 63519819, konami: 4740}
  stats: {kind: monster, types: [Spellcaster, Fusion, Effect], attribute: DARK, level: 1, atk: 0, def: 0}
  materials: [{name: Relinquished}, {name: Thousand-Eyes Idol}]
  effects:
    - kind: continuous
      apply:
        - {cannot: [change position, attack], to: {is: monster, except: self}}
        - if: {exists: {among: cards it equipped}}
          atk_becomes: {printed_atk: {among: cards it equipped, is: face-up}}
          def_becomes: {printed_def: {among: cards it equipped, is: face-up}}
          to: self
        - {instead_of_destruction: [{destroy: cards it equipped}], cause: battle, to: self}
    - kind: ignition
      limit: per turn
      if: {none: {among: cards it equipped}}
      target: {is: monster, of: opponent}
      do: [{equip: target, to: self}]

- name: Dark Balter the Terrible
  ids: {passcode: 80071763, konami: 5302}
  stats: {kind: monster, types: [Fiend, Fusion, Effect], attribute: DARK, level: 5, atk: 2000, def: 1200}
  materials: [{name: Possessed Dark Soul}, {name: Frontier Wiseman}]
  effects:
    - kind: quick
      when: {activated: {is: [Normal, spell], card_activation: true}}
      cost: [{pay_lp: 1000}]
      do: [{negate: effect}]
    - kind: continuous
      while_destroyed: true
      apply:
        - each_time: {battle: after-damage-calculation}
          if:
            - exists: {among: self, is: battling}
            - exists: {among: opposing monster, is: [effect, destroyed by battle]}
          do: [{give: {negated: true, follows_to: graveyard}, to: opposing monster}]

- name: Elemental HERO Absolute Zero
  ids: {passcode: 40854197, konami: 8129}
  stats: {kind: monster, types: [Warrior, Fusion, Effect], attribute: WATER, level: 8, atk: 2500, def: 2000}
  materials: [{archetype: HERO}, {is: WATER}]
  special_summon: properly only
  effects:
    - kind: continuous
      apply:
        - atk: {count: {is: [WATER, monster], not: {name: Elemental HERO Absolute Zero}}, times: 500}
          to: self
    - kind: trigger
      after: {left_field: self, was: face-up}
      do: [{destroy: {is: monster, of: opponent, count: all}}]

- name: Elder Entity N'tss
  ids: {passcode: 80532587, konami: 11878}
  stats: {kind: monster, types: [Fairy, Fusion, Effect], attribute: LIGHT, level: 4, atk: 2500, def: 1200}
  special_summon: properly only
  summoned_once_per_turn: true
  effects:
    - kind: procedure
      from: extra
      cost: [{send: [{is: [Synchro, monster], of: you}, {is: [Xyz, monster], of: you}]}]
    - kind: ignition
      limit: per turn
      do: [{special_summon: {is: monster, level: 4, in: hand}}]
    - kind: trigger
      optional: true
      after: {sent: self}
      target: {count: 1}
      do: [{destroy: target}]

- name: El Shaddoll Winda
  ids: {passcode: 94977269, konami: 11257}
  stats: {kind: monster, types: [Spellcaster, Fusion, Effect], attribute: DARK, level: 5, atk: 2200, def: 800}
  materials: [{archetype: Shaddoll}, {is: DARK}]
  special_summon: properly first
  effects:
    - kind: continuous
      apply:
        - {cannot: be destroyed by effects, by: {by: opponent}, to: self}
        - {summon_limit: 1, how: special, counted: while in force, player: both}
    - kind: trigger
      optional: true
      after: {sent: self}
      target: {is: spell/trap, archetype: Shaddoll, in: graveyard}
      do: [{to_hand: target}]

- name: Mirrorjade the Iceblade Dragon
  ids: {passcode: 44146295, konami: 17069}
  stats: {kind: monster, types: [Wyrm, Fusion, Effect], attribute: DARK, level: 8, atk: 3000, def: 2500}
  materials: [{name: Fallen of Albaz}, {is: Fusion/Synchro/Xyz/Link}]
  only_one: {name: Mirrorjade the Iceblade Dragon}
  effects:
    - kind: quick
      limit: per turn
      if: {none: {among: self, marked: barred from using that effect again yet}}
      cost: [{send: {is: Fusion, lists_material: Fallen of Albaz, in: extra}}]
      do:
        - banish: {is: monster}
        - also: {give: {mark: barred from using that effect again yet}, to: {among: self, in: field}, until: end of next turn}
    - kind: trigger
      optional: true
      after: {left_field: {among: self, of: you, summoned: fusion}, by: opponent, was: face-up}
      do:
        - later: {phase: end}
          do: [{destroy: {is: monster, of: opponent, count: all}}]

- name: Invoked Mechaba
  ids: {passcode: 75286621, konami: 12849}
  stats: {kind: monster, types: [Machine, Fusion, Effect], attribute: LIGHT, level: 9, atk: 2500, def: 2100}
  materials: [{name: Aleister the Invoker}, {is: LIGHT}]
  effects:
    - kind: quick
      when: {activated: {any: [{is: monster}, {card_activation: true}]}}
      limit: per turn
      cost: [{send: {in: hand, same_kind_as: that card}}]
      do:
        - negate: activation
        - and_if_you_do: {banish: that card}

- name: Garura, Wings of Resonant Life
  ids: {passcode: 11765832, konami: 17746}
  stats: {kind: monster, types: [Winged Beast, Fusion, Effect], attribute: DARK, level: 6, atk: 1500, def: 2400}
  materials: [{count: 2, same: [type, attribute], different: name}]
  effects:
    - kind: continuous
      if: {exists: {among: self, is: battling}}
      apply: [{damage_taken: double, cause: battle, player: opponent}]
    - kind: trigger
      optional: true
      after: {sent: self}
      limit: per turn by name
      do: [{draw: 1}]

- name: Mudragon of the Swamp
  ids: {passcode: 54757758, konami: 13454}
  stats: {kind: monster, types: [Wyrm, Fusion, Effect], attribute: WATER, level: 4, atk: 1900, def: 1600}
  materials: [{count: 2, same: attribute, different: type}]
  effects:
    - kind: continuous
      apply: [{cannot: be targeted, by: {by: opponent}, to: {is: monster, same_attribute_as: self}}]
    - kind: quick
      limit: per turn
      declare: attribute
      do: [{give: {attribute_becomes: declared}, to: self, until: end of turn}]

- name: Red-Eyes Dark Dragoon
  ids: {passcode: 37818794, konami: 14952}
  stats: {kind: monster, types: [Spellcaster, Fusion, Effect], attribute: DARK, level: 8, atk: 3000, def: 2500}
  materials: [{name: Dark Magician}, {any: [{name: Red-Eyes Black Dragon}, {is: [Dragon, effect]}]}]
  effects:
    - kind: continuous
      apply: [{cannot: [be destroyed by effects, be targeted], to: self}]
    - kind: ignition
      limit: per turn
      times: {count: {among: materials used, is: Normal}}
      do:
        - destroy: {is: monster, of: opponent}
        - and_if_you_do: {damage: {printed_atk: them}}
    - kind: quick
      when: {activated: {}}
      limit: per turn
      cost: [{discard: {count: 1}}]
      do:
        - negate: activation
        - and_if_you_do: {destroy: that card}
        - and_if_you_do: {give: {atk: 1000}, to: self}

- name: Gaia the Dragon Champion
  ids: {passcode: 66889139, konami: 4043}
  stats: {kind: monster, types: [Dragon, Fusion], attribute: WIND, level: 7, atk: 2600, def: 2100}
  materials: [{name: Gaia The Fierce Knight}, {name: Curse of Dragon}]
  effects: []
