title: An Ignition effect waits until the Summon can no longer be answered
players:
  A:
    hand: [Exiled Force]
  B:
    monsters: [Battle Ox]
    spells: [Torrential Tribute]
play:
  - {by: A, summon: Exiled Force}
  - {by: A, activate: Exiled Force, target: Battle Ox}
  - {by: B, chain: Torrential Tribute}
