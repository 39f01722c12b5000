title: Book of Moon cannot be activated in the Damage Step
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    monsters: [Feral Imp]
    spells: [Book of Moon]
play:
  - {by: A, attack: Battle Ox, target: Feral Imp}
  - {by: B, activate: Book of Moon, target: Battle Ox, at: damage-step-start}
