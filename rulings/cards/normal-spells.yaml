# yaml-language-server: $schema=../cards.schema.json
- name: Pot of Greed
  ids: {passcode: 55144522, konami: 4844}
  stats: {kind: spell, types: [Normal]}

- name: Graceful Charity
  ids: {passcode: 79571449, konami: 4812}
  stats: {kind: spell, types: [Normal]}

- name: Upstart Goblin
  ids: {passcode: 70368879, konami: 4895}
  stats: {kind: spell, types: [Normal]}

- name: Allure of Darkness
  ids: {passcode: 1475311, konami: 7570}
  stats: {kind: spell, types: [Normal]}

- name: Pot of Avarice
  ids: {passcode: 67169062, konami: 6511}
  stats: {kind: spell, types: [Normal]}

- name: Pot of Desires
  ids: {passcode: 35261759, konami: 12465}
  stats: {kind: spell, types: [Normal]}

- name: Card Destruction
  ids: {passcode: 72892473, konami: 4821}
  stats: {kind: spell, types: [Normal]}

- name: Dark Hole
  ids: {passcode: 53129443, konami: 4342}
  stats: {kind: spell, types: [Normal]}

- name: Raigeki
  ids: {passcode: 12580477, konami: 4343}
  stats: {kind: spell, types: [Normal]}

- name: Lightning Vortex
  ids: {passcode: 69162969, konami: 5217}
  stats: {kind: spell, types: [Normal]}

- name: Lightning Storm
  ids: {passcode: 14532163, konami: 14876}
  stats: {kind: spell, types: [Normal]}

- name: Fissure
  ids: {passcode: 66788016, konami: 4835}
  stats: {kind: spell, types: [Normal]}

- name: Smashing Ground
  ids: {passcode: 97169186, konami: 5905}
  stats: {kind: spell, types: [Normal]}

- name: Heavy Storm
  ids: {passcode: 19613556, konami: 4891}
  stats: {kind: spell, types: [Normal]}

- name: Harpie's Feather Duster
  ids: {passcode: 18144506, konami: 4678}
  stats: {kind: spell, types: [Normal]}

- name: Giant Trunade
  ids: {passcode: 42703248, konami: 4910}
  stats: {kind: spell, types: [Normal]}

- name: Nobleman of Crossout
  ids: {passcode: 71044499, konami: 4963}
  stats: {kind: spell, types: [Normal]}

- name: Monster Reborn
  ids: {passcode: 83764718, konami: 4842}
  stats: {kind: spell, types: [Normal]}

- name: Change of Heart
  ids: {passcode: 4031928, konami: 4860}
  stats: {kind: spell, types: [Normal]}

- name: Brain Control
  ids: {passcode: 87910978, konami: 4803}
  stats: {kind: spell, types: [Normal]}

- name: Mind Control
  ids: {passcode: 37520316, konami: 4817}
  stats: {kind: spell, types: [Normal]}

- name: Creature Swap
  ids: {passcode: 31036355, konami: 5162}
  stats: {kind: spell, types: [Normal]}

- name: Soul Exchange
  ids: {passcode: 68005187, konami: 5099}
  stats: {kind: spell, types: [Normal]}

- name: Reinforcement of the Army
  ids: {passcode: 32807846, konami: 5328}
  stats: {kind: spell, types: [Normal]}

- name: Terraforming
  ids: {passcode: 73628505, konami: 5537}
  stats: {kind: spell, types: [Normal]}

- name: Foolish Burial
  ids: {passcode: 81439173, konami: 5236}
  stats: {kind: spell, types: [Normal]}

- name: Gold Sarcophagus
  ids: {passcode: 75500286, konami: 6161}
  stats: {kind: spell, types: [Normal]}

- name: Polymerization
  ids: {passcode: 24094653, konami: 4837}
  stats: {kind: spell, types: [Normal]}

- name: Swords of Revealing Light
  ids: {passcode: 72302403, konami: 4354}
  stats: {kind: spell, types: [Normal]}

- name: Ookazi
  ids: {passcode: 19523799, konami: 4352}
  stats: {kind: spell, types: [Normal]}

- name: Dian Keto the Cure Master
  ids: {passcode: 84257639, konami: 4348}
  stats: {kind: spell, types: [Normal]}

- name: Dark Ruler No More
  ids: {passcode: 54693926, konami: 14742}
  stats: {kind: spell, types: [Normal]}

- name: Triple Tactics Talent
  ids: {passcode: 25311006, konami: 15296}
  stats: {kind: spell, types: [Normal]}

- name: Triple Tactics Thrust
  ids: {passcode: 35269904, konami: 18214}
  stats: {kind: spell, types: [Normal]}

- name: Pot of Prosperity
  ids: {passcode: 84211599, konami: 15756}
  stats: {kind: spell, types: [Normal]}

- name: Pot of Extravagance
  ids: {passcode: 49238328, konami: 14144}
  stats: {kind: spell, types: [Normal]}

- name: Branded Fusion
  ids: {passcode: 44362883, konami: 17066}
  stats: {kind: spell, types: [Normal]}

- name: Instant Fusion
  ids: {passcode: 1845204, konami: 6901}
  stats: {kind: spell, types: [Normal]}

- name: Tremendous Fire
  ids: {passcode: 46918794, konami: 4353}
  stats: {kind: spell, types: [Normal]}
