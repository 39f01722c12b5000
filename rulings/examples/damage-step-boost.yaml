title: An ATK boost may wait until the face-down target is turned over
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
    spells: [Rush Recklessly]
  B:
    monsters: [{card: Mystical Elf, position: set}]
play:
  - {by: A, attack: Battle Ox, target: Mystical Elf}
  - {by: A, activate: Rush Recklessly, target: Battle Ox, at: before-damage-calculation}
