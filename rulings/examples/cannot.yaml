title: '"Cannot" stops a card that would do it'
players:
  A:
    hand: [Monster Reborn]
    graveyard: [Battle Ox]
  B:
    spells: [{card: Vanity's Emptiness, position: face-up}]
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
