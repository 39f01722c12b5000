title: Shrink halves the original ATK, and gains are added again
players:
  A:
    hand: [Shrink]
  B:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
play:
  - {by: A, activate: Shrink, target: Battle Ox}
