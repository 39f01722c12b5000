title: Magician of Faith
players:
  A: {monsters: [{card: Magician of Faith, position: set}], graveyard: [Pot of Greed, Jar of Greed]}
play:
  - {by: A, flip: Magician of Faith}
expect: {A: {hand: [Pot of Greed]}}
---
title: Mask of Darkness
players:
  A: {monsters: [{card: Mask of Darkness, position: set}], graveyard: [Pot of Greed, Jar of Greed]}
play:
  - {by: A, flip: Mask of Darkness}
expect: {A: {hand: [Jar of Greed]}}
---
title: Morphing Jar with an empty hand
players:
  A: {monsters: [{card: Morphing Jar, position: set}]}
  B: {hand: [Battle Ox]}
play:
  - {by: A, flip: Morphing Jar}
expect: {A: {hand: ['?', '?', '?', '?', '?']}, B: {hand: ['?', '?', '?', '?', '?'], graveyard: [Battle Ox]}}
---
title: Penguin Soldier
players:
  A: {monsters: [{card: Penguin Soldier, position: set}]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, flip: Penguin Soldier}
  - {by: A, trigger: Penguin Soldier, target: [Battle Ox, Penguin Soldier]}
expect: {A: {hand: [Penguin Soldier]}, B: {hand: [Battle Ox]}}
---
title: Old Vindictive Magician
players:
  A: {monsters: [{card: Old Vindictive Magician, position: set}]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, flip: Old Vindictive Magician}
expect: {B: {monsters: []}}
---
title: Man-Eater Bug must destroy itself
players:
  A: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {by: A, flip: Man-Eater Bug}
expect: {A: {graveyard: [Man-Eater Bug]}}
---
title: Ryko destroys and mills
players:
  A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, flip: 'Ryko, Lightsworn Hunter'}
  - {by: A, trigger: 'Ryko, Lightsworn Hunter', choose: [Jar of Greed]}
expect: {B: {spells: []}, A: {graveyard: ['?', '?', '?']}}
---
title: Ryko may only mill
players:
  A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, flip: 'Ryko, Lightsworn Hunter'}
  - {by: A, trigger: 'Ryko, Lightsworn Hunter', decline: true}
expect: {B: {spells: [Jar of Greed]}, A: {graveyard: ['?', '?', '?']}}
---
title: Gravekeeper's Spy
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Gravekeeper's Spy, position: set}], deck: [Gravekeeper's Spy, Feral Imp]}
play:
  - {by: A, attack: Battle Ox, target: Gravekeeper's Spy}
  - {by: B, trigger: Gravekeeper's Spy, position: defense}
expect:
  B: {monsters: [{card: Gravekeeper's Spy, position: defense}, {card: Gravekeeper's Spy, position: defense}]}
  A: {lp: 7700}
---
title: Snowman Eater
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Snowman Eater, position: set}]}
play:
  - {by: A, attack: Battle Ox, target: Snowman Eater}
  - {by: B, trigger: Snowman Eater, target: Battle Ox}
expect: {A: {monsters: [], lp: 7800}}
---
title: Mystic Tomato
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Mystic Tomato], deck: [Feral Imp, Silver Fang, Dark Magician]}
play:
  - {by: A, attack: Battle Ox, target: Mystic Tomato}
  - {by: B, trigger: Mystic Tomato}
expect: {B: {monsters: [{card: Feral Imp, position: attack}]}}
---
title: Giant Rat
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Giant Rat], deck: [Feral Imp, Silver Fang, Gemini Elf]}
play:
  - {by: A, attack: Battle Ox, target: Giant Rat}
  - {by: B, trigger: Giant Rat}
expect: {B: {monsters: [{card: Silver Fang, position: attack}]}}
---
title: Shining Angel
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Shining Angel], deck: [Feral Imp, Mystical Elf, Blue-Eyes White Dragon]}
play:
  - {by: A, attack: Battle Ox, target: Shining Angel}
  - {by: B, trigger: Shining Angel}
expect: {B: {monsters: [{card: Mystical Elf, position: attack}]}}
---
title: Pyramid Turtle
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Pyramid Turtle], deck: [Mezuki, Eldlich the Golden Lord]}
play:
  - {by: A, attack: Battle Ox, target: Pyramid Turtle}
  - {by: B, trigger: Pyramid Turtle, position: defense}
expect: {B: {monsters: [{card: Mezuki, position: defense}]}}
---
title: Apprentice Magician places a counter
players:
  A: {hand: [Apprentice Magician], monsters: [Breaker the Magical Warrior]}
play:
  - {by: A, summon: Apprentice Magician}
expect:
  A: {monsters: [Apprentice Magician, {card: Breaker the Magical Warrior, atk: 1900, counters: {Spell: 1}}]}
---
title: Nimble Momonga
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Nimble Momonga, position: defense}], deck: [Nimble Momonga, Nimble Momonga]}
play:
  - {by: A, attack: Battle Ox, target: Nimble Momonga}
  - {by: B, trigger: Nimble Momonga, choose: [Nimble Momonga, Nimble Momonga]}
expect: {B: {lp: 9000, monsters: [{card: Nimble Momonga, position: set}, {card: Nimble Momonga, position: set}]}}
---
title: Spirit Reaper survives battle and not targeting
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Rush Recklessly]}
  B: {monsters: [{card: Spirit Reaper, position: defense}]}
play:
  - {by: A, attack: Battle Ox, target: Spirit Reaper}
  - {phase: main2}
  - {by: A, activate: Rush Recklessly, target: Spirit Reaper}
expect: {B: {monsters: []}, chains: [[Rush Recklessly]]}
---
title: Spirit Reaper discards at random
turn: {phase: battle}
players:
  A: {monsters: [Spirit Reaper]}
  B: {hand: [Battle Ox, Feral Imp]}
play:
  - {by: A, attack: Spirit Reaper}
  - {by: A, trigger: Spirit Reaper, result: [Feral Imp]}
expect: {B: {graveyard: [Feral Imp], lp: 7700}}
---
title: A random discard must be told
turn: {phase: battle}
players:
  A: {monsters: [Spirit Reaper]}
  B: {hand: [Battle Ox, Feral Imp]}
play:
  - {by: A, attack: Spirit Reaper}
expect: {verdict: undecided, rule: choice.resolution}
---
title: Marshmallon burns when attacked face-down
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Gemini Elf]}
  B: {monsters: [{card: Marshmallon, position: set}]}
play:
  - {by: A, attack: Battle Ox, target: Marshmallon}
  - {by: A, attack: Gemini Elf, target: Marshmallon}
expect: {A: {lp: 7000}, B: {monsters: [Marshmallon]}}
---
title: Yomi Ship
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Yomi Ship, position: defense}]}
play:
  - {by: A, attack: Battle Ox, target: Yomi Ship}
expect: {A: {monsters: []}, B: {monsters: []}}
---
title: Newdoria
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {monsters: [{card: Newdoria, position: defense}]}
play:
  - {by: A, attack: Battle Ox, target: Newdoria}
  - {by: B, trigger: Newdoria, target: Feral Imp}
expect: {A: {monsters: [Battle Ox]}}
---
title: Wall of Illusion works even when destroyed
turn: {phase: battle}
players:
  A: {monsters: [Dark Magician]}
  B: {monsters: [{card: Wall of Illusion, position: set}]}
play:
  - {by: A, attack: Dark Magician, target: Wall of Illusion}
expect: {A: {hand: [Dark Magician]}, B: {graveyard: [Wall of Illusion]}}
---
title: D.D. Assailant
turn: {phase: battle}
players:
  A: {monsters: [Dark Magician]}
  B: {monsters: [D.D. Assailant]}
play:
  - {by: A, attack: Dark Magician, target: D.D. Assailant}
expect: {A: {banished: [Dark Magician]}, B: {banished: [D.D. Assailant], lp: 7200}}
---
title: Breaker spends its counter
players:
  A: {hand: [Breaker the Magical Warrior]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, summon: Breaker the Magical Warrior}
  - {by: A, activate: Breaker the Magical Warrior, target: Jar of Greed}
expect: {A: {monsters: [{card: Breaker the Magical Warrior, atk: 1600}]}, B: {spells: []}}
---
title: Tribe-Infecting Virus
players:
  A: {monsters: [Tribe-Infecting Virus, Feral Imp], hand: [Battle Ox]}
  B: {monsters: [Summoned Skull, Dark Magician, {card: Sangan, position: set}]}
play:
  - {by: A, activate: Tribe-Infecting Virus, declare: Fiend}
expect: {A: {monsters: [Tribe-Infecting Virus]}, B: {monsters: [Dark Magician, Sangan]}}
---
title: Don Zaloog discards
turn: {phase: battle}
players:
  A: {monsters: [Don Zaloog]}
  B: {hand: [Battle Ox, Feral Imp]}
play:
  - {by: A, attack: Don Zaloog}
  - {by: A, trigger: Don Zaloog, option: 1, result: [Battle Ox]}
expect: {B: {hand: [Feral Imp]}}
---
title: Don Zaloog mills
turn: {phase: battle}
players:
  A: {monsters: [Don Zaloog]}
  B: {deck: [Battle Ox, Feral Imp, Mystical Elf]}
play:
  - {by: A, attack: Don Zaloog}
  - {by: A, trigger: Don Zaloog, option: 2}
expect: {B: {deck: [Mystical Elf]}}
---
title: Goblin Attack Force stays down through its next turn
turn: {phase: battle}
players:
  A: {monsters: [Goblin Attack Force]}
play:
  - {by: A, attack: Goblin Attack Force}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, switch: Goblin Attack Force}
expect:
  verdict: illegal
  step: 4
  A: {monsters: [{card: Goblin Attack Force, position: defense}]}
  B: {lp: 5700}
  rule: effect.cannot
---
title: Goblin Attack Force gets up after that
turn: {phase: battle}
players:
  A: {monsters: [Goblin Attack Force]}
play:
  - {by: A, attack: Goblin Attack Force}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, switch: Goblin Attack Force}
expect: {A: {monsters: [{card: Goblin Attack Force, position: attack}]}}
---
title: Injection Fairy Lily
turn: {phase: battle}
players:
  A: {monsters: [Injection Fairy Lily]}
  B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {by: A, attack: Injection Fairy Lily, target: Blue-Eyes White Dragon}
  - {by: A, activate: Injection Fairy Lily, at: damage-calculation}
expect: {A: {lp: 6000, monsters: [{card: Injection Fairy Lily, atk: 400}]}, B: {lp: 7600}}
---
title: Jinzo bars Traps
turn: {phase: battle}
players:
  A: {monsters: [Jinzo]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, attack: Jinzo}
  - {by: B, activate: Mirror Force}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Vanity's Fiend bars Special Summons
players:
  A: {hand: [Cyber Dragon]}
  B: {monsters: [Vanity's Fiend]}
play:
  - {by: A, special: Cyber Dragon}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Vanity's Fiend cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Vanity's Fiend]}
play:
  - {by: A, activate: Monster Reborn, target: Vanity's Fiend}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: Fossil Dyna destroys, then bars
players:
  A: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}, Battle Ox], hand: [Monster Reborn]}
  B: {monsters: [Gaia the Dragon Champion]}
play:
  - {by: A, flip: Fossil Dyna Pachycephalo}
  - {by: A, activate: Monster Reborn, target: Gaia the Dragon Champion}
expect:
  verdict: illegal
  step: 2
  B: {graveyard: [Gaia the Dragon Champion]}
  A: {monsters: [Fossil Dyna Pachycephalo, Battle Ox]}
  rule: effect.cannot
---
title: Rai-Oh bars a search and not a draw
players:
  A: {hand: [Pot of Greed, Reinforcement of the Army], deck: [Battle Ox, Feral Imp, Celtic Guardian]}
  B: {monsters: [Thunder King Rai-Oh]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Reinforcement of the Army}
expect:
  verdict: illegal
  step: 2
  A: {hand: [Reinforcement of the Army, Battle Ox, Feral Imp]}
  rule: effect.cannot
---
title: Rai-Oh negates a Special Summon
players:
  A: {hand: [Cyber Dragon]}
  B: {monsters: [Thunder King Rai-Oh]}
play:
  - {by: A, special: Cyber Dragon}
  - {by: B, activate: Thunder King Rai-Oh, at: summon-attempt}
expect: {A: {graveyard: [Cyber Dragon]}, B: {graveyard: [Thunder King Rai-Oh]}}
---
title: Banisher of the Radiance
players:
  A: {hand: [Ookazi]}
  B: {monsters: [Banisher of the Radiance]}
play:
  - {by: A, activate: Ookazi}
expect: {A: {banished: [Ookazi]}}
---
title: Doomcaliber Knight must answer its own side
players:
  A: {monsters: [Doomcaliber Knight, Cannon Soldier, Battle Ox]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
expect: {chains: [[Cannon Soldier, Doomcaliber Knight]], A: {monsters: []}, B: {lp: 8000}}
---
title: Kycoo banishes
turn: {phase: battle}
players:
  A: {monsters: [Kycoo the Ghost Destroyer]}
  B: {graveyard: [Battle Ox, Feral Imp, Mystical Elf]}
play:
  - {by: A, attack: Kycoo the Ghost Destroyer}
  - {by: A, trigger: Kycoo the Ghost Destroyer, target: [Battle Ox, Feral Imp]}
expect: {B: {banished: [Battle Ox, Feral Imp]}}
---
title: Kycoo guards the Graveyards
players:
  A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Feral Imp]}
  B: {monsters: [Kycoo the Ghost Destroyer]}
play:
  - {by: A, special: Chaos Sorcerer, materials: [Mystical Elf, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Cyber Dragon needs an empty field
players:
  A: {hand: [Cyber Dragon], monsters: [Battle Ox]}
  B: {monsters: [Feral Imp]}
play:
  - {by: A, special: Cyber Dragon}
expect: {verdict: illegal, step: 1, rule: summon.special}
---
title: Chaos Sorcerer gives up its attack
players:
  A: {hand: [Chaos Sorcerer], graveyard: [Mystical Elf, Feral Imp]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, special: Chaos Sorcerer, materials: [Mystical Elf, Feral Imp]}
  - {by: A, activate: Chaos Sorcerer, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Chaos Sorcerer}
expect:
  verdict: illegal
  step: 4
  B: {banished: [Battle Ox]}
  A: {banished: [Mystical Elf, Feral Imp]}
  rule: effect.cannot
---
title: Chaos Sorcerer cannot banish after attacking
turn: {phase: battle}
players:
  A: {monsters: [Chaos Sorcerer]}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, attack: Chaos Sorcerer, target: Feral Imp}
  - {phase: main2}
  - {by: A, activate: Chaos Sorcerer, target: Battle Ox}
expect: {verdict: illegal, step: 3, rule: activation.condition}
---
title: Black Luster Soldier banishes
players:
  A: {hand: [Black Luster Soldier - Envoy of the Beginning], graveyard: [Mystical Elf, Feral Imp]}
  B: {monsters: [{card: Battle Ox, position: set}]}
play:
  - {by: A, special: Black Luster Soldier - Envoy of the Beginning, materials: [Mystical Elf, Feral Imp]}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
expect: {verdict: illegal, step: 4, B: {banished: [Battle Ox]}, rule: effect.cannot}
---
title: Dark Armed Dragon
players:
  A: {hand: [Dark Armed Dragon], graveyard: [Feral Imp, Dark Magician, Summoned Skull]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, special: Dark Armed Dragon}
  - {by: A, activate: Dark Armed Dragon, cost: [Feral Imp], target: Jar of Greed}
expect: {B: {spells: []}, A: {banished: [Feral Imp]}}
---
title: Dark Armed Dragon needs exactly three
players:
  A: {hand: [Dark Armed Dragon], graveyard: [Feral Imp, Dark Magician, Summoned Skull, Curse of Dragon]}
play:
  - {by: A, special: Dark Armed Dragon}
expect: {verdict: illegal, step: 1, rule: summon.special}
---
title: Caius burns for a DARK monster
players:
  A: {hand: [Caius the Shadow Monarch], monsters: [Battle Ox]}
  B: {monsters: [Feral Imp]}
play:
  - {by: A, summon: Caius the Shadow Monarch, tribute: [Battle Ox]}
  - {by: A, trigger: Caius the Shadow Monarch, target: Feral Imp}
expect: {B: {banished: [Feral Imp], lp: 7000}}
---
title: Caius on another card
players:
  A: {hand: [Caius the Shadow Monarch], monsters: [Battle Ox]}
  B: {monsters: [Mystical Elf]}
play:
  - {by: A, summon: Caius the Shadow Monarch, tribute: [Battle Ox]}
  - {by: A, trigger: Caius the Shadow Monarch, target: Mystical Elf}
expect: {B: {banished: [Mystical Elf], lp: 8000}}
---
title: Mobius
players:
  A: {hand: [Mobius the Frost Monarch], monsters: [Battle Ox]}
  B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {by: A, summon: Mobius the Frost Monarch, tribute: [Battle Ox]}
  - {by: A, trigger: Mobius the Frost Monarch, target: [Jar of Greed, Mirror Force]}
expect: {B: {spells: []}}
---
title: Raiza
players:
  A: {hand: [Raiza the Storm Monarch], monsters: [Battle Ox]}
  B: {monsters: [Feral Imp], deck: [Mystical Elf]}
play:
  - {by: A, summon: Raiza the Storm Monarch, tribute: [Battle Ox]}
  - {by: A, trigger: Raiza the Storm Monarch, target: Feral Imp}
  - {phase: next-turn}
expect: {B: {hand: [Feral Imp]}}
---
title: Zaborg must destroy itself
players:
  A: {hand: [Zaborg the Thunder Monarch], monsters: [Battle Ox]}
play:
  - {by: A, summon: Zaborg the Thunder Monarch, tribute: [Battle Ox]}
expect: {A: {monsters: []}}
---
title: Stratos searches
players:
  A: {hand: [Elemental HERO Stratos], deck: [Elemental HERO Stratos, Battle Ox]}
play:
  - {by: A, summon: Elemental HERO Stratos}
  - {by: A, trigger: Elemental HERO Stratos, option: 2}
expect: {A: {hand: [Elemental HERO Stratos]}}
---
title: Stratos destroys
players:
  A: {hand: [Elemental HERO Stratos], monsters: [Elemental HERO Absolute Zero]}
  B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {by: A, summon: Elemental HERO Stratos}
  - {by: A, trigger: Elemental HERO Stratos, option: 1, choose: [Jar of Greed]}
expect: {B: {spells: [Mirror Force]}}
---
title: Armageddon Knight on a Flip Summon
players:
  A: {monsters: [{card: Armageddon Knight, position: set}], deck: [Feral Imp, Battle Ox]}
play:
  - {by: A, flip: Armageddon Knight}
  - {by: A, trigger: Armageddon Knight}
expect: {A: {graveyard: [Feral Imp]}}
---
title: Card Trooper draws when destroyed
players:
  A: {monsters: [Card Trooper], hand: [Dark Hole]}
play:
  - {by: A, activate: Dark Hole}
expect: {A: {hand: ['?']}}
---
title: Fluff Tokens are no Tributes that turn
players:
  A: {hand: [Foolish Burial, Summoned Skull], deck: [Dandylion]}
play:
  - {by: A, activate: Foolish Burial}
  - {by: A, summon: Summoned Skull, tribute: [Fluff Token]}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Fluff Tokens are Tributes later
players:
  A: {hand: [Foolish Burial, Dark Magician], deck: [Dandylion, '?', '?']}
play:
  - {by: A, activate: Foolish Burial, choose: [Dandylion]}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, summon: Dark Magician, tribute: [Fluff Token, Fluff Token]}
expect: {A: {monsters: [Dark Magician]}}
---
title: Peten after a battle
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Peten the Dark Clown, position: defense}], deck: [Peten the Dark Clown]}
play:
  - {by: A, attack: Battle Ox, target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {B: {monsters: [Peten the Dark Clown], banished: [Peten the Dark Clown]}}
---
title: Archfiend of Gilfer equips itself
players:
  A: {hand: [Foolish Burial], deck: [Archfiend of Gilfer]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Foolish Burial}
  - {by: A, trigger: Archfiend of Gilfer, target: Battle Ox}
expect: {B: {monsters: [{card: Battle Ox, atk: 1200}]}, A: {spells: [Archfiend of Gilfer]}}
---
title: Lonefire Blossom
players:
  A: {monsters: [Lonefire Blossom], deck: [Mystic Tomato]}
play:
  - {by: A, activate: Lonefire Blossom, cost: [Lonefire Blossom]}
expect: {A: {monsters: [Mystic Tomato]}}
---
title: Debris Dragon Summons for a Dragon
players:
  A: {hand: [Debris Dragon], graveyard: [Card Trooper], extra: [Black Rose Dragon]}
play:
  - {by: A, summon: Debris Dragon}
  - {by: A, trigger: Debris Dragon, target: Card Trooper}
  - {by: A, special: Black Rose Dragon, materials: [Debris Dragon, Card Trooper]}
expect: {A: {monsters: [Black Rose Dragon]}}
---
title: Debris Dragon refuses Level 4 partners
players:
  A: {monsters: [Debris Dragon, Battle Ox], extra: [Stardust Dragon]}
play:
  - {by: A, special: Stardust Dragon, materials: [Debris Dragon, Battle Ox]}
expect: {verdict: illegal, step: 1, rule: summon.synchro}
---
title: Debris Dragon refuses other Types
players:
  A: {monsters: [Debris Dragon, Thousand-Eyes Idol], extra: [Magical Android]}
play:
  - {by: A, special: Magical Android, materials: [Debris Dragon, Thousand-Eyes Idol]}
expect: {verdict: illegal, step: 1}
---
title: Junk Synchron revives, negated
players:
  A: {hand: [Junk Synchron], graveyard: [Ojama Yellow]}
play:
  - {by: A, summon: Junk Synchron}
  - {by: A, trigger: Junk Synchron, target: Ojama Yellow}
expect: {A: {monsters: [Junk Synchron, {card: Ojama Yellow, position: defense}]}}
---
title: Plaguespreader Zombie is banished afterwards
players:
  A: {graveyard: [Plaguespreader Zombie], hand: [Battle Ox, Dark Hole], deck: [Feral Imp]}
play:
  - {by: A, activate: Plaguespreader Zombie, cost: [Battle Ox]}
  - {by: A, activate: Dark Hole}
expect: {A: {banished: [Plaguespreader Zombie], deck: [Battle Ox, Feral Imp]}}
---
title: Mezuki
players:
  A: {graveyard: [Mezuki, Pyramid Turtle]}
play:
  - {by: A, activate: Mezuki, target: Pyramid Turtle}
expect: {A: {monsters: [Pyramid Turtle], banished: [Mezuki]}}
---
title: Necro Gardna negates one attack
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {graveyard: [Necro Gardna]}
play:
  - {by: B, activate: Necro Gardna}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
  - {by: A, attack: Feral Imp}
expect: {B: {lp: 6700}}
---
title: Necro Gardna after the declaration
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {graveyard: [Necro Gardna]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Necro Gardna}
expect: {B: {lp: 8000}}
---
title: Tour Guide's monster is no Synchro Material
players:
  A:
    hand: [Tour Guide From the Underworld]
    monsters: [Plaguespreader Zombie]
    deck: [Sangan]
    extra: [Ally of Justice Catastor]
play:
  - {by: A, summon: Tour Guide From the Underworld}
  - {by: A, trigger: Tour Guide From the Underworld}
  - {by: A, special: Ally of Justice Catastor, materials: [Plaguespreader Zombie, Sangan]}
expect:
  verdict: illegal
  step: 3
  A: {monsters: [Plaguespreader Zombie, Tour Guide From the Underworld, Sangan]}
  rule: effect.cannot
---
title: Grand Mole returns a face-down monster unflipped
turn: {phase: battle}
players:
  A: {monsters: [Neo-Spacian Grand Mole]}
  B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {by: A, attack: Neo-Spacian Grand Mole, target: Man-Eater Bug}
  - {by: A, trigger: Neo-Spacian Grand Mole}
expect: {A: {hand: [Neo-Spacian Grand Mole]}, B: {hand: [Man-Eater Bug]}, chains: [[Neo-Spacian Grand Mole]]}
---
title: Tsukuyomi flips and goes home
players:
  A: {hand: [Tsukuyomi]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, summon: Tsukuyomi}
  - {by: A, trigger: Tsukuyomi, target: Battle Ox}
  - {phase: next-turn}
expect: {A: {hand: [Tsukuyomi]}, B: {monsters: [{card: Battle Ox, position: set}]}}
---
title: Tsukuyomi stays if it turned itself down
players:
  A: {hand: [Tsukuyomi]}
play:
  - {by: A, summon: Tsukuyomi}
  - {phase: next-turn}
expect: {A: {monsters: [{card: Tsukuyomi, position: set}]}}
---
title: Gale needs another Blackwing
players:
  A:
    hand: [{card: Blackwing - Gale the Whirlwind, id: first}]
    monsters: [{card: Blackwing - Gale the Whirlwind, id: second}]
play:
  - {by: A, special: first}
expect: {verdict: illegal, step: 1, rule: summon.special}
---
title: Gale joins another Blackwing
cards:
  - {name: Blackwing Fledgling, stats: {kind: monster, types: [Winged Beast, Normal], attribute: DARK, level: 2, atk: 100, def: 100}, effects: []}
players:
  A: {hand: [Blackwing - Gale the Whirlwind], monsters: [Blackwing Fledgling]}
play:
  - {by: A, special: Blackwing - Gale the Whirlwind}
expect: {A: {hand: []}}
---
title: Lyla destroys and stays down
players:
  A: {monsters: ['Lyla, Lightsworn Sorceress']}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: 'Lyla, Lightsworn Sorceress', target: Jar of Greed}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, switch: 'Lyla, Lightsworn Sorceress'}
expect:
  verdict: illegal
  step: 4
  B: {spells: []}
  A: {graveyard: ['?', '?', '?'], monsters: [{card: 'Lyla, Lightsworn Sorceress', position: defense}]}
  rule: effect.cannot
---
title: Goblin Zombie mills and searches
turn: {phase: battle}
players:
  A: {monsters: [Goblin Zombie], hand: [Dark Hole], deck: [Mezuki, Pyramid Turtle]}
  B: {deck: [Battle Ox, Feral Imp]}
play:
  - {by: A, attack: Goblin Zombie}
  - {phase: main2}
  - {by: A, activate: Dark Hole}
expect: {B: {graveyard: [Battle Ox]}, A: {hand: [Mezuki]}}
---
title: Denko Sekka holds Set cards
turn: {phase: battle}
players:
  A: {monsters: [Denko Sekka]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, attack: Denko Sekka}
  - {by: B, activate: Mirror Force}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Denko Sekka stops Setting
players:
  A: {monsters: [Denko Sekka], hand: [Jar of Greed]}
play:
  - {by: A, set: Jar of Greed}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Denko Sekka with a Set card of its own
turn: {phase: battle}
players:
  A: {monsters: [Denko Sekka], spells: [Jar of Greed]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, attack: Denko Sekka}
  - {by: B, activate: Mirror Force}
expect: {A: {monsters: []}}
---
title: Pankratops
players:
  A: {hand: [Dinowrestler Pankratops]}
  B: {monsters: [Battle Ox], spells: [Jar of Greed]}
play:
  - {by: A, special: Dinowrestler Pankratops}
  - {by: A, activate: Dinowrestler Pankratops, cost: [Dinowrestler Pankratops], target: Jar of Greed}
expect: {B: {spells: []}, A: {monsters: []}}
---
title: Gameciel Tributes the opponent's monster
players:
  A:
    hand: [{card: 'Gameciel, the Sea Turtle Kaiju', id: first}, {card: 'Gameciel, the Sea Turtle Kaiju', id: second}]
  B: {monsters: [Red-Eyes Dark Dragoon]}
play:
  - {by: A, special: first, materials: [Red-Eyes Dark Dragoon]}
  - {by: A, special: second}
expect:
  A: {monsters: ['Gameciel, the Sea Turtle Kaiju']}
  B: {monsters: [{card: 'Gameciel, the Sea Turtle Kaiju', position: attack}], graveyard: [Red-Eyes Dark Dragoon]}
---
title: Gameciel spends Kaiju Counters
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: ['Gameciel, the Sea Turtle Kaiju', {card: Battle Ox, counters: {Kaiju: 2}}]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: 'Gameciel, the Sea Turtle Kaiju'}
expect:
  A: {banished: [Pot of Greed]}
  B: {monsters: ['Gameciel, the Sea Turtle Kaiju', {card: Battle Ox, counters: {}}]}
---
title: Fenrir Summons itself, searches and banishes
players:
  A: {hand: [Kashtira Fenrir], deck: [Kashtira Fenrir]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, special: Kashtira Fenrir}
  - {by: A, activate: Kashtira Fenrir, from: monsters}
  - {phase: battle}
  - {by: A, attack: Kashtira Fenrir, target: Battle Ox}
  - {by: A, trigger: Kashtira Fenrir, target: Battle Ox}
expect: {A: {hand: [Kashtira Fenrir]}, B: {banished: [Battle Ox], lp: 8000}}
---
title: Fenrir answers a monster effect in a new chain
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {monsters: [Kashtira Fenrir]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, trigger: Kashtira Fenrir, target: Cannon Soldier}
expect: {chains: [[Cannon Soldier], [Kashtira Fenrir]], A: {banished: [Cannon Soldier]}}
---
title: Lava Golem burns its controller
players:
  A: {hand: [Lava Golem]}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, special: Lava Golem, materials: [Battle Ox, Feral Imp]}
  - {phase: next-turn}
expect: {B: {monsters: [Lava Golem], lp: 7000}}
---
title: Lava Golem costs the Normal Summon
players:
  A: {hand: [Lava Golem, Mystical Elf]}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, special: Lava Golem, materials: [Battle Ox, Feral Imp]}
  - {by: A, set: Mystical Elf}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Diabellstar Sets a card
cards:
  - {name: Sinful Spoils of Practice, stats: {kind: spell, types: [Normal]}, effects: []}
players:
  A: {hand: [Diabellstar the Black Witch, Battle Ox], deck: [Sinful Spoils of Practice]}
play:
  - {by: A, special: Diabellstar the Black Witch, materials: [Battle Ox]}
  - {by: A, trigger: Diabellstar the Black Witch}
expect: {A: {graveyard: [Battle Ox], spells: [{card: Sinful Spoils of Practice, position: set}]}}
---
title: Diabellstar returns in the opponent's turn
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Diabellstar the Black Witch], hand: [Battle Ox]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, trigger: Diabellstar the Black Witch, choose: [Battle Ox]}
expect: {B: {monsters: [Diabellstar the Black Witch], graveyard: [Battle Ox]}}
---
title: Engraver searches
cards:
  - {name: Fiendsmith Blade, stats: {kind: spell, types: [Equip]}, effects: []}
players:
  A: {hand: [Fiendsmith Engraver], deck: [Fiendsmith Blade]}
play:
  - {by: A, activate: Fiendsmith Engraver, effect: 1}
expect: {A: {hand: [Fiendsmith Blade], graveyard: [Fiendsmith Engraver]}}
---
title: Engraver sends an Equip Card and a monster
cards:
  - {name: Fiendsmith Blade, stats: {kind: spell, types: [Equip]}, effects: []}
players:
  A:
    monsters: [Fiendsmith Engraver]
    spells: [{card: Fiendsmith Blade, equipped_to: Fiendsmith Engraver, position: face-up}]
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Fiendsmith Engraver, target: [Fiendsmith Blade, Battle Ox]}
expect: {B: {graveyard: [Battle Ox]}, A: {spells: []}}
---
title: Engraver revives itself
players:
  A:
    graveyard: [{card: Fiendsmith Engraver, id: first}, {card: Fiendsmith Engraver, id: second}]
    deck: []
play:
  - {by: A, activate: first, cost: [second]}
expect: {A: {monsters: [Fiendsmith Engraver], deck: [Fiendsmith Engraver]}}
---
title: Fallen of Albaz fuses with the opponent's monster
players:
  A: {hand: [Fallen of Albaz, Battle Ox], extra: [Mirrorjade the Iceblade Dragon]}
  B: {monsters: [Gem-Knight Pearl]}
play:
  - {by: A, summon: Fallen of Albaz}
  - {by: A, trigger: Fallen of Albaz}
expect: {A: {monsters: [Mirrorjade the Iceblade Dragon]}, B: {graveyard: [Gem-Knight Pearl]}}
---
title: Aluber searches
players:
  A: {hand: [Aluber the Jester of Despia], deck: [Branded Fusion, Pot of Greed]}
play:
  - {by: A, summon: Aluber the Jester of Despia}
  - {by: A, trigger: Aluber the Jester of Despia}
expect: {A: {hand: [Branded Fusion]}}
---
title: Aluber returns for a fallen Fusion Monster
players:
  A: {hand: [Raigeki], monsters: [Jinzo], spells: [Jar of Greed]}
  B: {monsters: [Gaia the Dragon Champion], graveyard: [Aluber the Jester of Despia]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, trigger: Aluber the Jester of Despia, target: Jinzo}
  - {by: A, activate: Jar of Greed}
expect: {B: {monsters: [Aluber the Jester of Despia]}, A: {hand: ['?']}}
---
title: Aleister boosts in the Damage Step
turn: {phase: battle}
players:
  A: {monsters: [Gaia the Dragon Champion], hand: [Aleister the Invoker]}
  B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {by: A, attack: Gaia the Dragon Champion, target: Blue-Eyes White Dragon}
  - {by: A, activate: Aleister the Invoker, target: Gaia the Dragon Champion, at: before-damage-calculation}
expect: {B: {lp: 7400}, A: {monsters: [{card: Gaia the Dragon Champion, atk: 3600, def: 3100}]}}
---
title: Aleister searches
cards:
  - {name: Invocation, stats: {kind: spell, types: [Normal]}, effects: []}
players:
  A: {hand: [Aleister the Invoker], deck: [Invocation]}
play:
  - {by: A, summon: Aleister the Invoker}
  - {by: A, trigger: Aleister the Invoker}
expect: {A: {hand: [Invocation]}}
---
title: Eldlich sends from the hand
players:
  A: {hand: [Eldlich the Golden Lord, Pot of Greed]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Eldlich the Golden Lord, cost: [Eldlich the Golden Lord, Pot of Greed], target: Battle Ox}
expect: {B: {graveyard: [Battle Ox]}, A: {graveyard: [Eldlich the Golden Lord, Pot of Greed]}}
---
title: Eldlich returns stronger through the opponent's turn
players:
  A: {graveyard: [Eldlich the Golden Lord], spells: [Jar of Greed]}
  B: {hand: [Dark Hole]}
play:
  - {by: A, activate: Eldlich the Golden Lord, cost: [Jar of Greed]}
  - {phase: next-turn}
  - {by: B, activate: Dark Hole}
expect: {A: {monsters: [{card: Eldlich the Golden Lord, atk: 3500, def: 3800}]}}
---
title: Eldlich's boost ends
players:
  A: {graveyard: [Eldlich the Golden Lord], spells: [Jar of Greed]}
play:
  - {by: A, activate: Eldlich the Golden Lord, cost: [Jar of Greed]}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {monsters: [{card: Eldlich the Golden Lord, atk: 2500}]}}
---
title: Doomcaliber Knight cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Doomcaliber Knight]}
play:
  - {by: A, activate: Monster Reborn, target: Doomcaliber Knight}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: Tsukuyomi cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Tsukuyomi]}
play:
  - {by: A, activate: Monster Reborn, target: Tsukuyomi}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: Denko Sekka cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Denko Sekka]}
play:
  - {by: A, activate: Monster Reborn, target: Denko Sekka}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: Dark Armed Dragon cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Dark Armed Dragon]}
play:
  - {by: A, activate: Monster Reborn, target: Dark Armed Dragon}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: Chaos Sorcerer can be revived once properly Summoned
players:
  A: {hand: [Monster Reborn], graveyard: [Chaos Sorcerer]}
play:
  - {by: A, activate: Monster Reborn, target: Chaos Sorcerer}
expect: {A: {monsters: [Chaos Sorcerer]}}
---
title: A discarded Chaos Sorcerer cannot
players:
  A: {hand: [Monster Reborn, Lightning Vortex, Chaos Sorcerer]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Lightning Vortex, cost: [Chaos Sorcerer]}
  - {by: A, activate: Monster Reborn, target: Chaos Sorcerer}
expect: {verdict: illegal, step: 2, rule: summon.proper}
---
title: Chaos Sorcerer cannot be Normal Summoned
players:
  A: {hand: [Chaos Sorcerer], monsters: [Battle Ox]}
play:
  - {by: A, summon: Chaos Sorcerer, tribute: [Battle Ox]}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: Black Luster Soldier cannot be Normal Summoned
players:
  A: {hand: [Black Luster Soldier - Envoy of the Beginning], monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, summon: Black Luster Soldier - Envoy of the Beginning, tribute: [Battle Ox, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: Dark Armed Dragon cannot be Set
players:
  A: {hand: [Dark Armed Dragon], monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, set: Dark Armed Dragon, tribute: [Battle Ox, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: Lava Golem cannot be Normal Summoned
players:
  A: {hand: [Lava Golem], monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, summon: Lava Golem, tribute: [Battle Ox, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: Lava Golem after a Normal Summon
players:
  A: {hand: [Lava Golem], earlier: {normal_summon: true}}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, special: Lava Golem, materials: [Battle Ox, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: A player controls one Kaiju
players:
  A:
    hand: [Monster Reborn]
    monsters: [{card: 'Gameciel, the Sea Turtle Kaiju', id: first}]
    graveyard: [{card: 'Gameciel, the Sea Turtle Kaiju', id: second}]
play:
  - {by: A, activate: Monster Reborn, target: second}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Black Luster Soldier has one effect a turn
turn: {phase: battle}
players:
  A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Battle Ox}
  - {by: A, trigger: Black Luster Soldier - Envoy of the Beginning}
  - {phase: main2}
  - {by: A, activate: Black Luster Soldier - Envoy of the Beginning, target: Feral Imp}
expect: {verdict: illegal, step: 4, rule: once.per-copy}
---
title: Black Luster Soldier's second attack must come next
turn: {phase: battle}
players:
  A: {monsters: [Black Luster Soldier - Envoy of the Beginning, Gemini Elf]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Battle Ox}
  - {by: A, trigger: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Gemini Elf}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
expect: {verdict: illegal, step: 4, rule: battle.once}
---
title: Black Luster Soldier's trigger and a floater's
turn: {phase: battle}
players:
  A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
  B: {monsters: [Sangan], deck: [Feral Imp]}
play:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Sangan}
  - {by: A, trigger: Black Luster Soldier - Envoy of the Beginning}
expect:
  chains: [[Sangan, Black Luster Soldier - Envoy of the Beginning]]
  under: {goat: {chains: [[Black Luster Soldier - Envoy of the Beginning], [Sangan]]}}
---
title: Apprentice Magician's trigger and a battle damage trigger
turn: {phase: battle}
players:
  A: {monsters: [Airknight Parshath]}
  B: {monsters: [{card: Apprentice Magician, position: defense}], deck: [Magician of Faith]}
play:
  - {by: A, attack: Airknight Parshath, target: Apprentice Magician}
  - {by: B, trigger: Apprentice Magician}
expect:
  chains: [[Airknight Parshath], [Apprentice Magician]]
  under: {goat: {chains: [[Airknight Parshath, Apprentice Magician]]}}
---
title: Spirit Reaper outlives a negated targeting card
players:
  A: {hand: [Change of Heart]}
  B: {monsters: [Spirit Reaper], spells: [Solemn Judgment]}
play:
  - {by: A, activate: Change of Heart, target: Spirit Reaper}
  - {by: B, chain: Solemn Judgment}
expect: {B: {monsters: [Spirit Reaper]}}
---
title: Spirit Reaper under Skill Drain
players:
  A: {hand: [Rush Recklessly], spells: [{card: Skill Drain, position: face-up}]}
  B: {monsters: [Spirit Reaper]}
play:
  - {by: A, activate: Rush Recklessly, target: Spirit Reaper}
expect: {B: {monsters: [{card: Spirit Reaper, atk: 1000}]}}
---
title: Breaker's counter is not placed under Skill Drain
players:
  A: {hand: [Breaker the Magical Warrior]}
  B: {spells: [{card: Skill Drain, position: face-up}]}
play:
  - {by: A, summon: Breaker the Magical Warrior}
expect: {A: {monsters: [{card: Breaker the Magical Warrior, atk: 1600, counters: {}}]}}
---
title: Tour Guide's Sangan still searches from the Graveyard
players:
  A: {hand: [Tour Guide From the Underworld, Dark Hole], deck: [Sangan, Silver Fang]}
play:
  - {by: A, summon: Tour Guide From the Underworld}
  - {by: A, trigger: Tour Guide From the Underworld}
  - {by: A, activate: Dark Hole}
expect: {A: {hand: [Silver Fang]}}
---
title: Mystic Tomato under Macro Cosmos
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [{card: Macro Cosmos, position: face-up}]}
  B: {monsters: [Mystic Tomato], deck: [Feral Imp]}
play:
  - {by: A, attack: Battle Ox, target: Mystic Tomato}
  - {by: B, trigger: Mystic Tomato}
expect: {verdict: illegal, step: 2, rule: trigger.wait}
---
title: Yomi Ship attacking into a stronger monster
turn: {phase: battle}
players:
  A: {monsters: [Yomi Ship]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Yomi Ship, target: Battle Ox}
expect: {A: {monsters: [], lp: 7100}, B: {monsters: []}}
---
title: A stolen Sangan searches for its owner
players:
  A: {hand: [Change of Heart, Summoned Skull], deck: [Silver Fang]}
  B: {monsters: [Sangan], deck: [Feral Imp]}
play:
  - {by: A, activate: Change of Heart, target: Sangan}
  - {by: A, summon: Summoned Skull, tribute: [Sangan]}
expect: {B: {hand: [Feral Imp]}, A: {hand: []}}
---
title: A stolen Pinch Hopper was not its owner's to control
players:
  A: {hand: [Change of Heart, Dark Hole]}
  B: {monsters: [Pinch Hopper], hand: [Maxx "C"]}
play:
  - {by: A, activate: Change of Heart, target: Pinch Hopper}
  - {by: A, activate: Dark Hole}
  - {by: B, trigger: Pinch Hopper}
expect: {verdict: illegal, step: 3, rule: trigger.wait}
---
title: Dandylion with one free zone
players:
  A:
    hand: [Foolish Burial]
    deck: [Dandylion]
    monsters: [Battle Ox, Feral Imp, Mystical Elf, Gemini Elf]
play:
  - {by: A, activate: Foolish Burial}
expect: {A: {monsters: [Battle Ox, Feral Imp, Mystical Elf, Gemini Elf]}}
---
title: Lyla in Defense Position
players:
  A: {monsters: [{card: 'Lyla, Lightsworn Sorceress', position: defense}]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: 'Lyla, Lightsworn Sorceress', target: Jar of Greed}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: Lyla turned face-down destroys nothing
players:
  A: {monsters: ['Lyla, Lightsworn Sorceress']}
  B: {spells: [Jar of Greed, Book of Moon]}
play:
  - {by: A, activate: 'Lyla, Lightsworn Sorceress', target: Jar of Greed}
  - {by: B, chain: Book of Moon, target: 'Lyla, Lightsworn Sorceress'}
expect: {B: {spells: [Jar of Greed]}}
---
title: Goblin Attack Force whose attack was negated
turn: {phase: battle}
players:
  A: {monsters: [Goblin Attack Force]}
  B: {spells: [Magic Cylinder]}
play:
  - {by: A, attack: Goblin Attack Force}
  - {by: B, activate: Magic Cylinder}
  - {phase: main2}
expect: {A: {monsters: [{card: Goblin Attack Force, position: attack}]}}
---
title: Caius's target is face-down
players:
  A: {hand: [Caius the Shadow Monarch], monsters: [Battle Ox]}
  B: {monsters: [{card: Feral Imp, position: set}]}
play:
  - {by: A, summon: Caius the Shadow Monarch, tribute: [Battle Ox]}
  - {by: A, trigger: Caius the Shadow Monarch, target: Feral Imp}
expect: {B: {lp: 7000}}
---
title: Rai-Oh leaves Sangan with nothing
players:
  A: {hand: [Battle Ox], spells: [Raigeki Break], monsters: [Sangan], deck: [Feral Imp]}
  B: {monsters: [Thunder King Rai-Oh]}
play:
  - {by: A, activate: Raigeki Break, cost: [Battle Ox], target: Sangan, from: spells}
expect: {A: {deck: [Feral Imp]}}
---
title: Tsukuyomi flipped by an attack
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Tsukuyomi, position: set}]}
play:
  - {by: A, attack: Battle Ox, target: Tsukuyomi}
  - {by: B, trigger: Tsukuyomi, target: Battle Ox}
expect: {A: {monsters: [{card: Battle Ox, position: set}]}, B: {graveyard: [Tsukuyomi]}}
---
title: Fenrir's search is once a turn
players:
  A: {monsters: [Kashtira Fenrir], deck: [Kashtira Fenrir, Kashtira Fenrir]}
play:
  - {by: A, activate: Kashtira Fenrir}
  - {by: A, activate: Kashtira Fenrir, from: monsters}
expect: {verdict: illegal, step: 2, rule: once.per-name}
---
title: Aluber has one effect a turn
players:
  A: {hand: [Raigeki], monsters: [Jinzo]}
  B:
    monsters: [Gaia the Dragon Champion]
    graveyard: [Aluber the Jester of Despia]
    earlier: {used: [Aluber the Jester of Despia]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, trigger: Aluber the Jester of Despia, target: Jinzo}
expect: {verdict: illegal, step: 2, rule: once.per-name}
