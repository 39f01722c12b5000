title: Even a face-down monster stops a direct attack
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    monsters: [{card: Mystical Elf, position: set}]
play:
  - {by: A, attack: Battle Ox}
