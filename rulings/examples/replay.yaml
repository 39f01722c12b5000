title: A new monster on the defender's field causes a replay
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    spells: [Call of the Haunted]
    graveyard: [Feral Imp]
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Call of the Haunted, target: Feral Imp}
  - {by: A, attack: Battle Ox, target: Feral Imp}
