title: A link in between shields a search from Ash Blossom
players:
  A:
    hand: [Reinforcement of the Army]
    spells: [Waboku]
    deck: [Celtic Guardian]
  B:
    hand: [Ash Blossom & Joyous Spring]
play:
  - {by: A, activate: Reinforcement of the Army}
  - {by: A, chain: Waboku}
  - {by: B, chain: Ash Blossom & Joyous Spring}
