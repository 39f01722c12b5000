title: A borrowed monster keeps its Equip Spell, attacks, and returns
players:
  A:
    hand: [Change of Heart]
  B:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
  - {phase: next-turn}
