title: A Tributed Card Trooper was not destroyed, so it draws nothing
players:
  A:
    hand: [Summoned Skull]
    monsters: [Card Trooper]
play:
  - {by: A, summon: Summoned Skull, tribute: [Card Trooper]}
