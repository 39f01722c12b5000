title: Synchro materials must add up to exactly the Level
players:
  A:
    monsters: [Junk Synchron, Summoned Skull]
    extra: [Stardust Dragon]
play:
  - {by: A, special: Stardust Dragon, materials: [Junk Synchron, Summoned Skull]}
