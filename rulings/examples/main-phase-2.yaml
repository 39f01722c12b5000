title: There is no Main Phase 2 on a turn without a Battle Phase
turn: {number: 1}
players:
  A:
    hand: [Battle Ox]
play:
  - {by: A, summon: Battle Ox}
  - {phase: main2}
