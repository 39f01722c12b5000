title: Forbidden Lance carries an attacker through Mirror Force
turn: {phase: battle}
players:
  A:
    monsters: [Blue-Eyes White Dragon, Battle Ox]
    hand: [Forbidden Lance]
  B:
    spells: [Mirror Force]
play:
  - {by: A, attack: Blue-Eyes White Dragon}
  - {by: B, activate: Mirror Force}
  - {by: A, chain: Forbidden Lance, target: Blue-Eyes White Dragon}
