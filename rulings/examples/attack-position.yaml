title: Equal ATK destroys both monsters, with no damage
turn: {phase: battle}
players:
  A:
    monsters: [Gemini Elf]
  B:
    monsters: [Luster Dragon]
play:
  - {by: A, attack: Gemini Elf, target: Luster Dragon}
