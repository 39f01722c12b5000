title: A player who must draw from an empty Deck loses
players:
  A:
    hand: [Battle Ox]
  B:
    deck: []
play:
  - {phase: next-turn}
