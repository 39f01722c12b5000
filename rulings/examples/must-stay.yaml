title: A Continuous Trap must stay on the field to resolve
players:
  A:
    spells: [Call of the Haunted]
    graveyard: [Battle Ox]
  B:
    spells: [Mystical Space Typhoon]
play:
  - {by: A, activate: Call of the Haunted, target: Battle Ox}
  - {by: B, chain: Mystical Space Typhoon, target: Call of the Haunted}
