title: A Set uses up the turn's Normal Summon
players:
  A:
    hand: [Mystical Elf, Battle Ox]
play:
  - {by: A, set: Mystical Elf}
  - {by: A, summon: Battle Ox}
