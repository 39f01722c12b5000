title: A cost stays paid when the activation is negated
players:
  A:
    hand: [Lightning Vortex, Feral Imp]
  B:
    monsters: [Battle Ox]
    spells: [Solemn Judgment]
play:
  - {by: A, activate: Lightning Vortex, cost: [Feral Imp]}
  - {by: B, chain: Solemn Judgment}
