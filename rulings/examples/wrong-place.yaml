title: Effect Veiler works only from the hand
players:
  A:
    monsters: [Jinzo]
  B:
    monsters: [Effect Veiler]
play:
  - {by: B, activate: Effect Veiler, target: Jinzo}
