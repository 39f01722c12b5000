# yaml-language-server: $schema=../cards.schema.json
- name: Solemn Judgment
  ids: {passcode: 41420027, konami: 4861}
  stats: {kind: trap, types: [Counter]}

- name: Solemn Warning
  ids: {passcode: 84749824, konami: 9008}
  stats: {kind: trap, types: [Counter]}

- name: Solemn Strike
  ids: {passcode: 40605147, konami: 12187}
  stats: {kind: trap, types: [Counter]}

- name: Seven Tools of the Bandit
  ids: {passcode: 3819470, konami: 4863}
  stats: {kind: trap, types: [Counter]}

- name: Magic Jammer
  ids: {passcode: 77414722, konami: 4862}
  stats: {kind: trap, types: [Counter]}

- name: Dark Bribe
  ids: {passcode: 77538567, konami: 7349}
  stats: {kind: trap, types: [Counter]}

- name: Divine Wrath
  ids: {passcode: 49010598, konami: 6217}
  stats: {kind: trap, types: [Counter]}

- name: Negate Attack
  ids: {passcode: 14315573, konami: 4804}
  stats: {kind: trap, types: [Counter]}

- name: Horn of Heaven
  ids: {passcode: 98069388, konami: 4864}
  stats: {kind: trap, types: [Counter]}

- name: Black Horn of Heaven
  ids: {passcode: 50323155, konami: 6918}
  stats: {kind: trap, types: [Counter]}

- name: Red Reboot
  ids: {passcode: 23002292, konami: 13622}
  stats: {kind: trap, types: [Counter]}
