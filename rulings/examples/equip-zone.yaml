title: An Equip Spell takes a zone of the player who activated it
players:
  A:
    hand: [Axe of Despair]
  B:
    monsters: [Battle Ox]
play:
  - {by: A, activate: Axe of Despair, target: Battle Ox}
