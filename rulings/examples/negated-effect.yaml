title: A negated effect was still activated
players:
  A:
    hand: [Pot of Desires, Pot of Desires]
  B:
    hand: [Ash Blossom & Joyous Spring]
play:
  - {by: A, activate: Pot of Desires}
  - {by: B, chain: Ash Blossom & Joyous Spring}
  - {by: A, activate: Pot of Desires}
