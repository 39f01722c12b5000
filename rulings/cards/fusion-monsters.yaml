# yaml-language-server: $schema=../cards.schema.json
- name: Blue-Eyes Ultimate Dragon
  ids: {passcode: 23995346, konami: 4386}
  stats: {kind: monster, types: [Dragon, Fusion], attribute: LIGHT, level: 12, atk: 4500, def: 3800}

- name: Thousand-Eyes Restrict
  ids: {passcode: 63519819, konami: 4740}
  stats: {kind: monster, types: [Spellcaster, Fusion, Effect], attribute: DARK, level: 1, atk: 0, def: 0}

- name: Dark Balter the Terrible
  ids: {passcode: 80071763, konami: 5302}
  stats: {kind: monster, types: [Fiend, Fusion, Effect], attribute: DARK, level: 5, atk: 2000, def: 1200}

- name: Elemental HERO Absolute Zero
  ids: {passcode: 40854197, konami: 8129}
  stats: {kind: monster, types: [Warrior, Fusion, Effect], attribute: WATER, level: 8, atk: 2500, def: 2000}

- name: Elder Entity N'tss
  ids: {passcode: 80532587, konami: 11878}
  stats: {kind: monster, types: [Fairy, Fusion, Effect], attribute: LIGHT, level: 4, atk: 2500, def: 1200}

- name: El Shaddoll Winda
  ids: {passcode: 94977269, konami: 11257}
  stats: {kind: monster, types: [Spellcaster, Fusion, Effect], attribute: DARK, level: 5, atk: 2200, def: 800}

- name: Mirrorjade the Iceblade Dragon
  ids: {passcode: 44146295, konami: 17069}
  stats: {kind: monster, types: [Wyrm, Fusion, Effect], attribute: DARK, level: 8, atk: 3000, def: 2500}

- name: Invoked Mechaba
  ids: {passcode: 75286621, konami: 12849}
  stats: {kind: monster, types: [Machine, Fusion, Effect], attribute: LIGHT, level: 9, atk: 2500, def: 2100}

- name: Garura, Wings of Resonant Life
  ids: {passcode: 11765832, konami: 17746}
  stats: {kind: monster, types: [Winged Beast, Fusion, Effect], attribute: DARK, level: 6, atk: 1500, def: 2400}

- name: Mudragon of the Swamp
  ids: {passcode: 54757758, konami: 13454}
  stats: {kind: monster, types: [Wyrm, Fusion, Effect], attribute: WATER, level: 4, atk: 1900, def: 1600}

- name: Red-Eyes Dark Dragoon
  ids: {passcode: 37818794, konami: 14952}
  stats: {kind: monster, types: [Spellcaster, Fusion, Effect], attribute: DARK, level: 8, atk: 3000, def: 2500}

- name: Gaia the Dragon Champion
  ids: {passcode: 66889139, konami: 4043}
  stats: {kind: monster, types: [Dragon, Fusion], attribute: WIND, level: 7, atk: 2600, def: 2100}
