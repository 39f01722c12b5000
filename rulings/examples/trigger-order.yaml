title: Mandatory triggers go on the chain before optional ones
players:
  A:
    hand: [Dark Hole, Maxx "C"]
    monsters: [Pinch Hopper]
  B:
    monsters: [Sangan]
    deck: [Feral Imp]
play:
  - {by: A, activate: Dark Hole}
  - {by: A, trigger: Pinch Hopper, choose: [Maxx "C"]}
