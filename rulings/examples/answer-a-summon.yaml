title: A Trap that answers a Summon is Chain Link 1
players:
  A:
    hand: [Battle Ox]
  B:
    spells: [Trap Hole]
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Trap Hole, target: Battle Ox}
