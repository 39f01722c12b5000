title: An Equip Spell whose target is face-down goes to the Graveyard
players:
  A:
    monsters: [Battle Ox]
    hand: [Axe of Despair]
  B:
    spells: [Book of Moon]
play:
  - {by: A, activate: Axe of Despair, target: Battle Ox}
  - {by: B, chain: Book of Moon, target: Battle Ox}
