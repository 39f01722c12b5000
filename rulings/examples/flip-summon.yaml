title: A Flip Summon is that monster's position change
players:
  A:
    monsters: [{card: Mystical Elf, position: set}]
play:
  - {by: A, flip: Mystical Elf}
  - {by: A, switch: Mystical Elf}
