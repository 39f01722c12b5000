# yaml-language-server: $schema=../cards.schema.json
- name: Premature Burial
  ids: {passcode: 70828912, konami: 4966}
  stats: {kind: spell, types: [Equip]}

- name: Snatch Steal
  ids: {passcode: 45986603, konami: 4898}
  stats: {kind: spell, types: [Equip]}

- name: Axe of Despair
  ids: {passcode: 40619825, konami: 4310}
  stats: {kind: spell, types: [Equip]}

- name: United We Stand
  ids: {passcode: 56747793, konami: 5212}
  stats: {kind: spell, types: [Equip]}

- name: Mage Power
  ids: {passcode: 83746708, konami: 5213}
  stats: {kind: spell, types: [Equip]}

- name: Black Pendant
  ids: {passcode: 65169794, konami: 4317}
  stats: {kind: spell, types: [Equip]}

- name: Dimensional Fissure
  ids: {passcode: 81674782, konami: 6707}
  stats: {kind: spell, types: [Continuous]}

- name: Level Limit - Area B
  ids: {passcode: 3136426, konami: 6054}
  stats: {kind: spell, types: [Continuous]}

- name: Fire Formation - Tenki
  ids: {passcode: 57103969, konami: 10418}
  stats: {kind: spell, types: [Continuous]}

- name: Necrovalley
  ids: {passcode: 47355498, konami: 5533}
  stats: {kind: spell, types: [Field]}

- name: Yami
  ids: {passcode: 59197169, konami: 4341}
  stats: {kind: spell, types: [Field]}

- name: Umiiruka
  ids: {passcode: 82999629, konami: 4933}
  stats: {kind: spell, types: [Field]}
