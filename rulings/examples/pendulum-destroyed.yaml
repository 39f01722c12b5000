title: A destroyed Pendulum Monster goes face-up to the Extra Deck
cards:
  - {name: Low Scale, stats: {kind: monster, types: [Spellcaster, Pendulum, Normal], attribute: DARK, level: 4, atk: 1000, def: 1000, scale: 1}, effects: []}
players:
  A:
    hand: [Dark Hole]
    monsters: [Low Scale]
play:
  - {by: A, activate: Dark Hole}
