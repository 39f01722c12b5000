# yaml-language-server: $schema=../cards.schema.json
- name: Mystical Space Typhoon
  ids: {passcode: 5318639, konami: 4909}
  stats: {kind: spell, types: [Quick-Play]}

- name: Cosmic Cyclone
  ids: {passcode: 8267140, konami: 12464}
  stats: {kind: spell, types: [Quick-Play]}

- name: Twin Twisters
  ids: {passcode: 43898403, konami: 12175}
  stats: {kind: spell, types: [Quick-Play]}

- name: Book of Moon
  ids: {passcode: 14087893, konami: 5432}
  stats: {kind: spell, types: [Quick-Play]}

- name: Book of Eclipse
  ids: {passcode: 35480699, konami: 7752}
  stats: {kind: spell, types: [Quick-Play]}

- name: Enemy Controller
  ids: {passcode: 98045062, konami: 5505}
  stats: {kind: spell, types: [Quick-Play]}

- name: Scapegoat
  ids: {passcode: 73915051, konami: 4818}
  stats: {kind: spell, types: [Quick-Play]}

- name: Shrink
  ids: {passcode: 55713623, konami: 5355}
  stats: {kind: spell, types: [Quick-Play]}

- name: Rush Recklessly
  ids: {passcode: 70046172, konami: 4905}
  stats: {kind: spell, types: [Quick-Play]}

- name: Limiter Removal
  ids: {passcode: 23171610, konami: 5129}
  stats: {kind: spell, types: [Quick-Play]}

- name: Forbidden Lance
  ids: {passcode: 27243130, konami: 9352}
  stats: {kind: spell, types: [Quick-Play]}

- name: Forbidden Chalice
  ids: {passcode: 25789292, konami: 8213}
  stats: {kind: spell, types: [Quick-Play]}

- name: Forbidden Droplet
  ids: {passcode: 24299458, konami: 15299}
  stats: {kind: spell, types: [Quick-Play]}

- name: Called by the Grave
  ids: {passcode: 24224830, konami: 13619}
  stats: {kind: spell, types: [Quick-Play]}

- name: Crossout Designator
  ids: {passcode: 65681983, konami: 14627}
  stats: {kind: spell, types: [Quick-Play]}

- name: Super Polymerization
  ids: {passcode: 48130397, konami: 7445}
  stats: {kind: spell, types: [Quick-Play]}

- name: My Body as a Shield
  ids: {passcode: 69279219, konami: 5675}
  stats: {kind: spell, types: [Quick-Play]}

- name: Emergency Provisions
  ids: {passcode: 53046408, konami: 5350}
  stats: {kind: spell, types: [Quick-Play]}

- name: Sky Striker Mecha - Widow Anchor
  ids: {passcode: 98338152, konami: 13675}
  stats: {kind: spell, types: [Quick-Play]}

- name: Mystik Wok
  ids: {passcode: 80161395, konami: 5978}
  stats: {kind: spell, types: [Quick-Play]}
