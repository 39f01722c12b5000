title: A Set Infinite Impermanence negates a Spell in its column
players:
  A:
    hand: [Pot of Greed]
    monsters: [Sangan]
  B:
    spells: [{card: Infinite Impermanence, zone: 2}]
play:
  - {by: B, activate: Infinite Impermanence, target: Sangan}
  - {by: A, activate: Pot of Greed, zone: 4}
