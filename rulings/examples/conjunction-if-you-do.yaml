title: After "and if you do", nothing happens if the first part failed
cards:
  - {name: One If So Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {and_if_you_do: {damage: 500}}]}]}
players:
  A:
    hand: [One If So Two]
  B:
    monsters: [Battle Ox]
    spells: [Compulsory Evacuation Device]
play:
  - {by: A, activate: One If So Two, target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
