title: A player at 0 LP loses
players:
  A:
    hand: [Ookazi]
  B:
    lp: 800
play:
  - {by: A, activate: Ookazi}
