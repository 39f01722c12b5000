title: A "when ... you can" effect misses the timing as a Tribute
players:
  A:
    hand: [Summoned Skull]
    monsters: [Peten the Dark Clown]
    deck: [Peten the Dark Clown]
play:
  - {by: A, summon: Summoned Skull, tribute: [Peten the Dark Clown]}
  - {by: A, trigger: Peten the Dark Clown}
