title: Turning face-down ends ATK changes and destroys Equip Spells
players:
  A:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
    hand: [Rush Recklessly]
  B:
    spells: [Book of Moon]
play:
  - {by: A, activate: Rush Recklessly, target: Battle Ox}
  - {by: B, activate: Book of Moon, target: Battle Ox}
