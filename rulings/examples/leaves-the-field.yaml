title: A "leaves the field" effect on a return to the Extra Deck
rules: classic
players:
  A:
    monsters: [Battle Ox]
    spells: [Compulsory Evacuation Device]
  B:
    monsters: [Elemental HERO Absolute Zero]
play:
  - {by: A, activate: Compulsory Evacuation Device, target: Elemental HERO Absolute Zero}
