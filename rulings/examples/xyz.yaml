title: An Xyz Monster has no Level, so Gravity Bind lets it attack
players:
  A:
    monsters: [Battle Ox, Feral Imp]
    extra: [Gem-Knight Pearl]
  B:
    spells: [{card: Gravity Bind, position: face-up}]
play:
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}
  - {phase: battle}
  - {by: A, attack: Gem-Knight Pearl}
