title: A loop that nobody can stop goes to the judge
cards:
  - {name: Stubborn Imp, stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, from: graveyard, after: {sent: self}, do: [{special_summon: self}]}]}
  - {name: Trapdoor Warden, stats: {kind: monster, types: [Rock, Effect], attribute: EARTH, level: 4, atk: 1000, def: 1000}, effects: [{kind: trigger, after: {summoned: any, how: special}, do: [{destroy: those cards}]}]}
players:
  A:
    hand: [Foolish Burial]
    deck: [Stubborn Imp]
  B:
    monsters: [Trapdoor Warden]
play:
  - {by: A, activate: Foolish Burial}
