title: Xyz materials are not on the field, so Witch of the Black Forest finds nothing
players:
  A:
    monsters: [{card: Gem-Knight Pearl, materials: [Witch of the Black Forest, Battle Ox]}]
    deck: [Feral Imp, Silver Fang]
  B:
    spells: [Compulsory Evacuation Device]
play:
  - {by: B, activate: Compulsory Evacuation Device, target: Gem-Knight Pearl}
