title: '"Send to the GY" cannot be paid under Macro Cosmos'
players:
  A:
    monsters: [{card: Jinzo, position: set}, Sangan]
    spells: [{card: Macro Cosmos, position: face-up}]
  B:
    hand: [Effect Veiler]
play:
  - {by: B, activate: Effect Veiler, target: Sangan}
