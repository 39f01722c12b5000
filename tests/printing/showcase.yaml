title: An illegal chain
players:
  A: {name: Zoë Łukasiewicz, hand: [Heavy Storm, Kuriboh], monsters: [{card: Sangan, position: set}], spells: [Mystical Space Typhoon]}
  B: {name: Дмитрий Παπαδόπουλος, monsters: [Gemini Elf], hand: [Dark Hole], spells: [Magic Jammer, Mirror Force]}
play:
  - {by: A, activate: Heavy Storm}
  - {by: B, chain: Magic Jammer, cost: [Dark Hole]}
  - {by: A, chain: Mystical Space Typhoon, target: Mirror Force}
---
title: Ten links
players:
  A:
    hand: [Heavy Storm]
    monsters: [Dark Magician]
    spells: [Jar of Greed, Waboku, Seven Tools of the Bandit, Solemn Judgment]
  B:
    monsters: [Gemini Elf]
    hand: [Kuriboh]
    spells: [Threatening Roar, Book of Moon, Raigeki Break, Seven Tools of the Bandit, Solemn Judgment]
play:
  - {by: A, activate: Heavy Storm}
  - {by: B, chain: Threatening Roar}
  - {by: A, chain: Jar of Greed}
  - {by: B, chain: Book of Moon, target: Dark Magician}
  - {by: A, chain: Waboku}
  - {by: B, chain: Raigeki Break, cost: [Kuriboh], target: Dark Magician}
  - {by: A, chain: Seven Tools of the Bandit}
  - {by: B, chain: Seven Tools of the Bandit}
  - {by: A, chain: Solemn Judgment}
  - {by: B, chain: Solemn Judgment}
---
title: A full board
players:
  A:
    name: Արամ ნინო
    monsters:
      - Blue-Eyes White Dragon
      - {card: Breaker the Magical Warrior, counters: {Spell: 1}}
      - {card: "Number 39: Utopia", materials: [Gemini Elf, Sangan]}
      - {card: Man-Eater Bug, position: set}
      - {card: Gaia the Dragon Champion, position: defense}
      - {card: Link Spider, zone: extra-left}
    spells:
      - {card: Axe of Despair, equipped_to: Blue-Eyes White Dragon}
      - Mystical Space Typhoon
      - Torrential Tribute
      - Compulsory Evacuation Device
      - Bottomless Trap Hole
    field: [Umiiruka]
    hand: [Pot of Greed, Raigeki, Kuriboh]
    graveyard: [Dark Hole, Monster Reborn, Polymerization, Heavy Storm, Sangan, Jinzo, Cyber Dragon, Book of Moon]
    banished: [Mirror Force, {card: Waboku, position: set}]
  B:
    name: Şükrü O'Brien-Đorđević
    lp: 3400
    monsters: [Dark Magician, Summoned Skull, {card: Marshmallon, position: set}, Cyber Dragon, {card: Mystical Elf, position: defense}]
    spells: [Magic Cylinder, Threatening Roar, Seven Tools of the Bandit, Dust Tornado, Sakuretsu Armor]
    field: [Yami]
    hand: ["?", "?"]
    graveyard: [Gemini Elf, Gemini Elf, Pot of Greed]
play:
  - {by: A, activate: Mystical Space Typhoon, target: Threatening Roar}
  - {by: B, chain: Threatening Roar}
