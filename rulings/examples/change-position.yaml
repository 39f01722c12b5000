title: A monster cannot change position in the turn it was Summoned
players:
  A:
    hand: [Battle Ox]
play:
  - {by: A, summon: Battle Ox}
  - {by: A, switch: Battle Ox}
