title: The turn player's trigger goes on the chain first
players:
  A:
    hand: [Dark Hole]
    monsters: [Sangan]
    deck: [Feral Imp]
  B:
    monsters: [Witch of the Black Forest]
    deck: [Battle Ox]
play:
  - {by: A, activate: Dark Hole}
