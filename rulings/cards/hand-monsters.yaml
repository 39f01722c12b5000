# yaml-language-server: $schema=../cards.schema.json
- name: Ash Blossom & Joyous Spring
  ids: {passcode: 14558127, konami: 12950}
  stats: {kind: monster, types: [Zombie, Tuner, Effect], attribute: FIRE, level: 3, atk: 0, def: 1800}

- name: Maxx "C"
  ids: {passcode: 23434538, konami: 9455}
  stats: {kind: monster, types: [Insect, Effect], attribute: EARTH, level: 2, atk: 500, def: 200}

- name: Effect Veiler
  ids: {passcode: 97268402, konami: 8933}
  stats: {kind: monster, types: [Spellcaster, Tuner, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}

- name: Ghost Ogre & Snow Rabbit
  ids: {passcode: 59438930, konami: 11708}
  stats: {kind: monster, types: [Psychic, Tuner, Effect], attribute: LIGHT, level: 3, atk: 0, def: 1800}

- name: Ghost Belle & Haunted Mansion
  ids: {passcode: 73642296, konami: 13587}
  stats: {kind: monster, types: [Zombie, Tuner, Effect], attribute: EARTH, level: 3, atk: 0, def: 1800}

- name: Ghost Mourner & Moonlit Chill
  ids: {passcode: 52038441, konami: 15022}
  stats: {kind: monster, types: [Zombie, Tuner, Effect], attribute: WIND, level: 3, atk: 0, def: 1800}

- name: Droll & Lock Bird
  ids: {passcode: 94145021, konami: 9279}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: WIND, level: 1, atk: 0, def: 0}

- name: Nibiru, the Primal Being
  ids: {passcode: 27204311, konami: 14741}
  stats: {kind: monster, types: [Rock, Effect], attribute: LIGHT, level: 11, atk: 3000, def: 600}

- name: D.D. Crow
  ids: {passcode: 24508238, konami: 6980}
  stats: {kind: monster, types: [Winged Beast, Effect], attribute: DARK, level: 1, atk: 100, def: 100}

- name: Skull Meister
  ids: {passcode: 67750322, konami: 9278}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1700, def: 400}

- name: Dimension Shifter
  ids: {passcode: 91800273, konami: 14740}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 6, atk: 1200, def: 2200}

- name: Artifact Lancea
  ids: {passcode: 34267821, konami: 11243}
  stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 5, atk: 1700, def: 2300}

- name: Honest
  ids: {passcode: 37742478, konami: 7574}
  stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 4, atk: 1100, def: 1900}

- name: Kuriboh
  ids: {passcode: 40640057, konami: 4064}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 1, atk: 300, def: 200}

- name: Battle Fader
  ids: {passcode: 19665973, konami: 8617}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 1, atk: 0, def: 0}

- name: Swift Scarecrow
  ids: {passcode: 18964575, konami: 9078}
  stats: {kind: monster, types: [Machine, Effect], attribute: EARTH, level: 1, atk: 0, def: 0}

- name: Gorz the Emissary of Darkness
  ids: {passcode: 44330098, konami: 6558}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 7, atk: 2700, def: 2500}

- name: Hanewata
  ids: {passcode: 20450925, konami: 7661}
  stats: {kind: monster, types: [Fairy, Tuner, Effect], attribute: LIGHT, level: 1, atk: 200, def: 300}

- name: Bystial Magnamhut
  ids: {passcode: 33854624, konami: 17762}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 6, atk: 2500, def: 2000}

- name: Bystial Druiswurm
  ids: {passcode: 6637331, konami: 17764}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 6, atk: 2500, def: 2000}

- name: Mulcharmy Fuwalos
  ids: {passcode: 42141493, konami: 20500}
  stats: {kind: monster, types: [Winged Beast, Effect], attribute: WIND, level: 4, atk: 100, def: 600}

- name: Mulcharmy Purulia
  ids: {passcode: 84192580, konami: 20206}
  stats: {kind: monster, types: [Aqua, Effect], attribute: WATER, level: 4, atk: 100, def: 600}

- name: Mulcharmy Meowls
  ids: {passcode: 87126721, konami: 20764}
  stats: {kind: monster, types: [Beast, Effect], attribute: EARTH, level: 4, atk: 100, def: 600}

- name: PSY-Framegear Gamma
  ids: {passcode: 38814750, konami: 12070}
  stats: {kind: monster, types: [Psychic, Tuner, Effect], attribute: LIGHT, level: 2, atk: 1000, def: 0}

- name: Fantastical Dragon Phantazmay
  ids: {passcode: 78661338, konami: 14097}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 7, atk: 2400, def: 1800}

- name: Bystial Baldrake
  ids: {passcode: 72656408, konami: 18149}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 6, atk: 2500, def: 2000}

- name: Bystial Saronir
  ids: {passcode: 60242223, konami: 17763}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 6, atk: 2500, def: 2000}
