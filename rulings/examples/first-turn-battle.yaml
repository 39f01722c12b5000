title: The first player has no Battle Phase on the first turn
turn: {number: 1}
players:
  A:
    hand: [Battle Ox]
play:
  - {by: A, summon: Battle Ox}
  - {phase: battle}
