title: A monster turned over by an attack still gets its Flip effect
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    monsters: [{card: Man-Eater Bug, position: set}]
play:
  - {by: A, attack: Battle Ox, target: Man-Eater Bug}
  - {by: B, trigger: Man-Eater Bug, target: Battle Ox}
