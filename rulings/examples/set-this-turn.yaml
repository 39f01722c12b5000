title: A Quick-Play Spell cannot be activated in the turn it was Set
players:
  A:
    hand: [Mystical Space Typhoon]
  B:
    spells: [Jar of Greed]
play:
  - {by: A, set: Mystical Space Typhoon}
  - {by: A, activate: Mystical Space Typhoon, target: Jar of Greed}
