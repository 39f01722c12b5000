title: A monster that says it attacks twice does
turn: {phase: battle}
players:
  A:
    monsters: [Hayabusa Knight]
play:
  - {by: A, attack: Hayabusa Knight}
  - {by: A, attack: Hayabusa Knight}
