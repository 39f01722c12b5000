title: Only one trigger a chain may Summon itself from the hand
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    hand: [{card: Battle Fader, id: first}, {card: Battle Fader, id: second}]
play:
  - {by: A, attack: Battle Ox}
  - {by: B, trigger: first}
  - {by: B, trigger: second}
