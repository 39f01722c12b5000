title: A maintenance cost starts no chain
turn: {phase: draw}
players:
  A:
    spells: [{card: Imperial Order, position: face-up}]
play:
  - {phase: main1}
