# yaml-language-server: $schema=../cards.schema.json
- name: Mirror Force
  ids: {passcode: 44095762, konami: 4887}
  stats: {kind: trap, types: [Normal]}

- name: Sakuretsu Armor
  ids: {passcode: 56120475, konami: 5799}
  stats: {kind: trap, types: [Normal]}

- name: Dimensional Prison
  ids: {passcode: 70342110, konami: 7400}
  stats: {kind: trap, types: [Normal]}

- name: Magic Cylinder
  ids: {passcode: 62279055, konami: 5124}
  stats: {kind: trap, types: [Normal]}

- name: Waboku
  ids: {passcode: 12607053, konami: 4886}
  stats: {kind: trap, types: [Normal]}

- name: Threatening Roar
  ids: {passcode: 36361633, konami: 6278}
  stats: {kind: trap, types: [Normal]}

- name: Trap Hole
  ids: {passcode: 4206964, konami: 4836}
  stats: {kind: trap, types: [Normal]}

- name: Bottomless Trap Hole
  ids: {passcode: 29401950, konami: 5400}
  stats: {kind: trap, types: [Normal]}

- name: Torrential Tribute
  ids: {passcode: 53582587, konami: 5114}
  stats: {kind: trap, types: [Normal]}

- name: Compulsory Evacuation Device
  ids: {passcode: 94192409, konami: 5914}
  stats: {kind: trap, types: [Normal]}

- name: Ring of Destruction
  ids: {passcode: 83555666, konami: 5005}
  stats: {kind: trap, types: [Normal]}

- name: Dust Tornado
  ids: {passcode: 60082869, konami: 4988}
  stats: {kind: trap, types: [Normal]}

- name: Raigeki Break
  ids: {passcode: 4178474, konami: 5544}
  stats: {kind: trap, types: [Normal]}

- name: Phoenix Wing Wind Blast
  ids: {passcode: 63356631, konami: 6279}
  stats: {kind: trap, types: [Normal]}

- name: Karma Cut
  ids: {passcode: 71587526, konami: 6619}
  stats: {kind: trap, types: [Normal]}

- name: Icarus Attack
  ids: {passcode: 53567095, konami: 6709}
  stats: {kind: trap, types: [Normal]}

- name: Jar of Greed
  ids: {passcode: 83968380, konami: 5210}
  stats: {kind: trap, types: [Normal]}

- name: Just Desserts
  ids: {passcode: 24068492, konami: 4865}
  stats: {kind: trap, types: [Normal]}

- name: Secret Barrel
  ids: {passcode: 27053506, konami: 5620}
  stats: {kind: trap, types: [Normal]}

- name: Reinforcements
  ids: {passcode: 17814387, konami: 4849}
  stats: {kind: trap, types: [Normal]}

- name: Ceasefire
  ids: {passcode: 36468556, konami: 4956}
  stats: {kind: trap, types: [Normal]}

- name: Trap Stun
  ids: {passcode: 59616123, konami: 8223}
  stats: {kind: trap, types: [Normal]}

- name: Starlight Road
  ids: {passcode: 58120309, konami: 8609}
  stats: {kind: trap, types: [Normal]}

- name: Breakthrough Skill
  ids: {passcode: 78474168, konami: 10437}
  stats: {kind: trap, types: [Normal]}

- name: Infinite Impermanence
  ids: {passcode: 10045474, konami: 13631}
  stats: {kind: trap, types: [Normal]}

- name: Evenly Matched
  ids: {passcode: 15693423, konami: 13293}
  stats: {kind: trap, types: [Normal]}

- name: Dimensional Barrier
  ids: {passcode: 83326048, konami: 12668}
  stats: {kind: trap, types: [Normal]}

- name: Ojama Trio
  ids: {passcode: 29843091, konami: 5738}
  stats: {kind: trap, types: [Normal]}

- name: Dominus Impulse
  ids: {passcode: 40366667, konami: 20555}
  stats: {kind: trap, types: [Normal]}

- name: Dominus Purge
  ids: {passcode: 97045737, konami: 20257}
  stats: {kind: trap, types: [Normal]}

- name: Destructive Daruma Karma Cannon
  ids: {passcode: 30748475, konami: 18034}
  stats: {kind: trap, types: [Normal]}

- name: Ice Dragon's Prison
  ids: {passcode: 20899496, konami: 15313}
  stats: {kind: trap, types: [Normal]}

- name: Anti-Fusion Device
  ids: {passcode: 72150572, konami: 7011}
  stats: {kind: trap, types: [Normal]}
