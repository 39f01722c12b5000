title: Only a Counter Trap can answer a Counter Trap
players:
  A:
    hand: [Pot of Greed]
    spells: [Jar of Greed]
  B:
    spells: [Magic Jammer]
    hand: [Battle Ox]
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Magic Jammer, cost: [Battle Ox]}
  - {by: A, chain: Jar of Greed}
