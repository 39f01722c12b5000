title: A Link Monster cannot be turned face-down
players:
  A:
    monsters: [Link Spider]
  B:
    spells: [Book of Moon]
play:
  - {by: B, activate: Book of Moon, target: Link Spider}
