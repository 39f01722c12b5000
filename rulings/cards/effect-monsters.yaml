# yaml-language-server: $schema=../cards.schema.json
- name: Exodia the Forbidden One
  ids: {passcode: 33396948, konami: 4027}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 3, atk: 1000, def: 1000}

- name: Sangan
  ids: {passcode: 26202165, konami: 4054}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 3, atk: 1000, def: 600}

- name: Witch of the Black Forest
  ids: {passcode: 78010363, konami: 4580}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 4, atk: 1100, def: 1200}

- name: Snowman Eater
  ids: {passcode: 91133740, konami: 8263}
  stats: {kind: monster, types: [Aqua, Effect], attribute: WATER, level: 3, atk: 0, def: 1900}

- name: Mystic Tomato
  ids: {passcode: 83011277, konami: 4930}
  stats: {kind: monster, types: [Plant, Effect], attribute: DARK, level: 4, atk: 1400, def: 1100}

- name: Giant Rat
  ids: {passcode: 97017120, konami: 4915}
  stats: {kind: monster, types: [Beast, Effect], attribute: EARTH, level: 4, atk: 1400, def: 1450}

- name: Shining Angel
  ids: {passcode: 95956346, konami: 4924}
  stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 4, atk: 1400, def: 800}

- name: Pyramid Turtle
  ids: {passcode: 77044671, konami: 5423}
  stats: {kind: monster, types: [Zombie, Effect], attribute: EARTH, level: 4, atk: 1200, def: 1400}

- name: Apprentice Magician
  ids: {passcode: 9156135, konami: 5650}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 2, atk: 400, def: 800}

- name: Nimble Momonga
  ids: {passcode: 22567609, konami: 4922}
  stats: {kind: monster, types: [Beast, Effect], attribute: EARTH, level: 2, atk: 1000, def: 100}

- name: Spirit Reaper
  ids: {passcode: 23205979, konami: 5526}
  stats: {kind: monster, types: [Zombie, Effect], attribute: DARK, level: 3, atk: 300, def: 200}

- name: Marshmallon
  ids: {passcode: 31305911, konami: 6000}
  stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 3, atk: 300, def: 500}

- name: Yomi Ship
  ids: {passcode: 51534754, konami: 5521}
  stats: {kind: monster, types: [Aqua, Effect], attribute: WATER, level: 3, atk: 800, def: 1400}

- name: Newdoria
  ids: {passcode: 4335645, konami: 5484}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1200, def: 800}

- name: Wall of Illusion
  ids: {passcode: 13945283, konami: 4880}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1000, def: 1850}

- name: D.D. Warrior Lady
  ids: {passcode: 7572887, konami: 5719}
  stats: {kind: monster, types: [Warrior, Effect], attribute: LIGHT, level: 4, atk: 1500, def: 1600}

- name: D.D. Assailant
  ids: {passcode: 70074904, konami: 5932}
  stats: {kind: monster, types: [Warrior, Effect], attribute: EARTH, level: 4, atk: 1700, def: 1600}

- name: Exiled Force
  ids: {passcode: 74131780, konami: 5323}
  stats: {kind: monster, types: [Warrior, Effect], attribute: EARTH, level: 4, atk: 1000, def: 1000}

- name: Breaker the Magical Warrior
  ids: {passcode: 71413901, konami: 5655}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 4, atk: 1600, def: 1000}

- name: Tribe-Infecting Virus
  ids: {passcode: 33184167, konami: 5660}
  stats: {kind: monster, types: [Aqua, Effect], attribute: WATER, level: 4, atk: 1600, def: 1000}

- name: Cannon Soldier
  ids: {passcode: 11384280, konami: 4518}
  stats: {kind: monster, types: [Machine, Effect], attribute: DARK, level: 4, atk: 1400, def: 1300}

- name: Don Zaloog
  ids: {passcode: 76922029, konami: 5426}
  stats: {kind: monster, types: [Warrior, Effect], attribute: DARK, level: 4, atk: 1400, def: 1500}

- name: Airknight Parshath
  ids: {passcode: 18036057, konami: 5023}
  stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 5, atk: 1900, def: 1400}

- name: Goblin Attack Force
  ids: {passcode: 78658564, konami: 5145}
  stats: {kind: monster, types: [Warrior, Effect], attribute: EARTH, level: 4, atk: 2300, def: 0}

- name: Injection Fairy Lily
  ids: {passcode: 79575620, konami: 5031}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: EARTH, level: 3, atk: 400, def: 1500}

- name: Jinzo
  ids: {passcode: 77585513, konami: 4758}
  stats: {kind: monster, types: [Machine, Effect], attribute: DARK, level: 6, atk: 2400, def: 1500}

- name: Vanity's Fiend
  ids: {passcode: 47084486, konami: 6881}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 6, atk: 2400, def: 1200}

- name: Fossil Dyna Pachycephalo
  ids: {passcode: 42009836, konami: 7405}
  stats: {kind: monster, types: [Rock, Effect], attribute: EARTH, level: 4, atk: 1200, def: 1300}

- name: Thunder King Rai-Oh
  ids: {passcode: 71564252, konami: 7397}
  stats: {kind: monster, types: [Thunder, Effect], attribute: LIGHT, level: 4, atk: 1900, def: 800}

- name: Banisher of the Radiance
  ids: {passcode: 94853057, konami: 6695}
  stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 3, atk: 1600, def: 0}

- name: Doomcaliber Knight
  ids: {passcode: 78700060, konami: 6001}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 4, atk: 1900, def: 1800}

- name: Kycoo the Ghost Destroyer
  ids: {passcode: 88240808, konami: 5248}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 4, atk: 1800, def: 700}

- name: Cyber Dragon
  ids: {passcode: 70095154, konami: 6390}
  stats: {kind: monster, types: [Machine, Effect], attribute: LIGHT, level: 5, atk: 2100, def: 1600}

- name: Chaos Sorcerer
  ids: {passcode: 9596126, konami: 5833}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 6, atk: 2300, def: 2000}

- name: Black Luster Soldier - Envoy of the Beginning
  ids: {passcode: 72989439, konami: 5835}
  stats: {kind: monster, types: [Warrior, Effect], attribute: LIGHT, level: 8, atk: 3000, def: 2500}

- name: Dark Armed Dragon
  ids: {passcode: 65192027, konami: 7421}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 7, atk: 2800, def: 1000}

- name: Caius the Shadow Monarch
  ids: {passcode: 9748752, konami: 7516}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 6, atk: 2400, def: 1000}

- name: Mobius the Frost Monarch
  ids: {passcode: 4929256, konami: 6114}
  stats: {kind: monster, types: [Aqua, Effect], attribute: WATER, level: 6, atk: 2400, def: 1000}

- name: Raiza the Storm Monarch
  ids: {passcode: 73125233, konami: 7117}
  stats: {kind: monster, types: [Winged Beast, Effect], attribute: WIND, level: 6, atk: 2400, def: 1000}

- name: Zaborg the Thunder Monarch
  ids: {passcode: 51945556, konami: 5965}
  stats: {kind: monster, types: [Thunder, Effect], attribute: LIGHT, level: 5, atk: 2400, def: 1000}

- name: Elemental HERO Stratos
  ids: {passcode: 40044918, konami: 6784}
  stats: {kind: monster, types: [Warrior, Effect], attribute: WIND, level: 4, atk: 1800, def: 300}

- name: Armageddon Knight
  ids: {passcode: 28985331, konami: 7423}
  stats: {kind: monster, types: [Warrior, Effect], attribute: DARK, level: 4, atk: 1400, def: 1200}

- name: Card Trooper
  ids: {passcode: 85087012, konami: 6939}
  stats: {kind: monster, types: [Machine, Effect], attribute: EARTH, level: 3, atk: 400, def: 400}

- name: Dandylion
  ids: {passcode: 15341821, konami: 6654}
  stats: {kind: monster, types: [Plant, Effect], attribute: EARTH, level: 3, atk: 300, def: 300}

- name: Peten the Dark Clown
  ids: {passcode: 52624755, konami: 6085}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 3, atk: 500, def: 1200}

- name: Pinch Hopper
  ids: {passcode: 26185991, konami: 4772}
  stats: {kind: monster, types: [Insect, Effect], attribute: EARTH, level: 4, atk: 1000, def: 1200}

- name: Archfiend of Gilfer
  ids: {passcode: 50287060, konami: 5091}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 6, atk: 2200, def: 2500}

- name: Lonefire Blossom
  ids: {passcode: 48686504, konami: 7568}
  stats: {kind: monster, types: [Plant, Effect], attribute: FIRE, level: 3, atk: 500, def: 1400}

- name: Debris Dragon
  ids: {passcode: 14943837, konami: 8005}
  stats: {kind: monster, types: [Dragon, Tuner, Effect], attribute: WIND, level: 4, atk: 1000, def: 2000}

- name: Junk Synchron
  ids: {passcode: 63977008, konami: 7687}
  stats: {kind: monster, types: [Warrior, Tuner, Effect], attribute: DARK, level: 3, atk: 1300, def: 500}

- name: Plaguespreader Zombie
  ids: {passcode: 33420078, konami: 7849}
  stats: {kind: monster, types: [Zombie, Tuner, Effect], attribute: DARK, level: 2, atk: 400, def: 200}

- name: Mezuki
  ids: {passcode: 92826944, konami: 7359}
  stats: {kind: monster, types: [Zombie, Effect], attribute: EARTH, level: 4, atk: 1700, def: 800}

- name: Necro Gardna
  ids: {passcode: 4906301, konami: 7178}
  stats: {kind: monster, types: [Warrior, Effect], attribute: DARK, level: 3, atk: 600, def: 1300}

- name: Tour Guide From the Underworld
  ids: {passcode: 10802915, konami: 9702}
  stats: {kind: monster, types: [Fiend, Effect], attribute: DARK, level: 3, atk: 1000, def: 600}

- name: Neo-Spacian Grand Mole
  ids: {passcode: 80344569, konami: 6770}
  stats: {kind: monster, types: [Rock, Effect], attribute: EARTH, level: 3, atk: 900, def: 300}

- name: Tsukuyomi
  ids: {passcode: 34853266, konami: 5780}
  stats: {kind: monster, types: [Spellcaster, Spirit, Effect], attribute: DARK, level: 4, atk: 1100, def: 1400}

- name: Blackwing - Gale the Whirlwind
  ids: {passcode: 2009101, konami: 8011}
  stats: {kind: monster, types: [Winged Beast, Tuner, Effect], attribute: DARK, level: 3, atk: 1300, def: 400}

- name: Lyla, Lightsworn Sorceress
  ids: {passcode: 22624373, konami: 7592}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: LIGHT, level: 4, atk: 1700, def: 200}

- name: Reborn Tengu
  ids: {passcode: 10028593, konami: 9699}
  stats: {kind: monster, types: [Beast-Warrior, Effect], attribute: WIND, level: 4, atk: 1700, def: 600}

- name: Goblin Zombie
  ids: {passcode: 63665875, konami: 5561}
  stats: {kind: monster, types: [Zombie, Effect], attribute: DARK, level: 4, atk: 1100, def: 1050}

- name: Denko Sekka
  ids: {passcode: 13974207, konami: 11373}
  stats: {kind: monster, types: [Thunder, Effect], attribute: LIGHT, level: 4, atk: 1700, def: 1000}

- name: Dinowrestler Pankratops
  ids: {passcode: 82385847, konami: 13896}
  stats: {kind: monster, types: [Dinosaur, Effect], attribute: EARTH, level: 7, atk: 2600, def: 0}

- name: Gameciel, the Sea Turtle Kaiju
  ids: {passcode: 55063751, konami: 12106}
  stats: {kind: monster, types: [Aqua, Effect], attribute: WATER, level: 8, atk: 2200, def: 3000}

- name: Kashtira Fenrir
  ids: {passcode: 32909498, konami: 17768}
  stats: {kind: monster, types: [Psychic, Effect], attribute: EARTH, level: 7, atk: 2400, def: 2400}

- name: Lava Golem
  ids: {passcode: 102380, konami: 5496}
  stats: {kind: monster, types: [Fiend, Effect], attribute: FIRE, level: 8, atk: 3000, def: 2500}

- name: Diabellstar the Black Witch
  ids: {passcode: 72270339, konami: 19148}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 7, atk: 2500, def: 2000}

- name: Fiendsmith Engraver
  ids: {passcode: 60764609, konami: 20196}
  stats: {kind: monster, types: [Fiend, Effect], attribute: LIGHT, level: 6, atk: 1800, def: 2400}

- name: Fallen of Albaz
  ids: {passcode: 68468459, konami: 15245}
  stats: {kind: monster, types: [Dragon, Effect], attribute: DARK, level: 4, atk: 1800, def: 0}

- name: Aluber the Jester of Despia
  ids: {passcode: 62962630, konami: 16195}
  stats: {kind: monster, types: [Fairy, Effect], attribute: DARK, level: 4, atk: 1800, def: 0}

- name: Aleister the Invoker
  ids: {passcode: 86120751, konami: 12843}
  stats: {kind: monster, types: [Spellcaster, Effect], attribute: DARK, level: 4, atk: 1000, def: 1800}

- name: Eldlich the Golden Lord
  ids: {passcode: 95440946, konami: 15123}
  stats: {kind: monster, types: [Zombie, Effect], attribute: LIGHT, level: 10, atk: 2500, def: 2800}

- name: Hayabusa Knight
  ids: {passcode: 21015833, konami: 5137}
  stats: {kind: monster, types: [Warrior, Effect], attribute: EARTH, level: 3, atk: 1000, def: 700}
