# yaml-language-server: $schema=../cards.schema.json
- name: Man-Eater Bug
  ids: {passcode: 54652250, konami: 4507}
  stats: {kind: monster, types: [Insect, Flip, Effect], attribute: EARTH, level: 2, atk: 450, def: 600}

- name: Magician of Faith
  ids: {passcode: 31560081, konami: 4434}
  stats: {kind: monster, types: [Spellcaster, Flip, Effect], attribute: LIGHT, level: 1, atk: 300, def: 400}

- name: Mask of Darkness
  ids: {passcode: 28933734, konami: 4108}
  stats: {kind: monster, types: [Fiend, Flip, Effect], attribute: DARK, level: 2, atk: 900, def: 400}

- name: Morphing Jar
  ids: {passcode: 33508719, konami: 4597}
  stats: {kind: monster, types: [Rock, Flip, Effect], attribute: EARTH, level: 2, atk: 700, def: 600}

- name: Penguin Soldier
  ids: {passcode: 93920745, konami: 4608}
  stats: {kind: monster, types: [Aqua, Flip, Effect], attribute: WATER, level: 2, atk: 750, def: 500}

- name: Old Vindictive Magician
  ids: {passcode: 45141844, konami: 5651}
  stats: {kind: monster, types: [Spellcaster, Flip, Effect], attribute: DARK, level: 2, atk: 450, def: 600}

- name: Dekoichi the Battlechanted Locomotive
  ids: {passcode: 87621407, konami: 6201}
  stats: {kind: monster, types: [Machine, Flip, Effect], attribute: DARK, level: 4, atk: 1400, def: 1000}

- name: Ryko, Lightsworn Hunter
  ids: {passcode: 21502796, konami: 7595}
  stats: {kind: monster, types: [Beast, Flip, Effect], attribute: LIGHT, level: 2, atk: 200, def: 100}

- name: Gravekeeper's Spy
  ids: {passcode: 24317029, konami: 5509}
  stats: {kind: monster, types: [Spellcaster, Flip, Effect], attribute: DARK, level: 4, atk: 1200, def: 2000}
