title: A second Link Monster needs a zone that an arrow points to
players:
  A:
    monsters: [{card: Knightmare Phoenix, zone: extra-left}, {card: Battle Ox, zone: 1}]
    extra: [Link Spider]
play:
  - {by: A, special: Link Spider, materials: [Battle Ox]}
