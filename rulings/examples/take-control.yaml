title: A borrowed monster may be Tributed, and goes to its owner's Graveyard
players:
  A:
    hand: [Change of Heart, Summoned Skull]
  B:
    monsters: [Battle Ox]
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
