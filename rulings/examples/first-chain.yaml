title: Seven Tools of the Bandit answers Threatening Roar
players:
  A:
    hand: [Heavy Storm]
    spells: [Seven Tools of the Bandit]
  B:
    spells: [Threatening Roar, Mirror Force]
play:
  - {by: A, activate: Heavy Storm}
  - {by: B, chain: Threatening Roar}
  - {by: A, chain: Seven Tools of the Bandit}
