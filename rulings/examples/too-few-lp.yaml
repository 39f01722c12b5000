title: A player cannot pay more LP than they have
players:
  A:
    hand: [Cosmic Cyclone]
    lp: 900
  B:
    spells: [Jar of Greed]
play:
  - {by: A, activate: Cosmic Cyclone, target: Jar of Greed}
