title: Each monster attacks once a turn
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
play:
  - {by: A, attack: Battle Ox}
  - {by: A, attack: Battle Ox}
