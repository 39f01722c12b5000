title: End Phase effects each start their own chain
players:
  A:
    monsters: [Magical Android, 'Lyla, Lightsworn Sorceress']
play:
  - {phase: end}
  - {by: A, trigger: Magical Android}
  - {by: A, trigger: 'Lyla, Lightsworn Sorceress'}
  - {phase: next-turn}
