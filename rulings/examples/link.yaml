title: A Link Monster counts as 1 or as its Link Rating
players:
  A:
    monsters: [Knightmare Phoenix, Battle Ox]
    extra: [Knightmare Unicorn]
play:
  - {by: A, special: Knightmare Unicorn, materials: [Knightmare Phoenix, Battle Ox]}
