title: A monster whose attack was negated has still attacked
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    spells: [Magic Cylinder]
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Magic Cylinder}
  - {by: A, attack: Battle Ox}
