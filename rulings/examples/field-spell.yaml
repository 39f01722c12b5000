title: Each player may have a Field Spell
players:
  A:
    hand: [Yami]
  B:
    field: Umiiruka
    monsters: [Yomi Ship]
play:
  - {by: A, activate: Yami}
