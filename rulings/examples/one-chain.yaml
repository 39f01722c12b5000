title: Damage calculation has room for one chain
turn: {phase: battle}
players:
  A:
    monsters: [Injection Fairy Lily]
  B:
    monsters: [Feral Imp]
    hand: [Kuriboh]
play:
  - {by: A, attack: Injection Fairy Lily, target: Feral Imp}
  - {by: A, activate: Injection Fairy Lily, at: damage-calculation}
  - {by: B, activate: Kuriboh, at: damage-calculation}
