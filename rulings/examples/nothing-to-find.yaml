title: A search needs a card to find
players:
  A:
    hand: [Reinforcement of the Army]
    deck: [Blue-Eyes White Dragon]
play:
  - {by: A, activate: Reinforcement of the Army}
