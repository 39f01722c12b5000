title: The turn player draws one card
players:
  A:
    hand: [Battle Ox]
  B:
    deck: [Feral Imp, Mystical Elf]
play:
  - {phase: next-turn}
