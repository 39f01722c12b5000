title: Under its old text, Ring of Destruction can draw the Duel
rules: goat
players:
  A:
    spells: [Ring of Destruction]
    monsters: [Battle Ox]
    lp: 1000
  B:
    lp: 1500
play:
  - {by: A, activate: Ring of Destruction, target: Battle Ox}
