title: A Synchro Monster whose Summon was negated cannot be revived
players:
  A:
    monsters: [Junk Synchron, Curse of Dragon]
    extra: [Stardust Dragon]
    hand: [Monster Reborn]
  B:
    spells: [Black Horn of Heaven]
play:
  - {by: A, special: Stardust Dragon, materials: [Junk Synchron, Curse of Dragon]}
  - {by: B, activate: Black Horn of Heaven, at: summon-attempt}
  - {by: A, activate: Monster Reborn, target: Stardust Dragon}
