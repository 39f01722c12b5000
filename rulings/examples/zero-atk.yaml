title: Two Attack Position monsters with 0 ATK destroy neither
turn: {phase: battle}
players:
  A:
    monsters: [Ojama Yellow]
  B:
    monsters: [Thousand-Eyes Idol]
play:
  - {by: A, attack: Ojama Yellow, target: Thousand-Eyes Idol}
