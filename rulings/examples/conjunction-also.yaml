title: After "also", the second part happens even if the first failed
cards:
  - {name: One Also Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {also: {damage: 500}}]}]}
players:
  A:
    hand: [One Also Two]
  B:
    monsters: [Battle Ox]
    spells: [Compulsory Evacuation Device]
play:
  - {by: A, activate: One Also Two, target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
