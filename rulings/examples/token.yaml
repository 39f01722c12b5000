title: A Token vanishes when it leaves the field
players:
  A:
    spells: [Compulsory Evacuation Device]
  B:
    monsters: [{card: Sheep Token, token: true, position: defense, atk: 0, def: 0}]
play:
  - {by: A, activate: Compulsory Evacuation Device, target: Sheep Token}
