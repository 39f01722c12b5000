title: Today a Trap Monster frees its Spell & Trap Zone
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A:
    spells: [Clay Sentry, Jar of Greed, Jar of Greed, Waboku, Waboku]
    hand: [Dian Keto the Cure Master]
play:
  - {by: A, activate: Clay Sentry}
  - {by: A, activate: Dian Keto the Cure Master}
