title: There is no sixth Monster Zone
players:
  A:
    hand: [Battle Ox]
    monsters: [Feral Imp, Mystical Elf, Silver Fang, Gemini Elf, Luster Dragon]
play:
  - {by: A, summon: Battle Ox}
