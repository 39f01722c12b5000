title: Jinzo, revived at Chain Link 2, negates the Trap at Chain Link 1
players:
  A:
    spells: [Call of the Haunted]
    graveyard: [Jinzo]
  B:
    spells: [Jar of Greed]
play:
  - {by: B, activate: Jar of Greed}
  - {by: A, chain: Call of the Haunted, target: Jinzo}
