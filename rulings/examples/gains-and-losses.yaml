title: Gains and losses add up on top of the original ATK
players:
  A:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}, Rush Recklessly]
  B:
    monsters: [Gemini Elf]
    spells: [Forbidden Lance]
play:
  - {by: A, activate: Rush Recklessly, target: Gemini Elf}
  - {by: B, activate: Forbidden Lance, target: Gemini Elf}
