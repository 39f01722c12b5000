title: Drawing the fifth piece of Exodia wins before the rest of the chain
players:
  A:
    hand: [Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]
    spells: [Jar of Greed]
    deck: [Exodia the Forbidden One]
    lp: 400
    monsters: [Battle Ox]
  B:
    spells: [Just Desserts]
play:
  - {by: B, activate: Just Desserts}
  - {by: A, chain: Jar of Greed}
