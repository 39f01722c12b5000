title: An attacker changed to Defense Position does not battle
turn: {phase: battle}
players:
  A:
    monsters: [Battle Ox]
  B:
    spells: [Enemy Controller]
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Enemy Controller, option: 1, target: Battle Ox}
