# yaml-language-server: $schema=../cards.schema.json
- name: 'Number 39: Utopia'
  ids: {passcode: 84013237, konami: 9575}
  stats: {kind: monster, types: [Warrior, Xyz, Effect], attribute: LIGHT, rank: 4, atk: 2500, def: 2000}

- name: Castel, the Skyblaster Musketeer
  ids: {passcode: 82633039, konami: 11263}
  stats: {kind: monster, types: [Winged Beast, Xyz, Effect], attribute: WIND, rank: 4, atk: 2000, def: 1500}

- name: Abyss Dweller
  ids: {passcode: 21044178, konami: 10354}
  stats: {kind: monster, types: [Sea Serpent, Xyz, Effect], attribute: WATER, rank: 4, atk: 1700, def: 1400}

- name: Tornado Dragon
  ids: {passcode: 6983839, konami: 13019}
  stats: {kind: monster, types: [Wyrm, Xyz, Effect], attribute: WIND, rank: 4, atk: 2100, def: 2000}

- name: Evolzar Laggia
  ids: {passcode: 74294676, konami: 9761}
  stats: {kind: monster, types: [Dragon, Xyz, Effect], attribute: FIRE, rank: 4, atk: 2400, def: 2000}

- name: Gagaga Cowboy
  ids: {passcode: 12014404, konami: 10263}
  stats: {kind: monster, types: [Warrior, Xyz, Effect], attribute: EARTH, rank: 4, atk: 1500, def: 2400}

- name: Wind-Up Zenmaines
  ids: {passcode: 78156759, konami: 9870}
  stats: {kind: monster, types: [Machine, Xyz, Effect], attribute: FIRE, rank: 3, atk: 1500, def: 2100}

- name: 'Number 41: Bagooska the Terribly Tired Tapir'
  ids: {passcode: 90590303, konami: 13163}
  stats: {kind: monster, types: [Fiend, Xyz, Effect], attribute: EARTH, rank: 4, atk: 2100, def: 2000}

- name: Divine Arsenal AA-ZEUS - Sky Thunder
  ids: {passcode: 90448279, konami: 15524}
  stats: {kind: monster, types: [Machine, Xyz, Effect], attribute: LIGHT, rank: 12, atk: 3000, def: 3000}

- name: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'
  ids: {passcode: 63767246, konami: 12260}
  stats: {kind: monster, types: [Dragon, Xyz, Effect], attribute: LIGHT, rank: 8, atk: 3000, def: 2500}

- name: Super Starslayer TY-PHON - Sky Crisis
  ids: {passcode: 93039339, konami: 19184}
  stats: {kind: monster, types: [Fiend, Xyz, Effect], attribute: DARK, rank: 12, atk: 2900, def: 2900}

- name: D/D/D Wave High King Caesar
  ids: {passcode: 79559912, konami: 13081}
  stats: {kind: monster, types: [Fiend, Xyz, Effect], attribute: WATER, rank: 6, atk: 2800, def: 1800}

- name: Hieratic Sun Dragon Overlord of Heliopolis
  ids: {passcode: 64332231, konami: 10071}
  stats: {kind: monster, types: [Dragon, Xyz, Effect], attribute: LIGHT, rank: 8, atk: 3000, def: 2400}

- name: Gem-Knight Pearl
  ids: {passcode: 71594310, konami: 9601}
  stats: {kind: monster, types: [Rock, Xyz], attribute: EARTH, rank: 4, atk: 2600, def: 1900}
