title: A monster that left and came back is a new card
players:
  A:
    monsters: [Cannon Soldier, Battle Ox]
    hand: [Change of Heart]
  B:
    monsters: [Feral Imp]
    spells: [Call of the Haunted, Mystik Wok]
play:
  - {by: A, activate: Change of Heart, target: Feral Imp}
  - {by: B, chain: Mystik Wok, cost: [Feral Imp], option: 1}
  - {by: B, activate: Call of the Haunted, target: Feral Imp}
