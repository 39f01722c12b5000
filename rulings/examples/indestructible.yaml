title: A monster that cannot be destroyed by battle can still be banished
turn: {phase: battle}
players:
  A:
    monsters: [D.D. Warrior Lady]
  B:
    monsters: [{card: Marshmallon, position: defense}]
play:
  - {by: A, attack: D.D. Warrior Lady, target: Marshmallon}
  - {by: A, trigger: D.D. Warrior Lady}
