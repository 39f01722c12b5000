title: Card Trooper's boost ends when its effects are negated
players:
  A:
    monsters: [Card Trooper]
  B:
    spells: [Skill Drain]
play:
  - {by: A, activate: Card Trooper, declare: 3}
  - {by: B, activate: Skill Drain}
