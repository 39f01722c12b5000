title: '"You can only use" binds every copy'
players:
  A:
    hand: [Pot of Greed, Upstart Goblin]
  B:
    hand: [Ash Blossom & Joyous Spring, Ash Blossom & Joyous Spring]
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
  - {by: A, activate: Upstart Goblin}
  - {by: B, chain: Ash Blossom & Joyous Spring}
