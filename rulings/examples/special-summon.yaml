title: A Special Summon leaves the Normal Summon free
players:
  A:
    hand: [Cyber Dragon, Battle Ox]
  B:
    monsters: [Feral Imp]
play:
  - {by: A, special: Cyber Dragon, position: defense}
  - {by: A, summon: Battle Ox}
