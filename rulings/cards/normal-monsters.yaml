# yaml-language-server: $schema=../cards.schema.json
- name: Blue-Eyes White Dragon
  ids: {passcode: 89631139, konami: 4007}
  stats: {kind: monster, types: [Dragon, Normal], attribute: LIGHT, level: 8, atk: 3000, def: 2500}
  effects: []

- name: Dark Magician
  ids: {passcode: 46986414, konami: 4041}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: DARK, level: 7, atk: 2500, def: 2100}
  effects: []

- name: Summoned Skull
  ids: {passcode: 70781052, konami: 4028}
  stats: {kind: monster, types: [Fiend, Normal], attribute: DARK, level: 6, atk: 2500, def: 1200}
  effects: []

- name: Red-Eyes Black Dragon
  ids: {passcode: 74677422, konami: 4088}
  stats: {kind: monster, types: [Dragon, Normal], attribute: DARK, level: 7, atk: 2400, def: 2000}
  effects: []

- name: Gemini Elf
  ids: {passcode: 69140098, konami: 4538}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: EARTH, level: 4, atk: 1900, def: 900}
  effects: []

- name: Luster Dragon
  ids: {passcode: 11091375, konami: 5644}
  stats: {kind: monster, types: [Dragon, Normal], attribute: WIND, level: 4, atk: 1900, def: 1600}
  effects: []

- name: Mystical Elf
  ids: {passcode: 15025844, konami: 4008}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: LIGHT, level: 4, atk: 800, def: 2000}
  effects: []

- name: Giant Soldier of Stone
  ids: {passcode: 13039848, konami: 4080}
  stats: {kind: monster, types: [Rock, Normal], attribute: EARTH, level: 3, atk: 1300, def: 2000}
  effects: []

- name: Celtic Guardian
  ids: {passcode: 91152256, konami: 4047}
  stats: {kind: monster, types: [Warrior, Normal], attribute: EARTH, level: 4, atk: 1400, def: 1200}
  effects: []

- name: Ojama Yellow
  ids: {passcode: 42941100, konami: 5811}
  stats: {kind: monster, types: [Beast, Normal], attribute: LIGHT, level: 2, atk: 0, def: 1000}
  effects: []

- name: Thousand-Eyes Idol
  ids: {passcode: 27125110, konami: 4739}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: DARK, level: 1, atk: 0, def: 0}
  effects: []

- name: Left Arm of the Forbidden One
  ids: {passcode: 7902349, konami: 4026}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: DARK, level: 1, atk: 200, def: 300}
  effects: []

- name: Right Arm of the Forbidden One
  ids: {passcode: 70903634, konami: 4025}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: DARK, level: 1, atk: 200, def: 300}
  effects: []

- name: Left Leg of the Forbidden One
  ids: {passcode: 44519536, konami: 4024}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: DARK, level: 1, atk: 200, def: 300}
  effects: []

- name: Right Leg of the Forbidden One
  ids: {passcode: 8124921, konami: 4023}
  stats: {kind: monster, types: [Spellcaster, Normal], attribute: DARK, level: 1, atk: 200, def: 300}
  effects: []

- name: PSY-Frame Driver
  ids: {passcode: 49036338, konami: 12067}
  stats: {kind: monster, types: [Psychic, Normal], attribute: LIGHT, level: 6, atk: 2500, def: 0}
  effects: []

- name: Battle Ox
  ids: {passcode: 5053103, konami: 4032}
  stats: {kind: monster, types: [Beast-Warrior, Normal], attribute: EARTH, level: 4, atk: 1700, def: 1000}
  effects: []

- name: Feral Imp
  ids: {passcode: 41392891, konami: 4012}
  stats: {kind: monster, types: [Fiend, Normal], attribute: DARK, level: 4, atk: 1300, def: 1400}
  effects: []

- name: Silver Fang
  ids: {passcode: 90357090, konami: 4071}
  stats: {kind: monster, types: [Beast, Normal], attribute: EARTH, level: 3, atk: 1200, def: 800}
  effects: []

- name: Gaia The Fierce Knight
  ids: {passcode: 6368038, konami: 4044}
  stats: {kind: monster, types: [Warrior, Normal], attribute: EARTH, level: 7, atk: 2300, def: 2100}
  effects: []

- name: Curse of Dragon
  ids: {passcode: 28279543, konami: 4045}
  stats: {kind: monster, types: [Dragon, Normal], attribute: DARK, level: 5, atk: 2000, def: 1500}
  effects: []
