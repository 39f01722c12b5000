title: Polymerization uses materials from the hand and the field
players:
  A:
    hand: [Polymerization, Gaia The Fierce Knight]
    monsters: [{card: Curse of Dragon, position: set}]
    extra: [Gaia the Dragon Champion]
play:
  - {by: A, activate: Polymerization, choose: [Gaia the Dragon Champion, Gaia The Fierce Knight, Curse of Dragon]}
