title: A monster that Tributes itself escapes Skill Drain
players:
  A:
    monsters: [Exiled Force]
  B:
    monsters: [Battle Ox]
    spells: [{card: Skill Drain, position: face-up}]
play:
  - {by: A, activate: Exiled Force, target: Battle Ox}
