title: Spell Speed 1 cannot respond, even to Spell Speed 1
players:
  A:
    hand: [Pot of Greed, Ookazi]
play:
  - {by: A, activate: Pot of Greed}
  - {by: A, chain: Ookazi}
