title: A face-down monster may be Tributed
players:
  A:
    hand: [Summoned Skull]
    monsters: [{card: Man-Eater Bug, position: set}]
  B:
    monsters: [Battle Ox]
play:
  - {by: A, summon: Summoned Skull, tribute: [Man-Eater Bug]}
