title: A Summon made by an effect cannot be negated as a Summon
players:
  A:
    hand: [Monster Reborn]
    graveyard: [Battle Ox]
  B:
    spells: [Black Horn of Heaven]
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, activate: Black Horn of Heaven}
