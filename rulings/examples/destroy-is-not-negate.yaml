title: Destroying a Normal Spell does not negate it
players:
  A:
    hand: [Ookazi]
  B:
    spells: [Mystical Space Typhoon]
play:
  - {by: A, activate: Ookazi}
  - {by: B, chain: Mystical Space Typhoon, target: Ookazi}
