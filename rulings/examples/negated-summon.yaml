title: A negated Normal Summon is spent, and the monster was never on the field
players:
  A:
    hand: [Sangan, Battle Ox]
    deck: [Feral Imp]
  B:
    spells: [Solemn Judgment]
play:
  - {by: A, summon: Sangan}
  - {by: B, activate: Solemn Judgment, at: summon-attempt}
  - {by: A, summon: Battle Ox}
