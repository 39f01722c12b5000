title: Only the co-linked Knightmare Phoenix survives the battle
turn: {phase: battle, player: B}
players:
  A:
    monsters: [{card: Link Spider, zone: extra-left}, {card: Knightmare Phoenix, zone: 2}]
  B:
    monsters: [Blue-Eyes White Dragon]
play:
  - {by: B, attack: Blue-Eyes White Dragon, target: Knightmare Phoenix}
