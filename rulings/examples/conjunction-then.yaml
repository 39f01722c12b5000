title: After "then", nothing happens if the first part failed
cards:
  - {name: One Then Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {then: {damage: 500}}]}]}
players:
  A:
    hand: [One Then Two]
  B:
    monsters: [Battle Ox]
    spells: [Compulsory Evacuation Device]
play:
  - {by: A, activate: One Then Two, target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
