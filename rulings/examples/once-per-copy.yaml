title: '"Once per turn" binds the one copy'
players:
  A:
    monsters: [Card Trooper]
    deck: [Battle Ox, Feral Imp, Silver Fang, Mystical Elf]
play:
  - {by: A, activate: Card Trooper, declare: 1}
  - {by: A, activate: Card Trooper, declare: 1}
