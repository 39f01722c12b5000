title: Mystik Wok takes the attacker away from Magic Cylinder
turn: {phase: battle}
players:
  A:
    monsters: [Dark Magician]
    spells: [Mystik Wok, Anti-Fusion Device]
  B:
    monsters: [{card: Gaia the Dragon Champion, position: defense}]
    spells: [Magic Cylinder, Seven Tools of the Bandit]
play:
  - {by: A, attack: Dark Magician, target: Gaia the Dragon Champion}
  - {by: B, activate: Magic Cylinder}
  - {by: A, chain: Mystik Wok, cost: [Dark Magician], option: 1}
  - {by: A, chain: Anti-Fusion Device, target: Gaia the Dragon Champion}
  - {by: B, chain: Seven Tools of the Bandit}
