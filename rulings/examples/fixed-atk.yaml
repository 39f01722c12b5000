title: Halving the current ATK fixes it, even when the Equip Spell leaves
players:
  A:
    monsters: [Blackwing - Gale the Whirlwind]
    hand: [Mystical Space Typhoon]
  B:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
play:
  - {by: A, activate: Blackwing - Gale the Whirlwind, target: Battle Ox}
  - {by: A, activate: Mystical Space Typhoon, target: Axe of Despair}
