title: An unknown hand never makes a play illegal
partial: true
players:
  A:
    spells: [Raigeki Break]
  B:
    monsters: [Battle Ox]
play:
  - {by: A, activate: Raigeki Break, target: Battle Ox}
