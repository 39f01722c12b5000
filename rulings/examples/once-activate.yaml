title: A negated activation does not use up "you can only activate 1"
players:
  A:
    hand: [Pot of Desires, Pot of Desires]
  B:
    spells: [Solemn Judgment]
play:
  - {by: A, activate: Pot of Desires}
  - {by: B, chain: Solemn Judgment}
  - {by: A, activate: Pot of Desires}
