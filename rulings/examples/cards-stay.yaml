title: A Trap that has been activated does not return to the hand
players:
  A:
    hand: [Giant Trunade]
  B:
    spells: [Jar of Greed, Waboku]
play:
  - {by: A, activate: Giant Trunade}
  - {by: B, chain: Jar of Greed}
