title: A Quick-Play Spell cannot come from the hand in the opponent's turn
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    hand: [Book of Moon]
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Book of Moon, target: Battle Ox}
