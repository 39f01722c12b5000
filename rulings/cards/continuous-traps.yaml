# yaml-language-server: $schema=../cards.schema.json
- name: Call of the Haunted
  ids: {passcode: 97077563, konami: 4989}
  stats: {kind: trap, types: [Continuous]}

- name: Fiendish Chain
  ids: {passcode: 50078509, konami: 8675}
  stats: {kind: trap, types: [Continuous]}

- name: Skill Drain
  ids: {passcode: 82732705, konami: 5740}
  stats: {kind: trap, types: [Continuous]}

- name: Royal Decree
  ids: {passcode: 51452091, konami: 4866}
  stats: {kind: trap, types: [Continuous]}

- name: Imperial Order
  ids: {passcode: 61740673, konami: 4960}
  stats: {kind: trap, types: [Continuous]}

- name: Macro Cosmos
  ids: {passcode: 30241314, konami: 6682}
  stats: {kind: trap, types: [Continuous]}

- name: Vanity's Emptiness
  ids: {passcode: 5851097, konami: 9153}
  stats: {kind: trap, types: [Continuous]}

- name: Gravity Bind
  ids: {passcode: 85742772, konami: 5134}
  stats: {kind: trap, types: [Continuous]}

- name: Anti-Spell Fragrance
  ids: {passcode: 58921041, konami: 5008}
  stats: {kind: trap, types: [Continuous]}

- name: Imperial Iron Wall
  ids: {passcode: 30459350, konami: 7858}
  stats: {kind: trap, types: [Continuous]}

- name: Soul Drain
  ids: {passcode: 73599290, konami: 10208}
  stats: {kind: trap, types: [Continuous]}

- name: There Can Be Only One
  ids: {passcode: 24207889, konami: 13447}
  stats: {kind: trap, types: [Continuous]}

- name: Gozen Match
  ids: {passcode: 53334471, konami: 7934}
  stats: {kind: trap, types: [Continuous]}

- name: Rivalry of Warlords
  ids: {passcode: 90846359, konami: 5622}
  stats: {kind: trap, types: [Continuous]}

- name: Summon Limit
  ids: {passcode: 23516703, konami: 7652}
  stats: {kind: trap, types: [Continuous]}
