title: Discarding to six comes last, and its triggers still activate
turn: {phase: end}
players:
  A:
    hand: [Dandylion, Dandylion, Dandylion, Dandylion, Dandylion, Dandylion, Dandylion]
play:
  - {phase: next-turn}
