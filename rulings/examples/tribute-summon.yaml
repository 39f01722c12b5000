title: A Level 7 monster needs two Tributes
players:
  A:
    hand: [Dark Magician]
    monsters: [Battle Ox, Feral Imp]
play:
  - {by: A, summon: Dark Magician, tribute: [Battle Ox]}
