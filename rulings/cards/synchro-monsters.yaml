# yaml-language-server: $schema=../cards.schema.json
- name: Stardust Dragon
  ids: {passcode: 44508094, konami: 7734}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: WIND, level: 8, atk: 2500, def: 2000}

- name: Black Rose Dragon
  ids: {passcode: 73580471, konami: 7898}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: FIRE, level: 7, atk: 2400, def: 1800}

- name: Goyo Guardian
  ids: {passcode: 7391448, konami: 7736}
  stats: {kind: monster, types: [Warrior, Synchro, Effect], attribute: EARTH, level: 6, atk: 2800, def: 2000}

- name: Ally of Justice Catastor
  ids: {passcode: 26593852, konami: 7552}
  stats: {kind: monster, types: [Machine, Synchro, Effect], attribute: DARK, level: 5, atk: 2200, def: 1200}

- name: Colossal Fighter
  ids: {passcode: 23693634, konami: 7698}
  stats: {kind: monster, types: [Warrior, Synchro, Effect], attribute: DARK, level: 8, atk: 2800, def: 1000}

- name: Magical Android
  ids: {passcode: 43385557, konami: 7737}
  stats: {kind: monster, types: [Psychic, Synchro, Effect], attribute: LIGHT, level: 5, atk: 2400, def: 1700}

- name: Scrap Dragon
  ids: {passcode: 76774528, konami: 8974}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: EARTH, level: 8, atk: 2800, def: 2000}

- name: Naturia Beast
  ids: {passcode: 33198837, konami: 7969}
  stats: {kind: monster, types: [Beast, Synchro, Effect], attribute: EARTH, level: 5, atk: 2200, def: 1700}

- name: Crystal Wing Synchro Dragon
  ids: {passcode: 50954680, konami: 12321}
  stats: {kind: monster, types: [Dragon, Synchro, Effect], attribute: WIND, level: 8, atk: 3000, def: 2500}

- name: Baronne de Fleur
  ids: {passcode: 84815190, konami: 16386}
  stats: {kind: monster, types: [Warrior, Synchro, Effect], attribute: WIND, level: 10, atk: 3000, def: 2400}

- name: Herald of the Arc Light
  ids: {passcode: 79606837, konami: 11384}
  stats: {kind: monster, types: [Fairy, Synchro, Effect], attribute: LIGHT, level: 4, atk: 600, def: 1000}

- name: Chaos Angel
  ids: {passcode: 22850702, konami: 18507}
  stats: {kind: monster, types: [Fiend, Synchro, Effect], attribute: DARK, level: 10, atk: 3500, def: 2800}
