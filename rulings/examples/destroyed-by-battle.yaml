title: A monster destroyed by battle cannot be targeted by its own Flip effect
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    monsters: [{card: Penguin Soldier, position: set}]
play:
  - {by: A, attack: Battle Ox, target: Penguin Soldier}
  - {by: B, trigger: Penguin Soldier, target: Penguin Soldier}
