title: Attacking into a higher DEF costs LP and destroys nothing
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    monsters: [{card: Mystical Elf, position: set}]
play:
  - {by: A, attack: Battle Ox, target: Mystical Elf}
