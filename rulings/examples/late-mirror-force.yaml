title: Only the first chain answers an attack declaration
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    spells: [Jar of Greed, Mirror Force]
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Jar of Greed}
  - {by: B, activate: Mirror Force}
