title: Trap Hole cannot answer a Special Summon
players:
  A:
    hand: [Cyber Dragon]
  B:
    monsters: [Battle Ox]
    spells: [Trap Hole]
play:
  - {by: A, special: Cyber Dragon}
  - {by: B, activate: Trap Hole, target: Cyber Dragon}
