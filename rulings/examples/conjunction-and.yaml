title: With "and", both parts happen or neither does
cards:
  - {name: One And Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{damage: 500}, {and: {destroy: target}}]}]}
players:
  A:
    hand: [One And Two]
  B:
    monsters: [Battle Ox]
    spells: [Compulsory Evacuation Device]
play:
  - {by: A, activate: One And Two, target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
