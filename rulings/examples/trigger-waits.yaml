title: A trigger waits until the whole chain has resolved
players:
  A:
    hand: [Ookazi, Feral Imp]
    spells: [Raigeki Break]
  B:
    monsters: [Sangan]
    deck: [Silver Fang]
play:
  - {by: A, activate: Ookazi}
  - {by: A, chain: Raigeki Break, cost: [Feral Imp], target: Sangan}
