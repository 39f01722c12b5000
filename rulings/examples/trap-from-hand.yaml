title: A Trap must be Set first
players:
  A:
    hand: [Jar of Greed]
play:
  - {by: A, activate: Jar of Greed}
