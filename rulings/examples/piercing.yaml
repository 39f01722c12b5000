title: Piercing deals the excess of ATK over DEF
turn: {phase: battle}
players:
  A:
    monsters: [Airknight Parshath]
  B:
    monsters: [{card: Silver Fang, position: defense}]
play:
  - {by: A, attack: Airknight Parshath, target: Silver Fang}
