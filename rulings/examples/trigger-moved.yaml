title: A trigger is lost when its card is banished before it can activate
cards:
  - {name: Grave Sweeper, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, do: [{banish: {is: monster, in: graveyard, of: opponent, count: all}}], always_possible: true}]}
players:
  A:
    hand: [Grave Sweeper, Battle Ox]
    spells: [Raigeki Break]
  B:
    monsters: [Sangan]
    deck: [Silver Fang]
play:
  - {by: A, activate: Grave Sweeper}
  - {by: A, chain: Raigeki Break, cost: [Battle Ox], target: Sangan}
