title: Fissure picks its monster when it resolves
players:
  A:
    hand: [Fissure]
  B:
    monsters: [Feral Imp, Battle Ox]
    spells: [Rush Recklessly]
play:
  - {by: A, activate: Fissure}
  - {by: B, chain: Rush Recklessly, target: Feral Imp}
