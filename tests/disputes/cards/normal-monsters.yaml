title: Blue-Eyes White Dragon in battle
turn: {phase: battle}
players:
  A: {monsters: [Blue-Eyes White Dragon]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Blue-Eyes White Dragon, target: Wall}
expect: {A: {lp: 7900, monsters: [{card: Blue-Eyes White Dragon, atk: 3000, def: 2500}]}}
---
title: Dark Magician in battle
turn: {phase: battle}
players:
  A: {monsters: [Dark Magician]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Dark Magician, target: Wall}
expect: {A: {lp: 7400, monsters: [{card: Dark Magician, atk: 2500, def: 2100}]}}
---
title: Summoned Skull in battle
turn: {phase: battle}
players:
  A: {monsters: [Summoned Skull]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Summoned Skull, target: Wall}
expect: {A: {lp: 7400, monsters: [{card: Summoned Skull, atk: 2500, def: 1200}]}}
---
title: Red-Eyes Black Dragon in battle
turn: {phase: battle}
players:
  A: {monsters: [Red-Eyes Black Dragon]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Red-Eyes Black Dragon, target: Wall}
expect: {A: {lp: 7300, monsters: [{card: Red-Eyes Black Dragon, atk: 2400, def: 2000}]}}
---
title: Gemini Elf in battle
turn: {phase: battle}
players:
  A: {monsters: [Gemini Elf]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Gemini Elf, target: Wall}
expect: {A: {lp: 6800, monsters: [{card: Gemini Elf, atk: 1900, def: 900}]}}
---
title: Luster Dragon in battle
turn: {phase: battle}
players:
  A: {monsters: [Luster Dragon]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Luster Dragon, target: Wall}
expect: {A: {lp: 6800, monsters: [{card: Luster Dragon, atk: 1900, def: 1600}]}}
---
title: Mystical Elf in battle
turn: {phase: battle}
players:
  A: {monsters: [Mystical Elf]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Mystical Elf, target: Wall}
expect: {A: {lp: 5700, monsters: [{card: Mystical Elf, atk: 800, def: 2000}]}}
---
title: Giant Soldier of Stone in battle
turn: {phase: battle}
players:
  A: {monsters: [Giant Soldier of Stone]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Giant Soldier of Stone, target: Wall}
expect: {A: {lp: 6200, monsters: [{card: Giant Soldier of Stone, atk: 1300, def: 2000}]}}
---
title: Celtic Guardian in battle
turn: {phase: battle}
players:
  A: {monsters: [Celtic Guardian]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Celtic Guardian, target: Wall}
expect: {A: {lp: 6300, monsters: [{card: Celtic Guardian, atk: 1400, def: 1200}]}}
---
title: Ojama Yellow in battle
turn: {phase: battle}
players:
  A: {monsters: [Ojama Yellow]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Ojama Yellow, target: Wall}
expect: {A: {lp: 4900, monsters: [{card: Ojama Yellow, atk: 0, def: 1000}]}}
---
title: Thousand-Eyes Idol in battle
turn: {phase: battle}
players:
  A: {monsters: [Thousand-Eyes Idol]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Thousand-Eyes Idol, target: Wall}
expect: {A: {lp: 4900, monsters: [{card: Thousand-Eyes Idol, atk: 0, def: 0}]}}
---
title: Left Arm of the Forbidden One in battle
turn: {phase: battle}
players:
  A: {monsters: [Left Arm of the Forbidden One]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Left Arm of the Forbidden One, target: Wall}
expect: {A: {lp: 5100, monsters: [{card: Left Arm of the Forbidden One, atk: 200, def: 300}]}}
---
title: Right Arm of the Forbidden One in battle
turn: {phase: battle}
players:
  A: {monsters: [Right Arm of the Forbidden One]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Right Arm of the Forbidden One, target: Wall}
expect: {A: {lp: 5100, monsters: [{card: Right Arm of the Forbidden One, atk: 200, def: 300}]}}
---
title: Left Leg of the Forbidden One in battle
turn: {phase: battle}
players:
  A: {monsters: [Left Leg of the Forbidden One]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Left Leg of the Forbidden One, target: Wall}
expect: {A: {lp: 5100, monsters: [{card: Left Leg of the Forbidden One, atk: 200, def: 300}]}}
---
title: Right Leg of the Forbidden One in battle
turn: {phase: battle}
players:
  A: {monsters: [Right Leg of the Forbidden One]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Right Leg of the Forbidden One, target: Wall}
expect: {A: {lp: 5100, monsters: [{card: Right Leg of the Forbidden One, atk: 200, def: 300}]}}
---
title: PSY-Frame Driver in battle
turn: {phase: battle}
players:
  A: {monsters: [PSY-Frame Driver]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: PSY-Frame Driver, target: Wall}
expect: {A: {lp: 7400, monsters: [{card: PSY-Frame Driver, atk: 2500, def: 0}]}}
---
title: Battle Ox in battle
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Battle Ox, target: Wall}
expect: {A: {lp: 6600, monsters: [{card: Battle Ox, atk: 1700, def: 1000}]}}
---
title: Feral Imp in battle
turn: {phase: battle}
players:
  A: {monsters: [Feral Imp]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Feral Imp, target: Wall}
expect: {A: {lp: 6200, monsters: [{card: Feral Imp, atk: 1300, def: 1400}]}}
---
title: Silver Fang in battle
turn: {phase: battle}
players:
  A: {monsters: [Silver Fang]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Silver Fang, target: Wall}
expect: {A: {lp: 6100, monsters: [{card: Silver Fang, atk: 1200, def: 800}]}}
---
title: Gaia The Fierce Knight in battle
turn: {phase: battle}
players:
  A: {monsters: [Gaia The Fierce Knight]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Gaia The Fierce Knight, target: Wall}
expect: {A: {lp: 7200, monsters: [{card: Gaia The Fierce Knight, atk: 2300, def: 2100}]}}
---
title: Curse of Dragon in battle
turn: {phase: battle}
players:
  A: {monsters: [Curse of Dragon]}
  B: {monsters: [{card: Wall, atk: 0, def: 3100, position: defense}]}
play:
  - {by: A, attack: Curse of Dragon, target: Wall}
expect: {A: {lp: 6900, monsters: [{card: Curse of Dragon, atk: 2000, def: 1500}]}}
