title: A chain at the end of the Main Phase keeps the phase going
players:
  A:
    hand: [Battle Ox]
  B:
    spells: [Jar of Greed]
play:
  - {by: B, activate: Jar of Greed, at: end-of-phase}
  - {by: A, summon: Battle Ox}
