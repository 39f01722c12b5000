title: Sangan is banished instead, so it finds nothing
players:
  A:
    hand: [Dark Hole]
    spells: [{card: Dimensional Fissure, position: face-up}]
  B:
    monsters: [Sangan]
    deck: [Feral Imp]
play:
  - {by: A, activate: Dark Hole}
