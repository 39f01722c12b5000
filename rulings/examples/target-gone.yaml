title: A target that has left the field is not affected
players:
  A:
    hand: [Change of Heart]
  B:
    monsters: [Battle Ox]
    spells: [Compulsory Evacuation Device]
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
