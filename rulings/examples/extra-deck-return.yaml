title: A Fusion Monster returns to the Extra Deck in place of the hand
players:
  A:
    spells: [Compulsory Evacuation Device]
  B:
    monsters: [Gaia the Dragon Champion]
play:
  - {by: A, activate: Compulsory Evacuation Device, target: Gaia the Dragon Champion}
