title: Blue-Eyes Ultimate Dragon
players:
  A:
    hand: [Polymerization, Blue-Eyes White Dragon, Blue-Eyes White Dragon, Blue-Eyes White Dragon]
    extra: [Blue-Eyes Ultimate Dragon]
play:
  - {by: A, activate: Polymerization}
  - {phase: battle}
  - {by: A, attack: Blue-Eyes Ultimate Dragon}
expect: {B: {lp: 3500}}
---
title: Thousand-Eyes Restrict absorbs, and sheds in battle
players:
  A: {monsters: [Thousand-Eyes Restrict]}
  B: {monsters: [Battle Ox, Gemini Elf]}
play:
  - {by: A, activate: Thousand-Eyes Restrict, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Thousand-Eyes Restrict, target: Gemini Elf}
expect: {A: {monsters: [{card: Thousand-Eyes Restrict, atk: 0}], lp: 7800}, B: {graveyard: [Battle Ox]}}
---
title: Thousand-Eyes Restrict holds the others
turn: {phase: battle}
players:
  A: {monsters: [Thousand-Eyes Restrict, Battle Ox]}
play:
  - {by: A, attack: Battle Ox}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Thousand-Eyes Restrict holds one monster
players:
  A: {monsters: [Thousand-Eyes Restrict]}
  B: {monsters: [Battle Ox, Gemini Elf]}
play:
  - {by: A, activate: Thousand-Eyes Restrict, target: Battle Ox}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, activate: Thousand-Eyes Restrict, target: Gemini Elf}
expect: {verdict: illegal, step: 4, rule: activation.condition}
---
title: Dark Balter negates a Normal Spell
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [Dark Balter the Terrible]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Dark Balter the Terrible}
expect: {negated: [Pot of Greed], B: {lp: 7000}}
---
title: Dark Balter negates what it destroys
turn: {phase: battle}
players:
  A: {monsters: [Dark Balter the Terrible]}
  B: {monsters: [Sangan], deck: [Feral Imp]}
play:
  - {by: A, attack: Dark Balter the Terrible, target: Sangan}
expect: {B: {hand: []}, negated: [Sangan]}
---
title: Absolute Zero counts other WATER monsters
players:
  A: {hand: [Polymerization, Elemental HERO Stratos, Yomi Ship], extra: [Elemental HERO Absolute Zero]}
  B: {monsters: [Penguin Soldier]}
play:
  - {by: A, activate: Polymerization}
expect: {A: {monsters: [{card: Elemental HERO Absolute Zero, atk: 3000}]}}
---
title: N'tss Summons itself and a Level 4
players:
  A: {monsters: [Stardust Dragon, Gem-Knight Pearl], extra: [Elder Entity N'tss], hand: [Battle Ox]}
play:
  - {by: A, special: Elder Entity N'tss, materials: [Stardust Dragon, Gem-Knight Pearl]}
  - {by: A, activate: Elder Entity N'tss}
expect: {A: {monsters: [Elder Entity N'tss, Battle Ox]}}
---
title: Mirrorjade sends N'tss only if it could
players:
  A: {monsters: [Mirrorjade the Iceblade Dragon], extra: [Elder Entity N'tss]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Mirrorjade the Iceblade Dragon, cost: [Elder Entity N'tss]}
expect: {verdict: illegal, step: 1, rule: cost.payable}
---
title: N'tss destroys from the Graveyard
players:
  A: {monsters: [Elder Entity N'tss], hand: [Dark Hole]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Dark Hole}
  - {by: A, trigger: Elder Entity N'tss, target: Jar of Greed}
expect: {B: {spells: []}}
---
title: Winda allows one Special Summon
players:
  A: {hand: [Cyber Dragon, Monster Reborn, Raigeki], graveyard: [Battle Ox]}
  B: {monsters: [El Shaddoll Winda]}
play:
  - {by: A, activate: Raigeki}
  - {by: A, special: Cyber Dragon}
  - {by: A, activate: Monster Reborn, target: Battle Ox}
expect: {verdict: illegal, step: 3, B: {monsters: [El Shaddoll Winda]}, rule: effect.cannot}
---
title: Winda recovers a Shaddoll card
cards:
  - {name: Shaddoll Drill, stats: {kind: spell, types: [Normal]}, effects: []}
players:
  A: {monsters: [El Shaddoll Winda], hand: [Dark Hole], graveyard: [Shaddoll Drill]}
play:
  - {by: A, activate: Dark Hole}
  - {by: A, trigger: El Shaddoll Winda}
expect: {A: {hand: [Shaddoll Drill]}}
---
title: Mirrorjade rests for a turn
players:
  A:
    monsters: [Mirrorjade the Iceblade Dragon]
    extra: [Mirrorjade the Iceblade Dragon, Mirrorjade the Iceblade Dragon]
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Mirrorjade the Iceblade Dragon, choose: [Battle Ox], from: monsters}
  - {phase: next-turn}
  - {by: A, activate: Mirrorjade the Iceblade Dragon, choose: [Feral Imp], from: monsters}
expect: {verdict: illegal, step: 3, B: {banished: [Battle Ox]}, rule: activation.condition}
---
title: Mirrorjade's revenge in the End Phase
players:
  A: {hand: [Raigeki, Feral Imp], monsters: [Battle Ox]}
  B: {monsters: [Mirrorjade the Iceblade Dragon]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, trigger: Mirrorjade the Iceblade Dragon}
  - {by: A, summon: Feral Imp}
  - {phase: next-turn}
expect: {A: {monsters: []}}
---
title: Mechaba sends the same kind
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [Invoked Mechaba], hand: [Dian Keto the Cure Master, Battle Ox]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Invoked Mechaba}
expect: {A: {banished: [Pot of Greed]}, B: {graveyard: [Dian Keto the Cure Master]}}
---
title: Mechaba without that kind
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [Invoked Mechaba], hand: [Battle Ox]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Invoked Mechaba}
expect: {verdict: illegal, step: 2, rule: cost.payable}
---
title: Garura doubles damage and draws
turn: {phase: battle}
players:
  A: {monsters: ['Garura, Wings of Resonant Life'], hand: [Dark Hole]}
play:
  - {by: A, attack: 'Garura, Wings of Resonant Life'}
  - {phase: main2}
  - {by: A, activate: Dark Hole}
  - {by: A, trigger: 'Garura, Wings of Resonant Life'}
expect: {B: {lp: 5000}, A: {hand: ['?']}}
---
title: Mudragon shields the declared Attribute
players:
  A: {hand: [Change of Heart]}
  B: {monsters: [Mudragon of the Swamp, Battle Ox]}
play:
  - {by: B, activate: Mudragon of the Swamp, declare: EARTH}
  - {by: A, activate: Change of Heart, target: Battle Ox}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Dragoon destroys once for each Normal Monster
players:
  A: {hand: [Polymerization, Dark Magician, Red-Eyes Black Dragon], extra: [Red-Eyes Dark Dragoon]}
  B: {monsters: [Battle Ox, Feral Imp, Mystical Elf]}
play:
  - {by: A, activate: Polymerization}
  - {by: A, activate: Red-Eyes Dark Dragoon, choose: [Battle Ox]}
  - {by: A, activate: Red-Eyes Dark Dragoon, choose: [Feral Imp]}
  - {by: A, activate: Red-Eyes Dark Dragoon, choose: [Mystical Elf]}
expect: {verdict: illegal, step: 4, B: {lp: 5000}, rule: once.per-copy}
---
title: Dragoon negates and grows
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [Red-Eyes Dark Dragoon], hand: [Battle Ox]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Red-Eyes Dark Dragoon}
expect: {B: {monsters: [{card: Red-Eyes Dark Dragoon, atk: 4000}]}, negated: [Pot of Greed]}
---
title: Dragoon cannot be destroyed or targeted
players:
  A: {hand: [Dark Hole, Book of Moon], monsters: [Battle Ox]}
  B: {monsters: [Red-Eyes Dark Dragoon]}
play:
  - {by: A, activate: Dark Hole}
  - {by: A, activate: Book of Moon, target: Red-Eyes Dark Dragoon}
expect: {verdict: illegal, step: 2, B: {monsters: [Red-Eyes Dark Dragoon]}, rule: effect.cannot}
---
title: Link Spider Summons where it points
players:
  A: {monsters: [{card: Link Spider, zone: extra-left}], hand: [Battle Ox]}
play:
  - {by: A, activate: Link Spider}
expect: {A: {monsters: [Link Spider, Battle Ox]}}
---
title: Link Spider's zone is taken
players:
  A: {monsters: [{card: Link Spider, zone: extra-left}, {card: Feral Imp, zone: 2}], hand: [Battle Ox]}
play:
  - {by: A, activate: Link Spider}
expect: {verdict: illegal, step: 1, rule: zone.extra-monster}
---
title: Linkuriboh zeroes an attacker and returns
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Linkuriboh, Thousand-Eyes Idol]}
play:
  - {by: A, attack: Battle Ox, target: Thousand-Eyes Idol}
  - {by: B, trigger: Linkuriboh}
  - {by: B, activate: Linkuriboh, cost: [Thousand-Eyes Idol], at: open}
expect: {A: {monsters: [{card: Battle Ox, atk: 0}]}, B: {monsters: [Linkuriboh], lp: 8000}}
---
title: Phoenix draws when co-linked
players:
  A:
    monsters: [{card: Link Spider, zone: extra-left}, {card: Battle Ox, zone: 1}, {card: Feral Imp, zone: 3}]
    extra: [Knightmare Phoenix]
    hand: [Mystical Elf]
  B: {spells: [Jar of Greed]}
play:
  - {by: A, special: Knightmare Phoenix, materials: [Battle Ox, Feral Imp], zone: 2}
  - {by: A, trigger: Knightmare Phoenix, target: Jar of Greed}
expect: {B: {spells: []}, A: {hand: ['?']}}
---
title: Phoenix alone draws nothing
players:
  A: {monsters: [Battle Ox, Feral Imp], extra: [Knightmare Phoenix], hand: [Mystical Elf]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, special: Knightmare Phoenix, materials: [Battle Ox, Feral Imp]}
  - {by: A, trigger: Knightmare Phoenix, target: Jar of Greed}
expect: {B: {spells: []}, A: {hand: []}}
---
title: Phoenix needs different names
players:
  A: {monsters: [Battle Ox, Battle Ox], extra: [Knightmare Phoenix]}
play:
  - {by: A, special: Knightmare Phoenix, materials: [Battle Ox, Battle Ox]}
expect: {verdict: illegal, step: 1, rule: summon.link}
---
title: Unicorn shuffles a card away
players:
  A: {monsters: [Battle Ox, Feral Imp, Gemini Elf], extra: [Knightmare Unicorn], hand: [Mystical Elf]}
  B: {monsters: [Dark Magician], deck: []}
play:
  - {by: A, special: Knightmare Unicorn, materials: [Battle Ox, Feral Imp, Gemini Elf]}
  - {by: A, trigger: Knightmare Unicorn, target: Dark Magician}
expect: {B: {deck: [Dark Magician]}, A: {hand: []}}
---
title: Co-linked Knightmares draw more
turn: {player: B}
players:
  A: {monsters: [{card: Knightmare Phoenix, zone: 1}, {card: Knightmare Unicorn, zone: 2}]}
play:
  - {phase: next-turn}
expect: {A: {hand: ['?', '?']}}
---
title: Masquerena Link Summons in the opponent's turn, and protects
players:
  A: {hand: [Raigeki]}
  B: {monsters: ['I:P Masquerena', Battle Ox], extra: [Knightmare Unicorn]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: 'I:P Masquerena', choose: [Knightmare Unicorn, 'I:P Masquerena', Battle Ox]}
expect: {B: {monsters: [Knightmare Unicorn]}}
---
title: Little Knight banishes and bars direct attacks
players:
  A:
    monsters: [Stardust Dragon, {card: Sangan, position: defense}]
    extra: ['S:P Little Knight']
    deck: [Blue-Eyes White Dragon]
  B: {graveyard: [Battle Ox]}
play:
  - {by: A, special: 'S:P Little Knight', materials: [Stardust Dragon, Sangan]}
  - {by: A, trigger: 'S:P Little Knight', target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: 'S:P Little Knight'}
expect: {verdict: illegal, step: 4, B: {banished: [Battle Ox]}, rule: effect.cannot}
---
title: Little Knight steps out until the End Phase
players:
  A: {hand: [Raigeki], monsters: [Battle Ox]}
  B: {monsters: ['S:P Little Knight']}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: 'S:P Little Knight', target: ['S:P Little Knight', Battle Ox]}
  - {phase: next-turn}
expect: {A: {monsters: [Battle Ox]}, B: {monsters: ['S:P Little Knight']}}
---
title: Apollousa pays in ATK
players:
  A:
    monsters: [Battle Ox, Feral Imp, Gemini Elf, Mystical Elf]
    extra: ['Apollousa, Bow of the Goddess']
  B: {hand: [Maxx "C"]}
play:
  - {by: A, special: 'Apollousa, Bow of the Goddess', materials: [Battle Ox, Feral Imp, Gemini Elf, Mystical Elf]}
  - {by: B, activate: Maxx "C"}
  - {by: A, chain: 'Apollousa, Bow of the Goddess'}
expect: {A: {monsters: [{card: 'Apollousa, Bow of the Goddess', atk: 2400}]}, negated: [Maxx "C"]}
---
title: Borreload's effect cannot be answered
players:
  A: {monsters: [Borreload Dragon]}
  B: {monsters: [Battle Ox], spells: [Jar of Greed]}
play:
  - {by: A, activate: Borreload Dragon, target: Battle Ox}
  - {by: B, chain: Jar of Greed}
expect: {verdict: illegal, step: 2, rule: chain.build}
---
title: Borreload lowers ATK for good
players:
  A: {monsters: [Borreload Dragon]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Borreload Dragon, target: Battle Ox}
  - {phase: next-turn}
expect: {B: {monsters: [{card: Battle Ox, atk: 1200, def: 500}]}}
---
title: Borreload cannot be targeted by monsters
players:
  A: {monsters: [Exiled Force]}
  B: {monsters: [Borreload Dragon]}
play:
  - {by: A, activate: Exiled Force, target: Borreload Dragon}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Borreload keeps a monster through the turn
turn: {phase: battle}
players:
  A: {monsters: [{card: Borreload Dragon, zone: extra-left}]}
  B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {by: A, attack: Borreload Dragon, target: Blue-Eyes White Dragon}
  - {by: A, trigger: Borreload Dragon}
  - {phase: next-turn}
expect: {A: {monsters: [Borreload Dragon, Blue-Eyes White Dragon]}}
---
title: Borreload's monster goes in the next End Phase
turn: {phase: battle}
players:
  A: {monsters: [{card: Borreload Dragon, zone: extra-left}]}
  B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {by: A, attack: Borreload Dragon, target: Blue-Eyes White Dragon}
  - {by: A, trigger: Borreload Dragon}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {monsters: [Borreload Dragon]}, B: {graveyard: [Blue-Eyes White Dragon]}}
---
title: Accesscode grows, and spends each Attribute once
players:
  A: {monsters: [Knightmare Unicorn, Jinzo], extra: [Accesscode Talker], graveyard: ['I:P Masquerena']}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, special: Accesscode Talker, materials: [Knightmare Unicorn, Jinzo]}
  - {by: A, trigger: Accesscode Talker, target: Knightmare Unicorn}
  - {by: A, activate: Accesscode Talker, cost: [Knightmare Unicorn], choose: [Battle Ox]}
  - {by: A, activate: Accesscode Talker, cost: ['I:P Masquerena'], choose: [Feral Imp]}
expect:
  verdict: illegal
  step: 4
  A: {monsters: [{card: Accesscode Talker, atk: 5300}]}
  B: {monsters: [Feral Imp]}
  rule: cost.payable
---
title: Accesscode cannot be answered
players:
  A: {monsters: [Accesscode Talker], graveyard: ['I:P Masquerena']}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Accesscode Talker, cost: ['I:P Masquerena']}
  - {by: B, chain: Jar of Greed}
expect: {verdict: illegal, step: 2, rule: chain.build}
---
title: Underworld Goddess takes an opposing material and negates
players:
  A:
    monsters: [Knightmare Phoenix, Jinzo, Kycoo the Ghost Destroyer]
    extra: [Underworld Goddess of the Closed World]
  B: {monsters: [Red-Eyes Dark Dragoon, {card: Breaker the Magical Warrior, counters: {Spell: 1}}]}
play:
  - {by: A, special: Underworld Goddess of the Closed World, materials: [Knightmare Phoenix, Jinzo, Kycoo the Ghost Destroyer, Red-Eyes Dark Dragoon]}
  - {by: A, trigger: Underworld Goddess of the Closed World}
expect: {B: {monsters: [{card: Breaker the Magical Warrior, atk: 1600}], graveyard: [Red-Eyes Dark Dragoon]}}
---
title: Underworld Goddess ignores what does not target, and stops a revival
players:
  A: {hand: [Raigeki, Monster Reborn], graveyard: [Battle Ox]}
  B: {monsters: [Underworld Goddess of the Closed World]}
play:
  - {by: A, activate: Raigeki}
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: Underworld Goddess of the Closed World}
expect: {B: {monsters: [Underworld Goddess of the Closed World]}, negated: [Monster Reborn]}
---
title: Almiraj protects a monster
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Salamangreat Almiraj, Battle Ox]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Salamangreat Almiraj, target: Battle Ox}
expect: {B: {monsters: [Battle Ox]}}
---
title: Almiraj returns after a battle
turn: {phase: battle}
players:
  A: {monsters: [Gemini Elf]}
  B: {monsters: [Battle Ox], graveyard: [Salamangreat Almiraj]}
play:
  - {by: A, attack: Gemini Elf, target: Battle Ox}
  - {by: B, trigger: Salamangreat Almiraj}
expect: {B: {monsters: [Salamangreat Almiraj]}}
---
title: Stardust negates and returns
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Stardust Dragon]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Stardust Dragon}
  - {phase: end}
  - {by: B, trigger: Stardust Dragon}
expect: {B: {monsters: [Stardust Dragon]}, negated: [Raigeki]}
---
title: Stardust stays down if it was negated
players:
  A: {hand: [Raigeki], spells: [Solemn Strike]}
  B: {monsters: [Stardust Dragon]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Stardust Dragon}
  - {by: A, chain: Solemn Strike}
  - {phase: end}
  - {by: B, trigger: Stardust Dragon}
expect: {verdict: illegal, step: 5, rule: activation.condition}
---
title: Black Rose clears the field
players:
  A: {monsters: [Junk Synchron, Battle Ox], extra: [Black Rose Dragon]}
  B: {monsters: [Feral Imp], spells: [Jar of Greed]}
play:
  - {by: A, special: Black Rose Dragon, materials: [Junk Synchron, Battle Ox]}
  - {by: A, trigger: Black Rose Dragon}
expect: {A: {monsters: []}, B: {monsters: [], spells: []}}
---
title: Black Rose stands a monster up
players:
  A: {monsters: [Black Rose Dragon], graveyard: [Mystic Tomato]}
  B: {monsters: [{card: Battle Ox, position: set}]}
play:
  - {by: A, activate: Black Rose Dragon, target: Battle Ox}
expect: {B: {monsters: [{card: Battle Ox, position: attack, atk: 0}]}, A: {banished: [Mystic Tomato]}}
---
title: Goyo takes its victim
turn: {phase: battle}
players:
  A: {monsters: [Goyo Guardian]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Goyo Guardian, target: Battle Ox}
  - {by: A, trigger: Goyo Guardian}
expect: {A: {monsters: [Goyo Guardian, {card: Battle Ox, position: defense}]}}
---
title: Catastor destroys before damage
turn: {phase: battle}
players:
  A: {monsters: [Blue-Eyes White Dragon]}
  B: {monsters: [Ally of Justice Catastor]}
play:
  - {by: A, attack: Blue-Eyes White Dragon, target: Ally of Justice Catastor}
expect: {A: {monsters: []}, B: {lp: 8000}}
---
title: Catastor must fight a DARK monster
turn: {phase: battle}
players:
  A: {monsters: [Dark Magician]}
  B: {monsters: [Ally of Justice Catastor]}
play:
  - {by: A, attack: Dark Magician, target: Ally of Justice Catastor}
expect: {B: {monsters: [], lp: 7700}}
---
title: Colossal Fighter revives itself
turn: {phase: battle}
players:
  A: {monsters: [Blue-Eyes White Dragon]}
  B: {monsters: [Colossal Fighter], graveyard: [Celtic Guardian]}
play:
  - {by: A, attack: Blue-Eyes White Dragon, target: Colossal Fighter}
  - {by: B, trigger: Colossal Fighter, target: Colossal Fighter}
expect: {B: {lp: 7900, monsters: [{card: Colossal Fighter, atk: 2900}]}}
---
title: Scrap Dragon trades
players:
  A: {monsters: [Scrap Dragon], spells: [Jar of Greed]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Scrap Dragon, target: [Jar of Greed, Battle Ox]}
expect: {A: {spells: []}, B: {monsters: []}}
---
title: Scrap Dragon leaves a Scrap behind
cards:
  - {name: Scrap Dummy, stats: {kind: monster, types: [Machine, Normal], attribute: EARTH, level: 2, atk: 100, def: 100}, effects: []}
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Scrap Dragon], graveyard: [Scrap Dummy]}
play:
  - {by: A, activate: Raigeki}
expect: {B: {monsters: [Scrap Dummy]}}
---
title: Naturia Beast
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [Naturia Beast]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Naturia Beast}
expect: {negated: [Pot of Greed], B: {graveyard: ['?', '?']}}
---
title: Naturia Beast must stay face-up
players:
  A: {hand: [Pot of Greed], spells: [Book of Moon]}
  B: {monsters: [Naturia Beast]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Naturia Beast}
  - {by: A, chain: Book of Moon, target: Naturia Beast}
expect: {A: {hand: ['?', '?']}}
---
title: Crystal Wing negates and grows
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {monsters: [Crystal Wing Synchro Dragon]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Crystal Wing Synchro Dragon}
expect: {B: {monsters: [{card: Crystal Wing Synchro Dragon, atk: 4400}]}, A: {monsters: []}}
---
title: Crystal Wing beats a high Level
turn: {phase: battle}
players:
  A: {monsters: [Blue-Eyes Ultimate Dragon]}
  B: {monsters: [Crystal Wing Synchro Dragon]}
play:
  - {by: A, attack: Blue-Eyes Ultimate Dragon, target: Crystal Wing Synchro Dragon}
expect: {A: {lp: 5000}, B: {monsters: [{card: Crystal Wing Synchro Dragon, atk: 3000}]}}
---
title: Baronne destroys
players:
  A: {monsters: [Baronne de Fleur]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Baronne de Fleur, target: Jar of Greed}
expect: {B: {spells: []}}
---
title: Baronne negates once while face-up
players:
  A: {hand: [Pot of Greed], spells: [Jar of Greed]}
  B: {monsters: [Baronne de Fleur]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Baronne de Fleur}
  - {phase: next-turn}
  - {by: A, activate: Jar of Greed}
  - {by: B, chain: Baronne de Fleur}
expect: {verdict: illegal, step: 5, negated: [Pot of Greed], rule: once.per-copy}
---
title: Baronne swaps in the Standby Phase
turn: {phase: standby}
players:
  A: {monsters: [Baronne de Fleur], graveyard: [Dark Magician]}
play:
  - {by: A, trigger: Baronne de Fleur, target: Dark Magician}
expect: {A: {monsters: [Dark Magician], extra: [Baronne de Fleur]}}
---
title: Herald banishes what comes from the Deck
players:
  A: {hand: [Foolish Burial], deck: [Battle Ox]}
  B: {monsters: [Herald of the Arc Light]}
play:
  - {by: A, activate: Foolish Burial}
expect: {A: {banished: [Battle Ox]}}
---
title: Herald negates and searches
cards:
  - {name: Practice Rite, stats: {kind: spell, types: [Ritual]}, effects: [{kind: activation, do: [{summon: Ritual, using: {is: monster, in: [hand, field], of: you}, levels: at least}]}]}
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [Herald of the Arc Light], deck: [Practice Rite, Battle Ox]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Herald of the Arc Light}
  - {by: B, trigger: Herald of the Arc Light}
expect: {negated: [Pot of Greed], B: {hand: [Practice Rite]}}
---
title: Chaos Angel from DARK materials
players:
  A: {monsters: [Summoned Skull, Feral Imp], extra: [Chaos Angel]}
  B: {monsters: [Blue-Eyes Ultimate Dragon], spells: [Jar of Greed]}
play:
  - {by: A, special: Chaos Angel, materials: [Summoned Skull, Feral Imp]}
  - {by: A, trigger: Chaos Angel, target: Jar of Greed}
  - {phase: battle}
  - {by: A, attack: Chaos Angel, target: Blue-Eyes Ultimate Dragon}
expect: {A: {monsters: [Chaos Angel], lp: 7000}, B: {banished: [Jar of Greed]}}
---
title: Chaos Angel from LIGHT materials
players:
  A: {monsters: [PSY-Frame Driver, Mystical Elf], extra: [Chaos Angel]}
  B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {by: A, special: Chaos Angel, materials: [PSY-Frame Driver, Mystical Elf]}
  - {phase: battle}
  - {by: A, attack: Chaos Angel, target: Man-Eater Bug}
  - {by: B, trigger: Man-Eater Bug, target: Chaos Angel}
expect: {A: {monsters: [Chaos Angel]}}
---
title: Utopia negates, then falls with no material
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {monsters: [{card: 'Number 39: Utopia', materials: [Mystical Elf]}]}
play:
  - {by: A, attack: Battle Ox, target: 'Number 39: Utopia'}
  - {by: B, trigger: 'Number 39: Utopia'}
  - {by: A, attack: Feral Imp, target: 'Number 39: Utopia'}
expect: {B: {monsters: []}, A: {lp: 8000}}
---
title: Castel uses one effect a turn
players:
  A:
    monsters: [{card: 'Castel, the Skyblaster Musketeer', materials: [Battle Ox, Feral Imp, Gemini Elf]}]
  B: {monsters: [Dark Magician, Mystical Elf]}
play:
  - {by: A, activate: 'Castel, the Skyblaster Musketeer', effect: 1, cost: [Battle Ox], target: Dark Magician}
  - {by: A, activate: 'Castel, the Skyblaster Musketeer', effect: 2, cost: [Feral Imp, Gemini Elf], target: Mystical Elf}
expect:
  verdict: illegal
  step: 2
  B: {monsters: [{card: Dark Magician, position: set}, Mystical Elf]}
  rule: once.per-name
---
title: Castel shuffles
players:
  A: {monsters: [{card: 'Castel, the Skyblaster Musketeer', materials: [Battle Ox, Feral Imp]}]}
  B: {monsters: [Dark Magician], deck: []}
play:
  - {by: A, activate: 'Castel, the Skyblaster Musketeer', effect: 2, target: Dark Magician}
expect: {B: {deck: [Dark Magician]}}
---
title: Abyss Dweller's boost
players:
  A:
    monsters: [{card: Abyss Dweller, materials: [Tribe-Infecting Virus]}, Yomi Ship]
    hand: [Dian Keto the Cure Master]
play:
  - {by: A, activate: Dian Keto the Cure Master}
expect: {A: {monsters: [{card: Abyss Dweller, atk: 2200}, {card: Yomi Ship, atk: 1300}]}}
---
title: Abyss Dweller silences the Graveyard
players:
  A: {monsters: [{card: Abyss Dweller, materials: [Tribe-Infecting Virus]}], hand: [Raigeki]}
  B: {monsters: [Sangan], deck: [Feral Imp]}
play:
  - {by: A, activate: Abyss Dweller}
  - {by: A, activate: Raigeki}
expect: {B: {hand: []}, A: {monsters: [{card: Abyss Dweller, atk: 1700}]}}
---
title: Tornado Dragon
players:
  A: {monsters: [{card: Tornado Dragon, materials: [Battle Ox]}]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Tornado Dragon, target: Jar of Greed}
expect: {B: {spells: []}, A: {graveyard: [Battle Ox]}}
---
title: Laggia negates a Summon
players:
  A: {hand: [Battle Ox]}
  B: {monsters: [{card: Evolzar Laggia, materials: [Feral Imp, Mystical Elf]}]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Evolzar Laggia, at: summon-attempt}
expect: {A: {graveyard: [Battle Ox]}, B: {graveyard: [Feral Imp, Mystical Elf]}}
---
title: Laggia negates a Spell
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: [{card: Evolzar Laggia, materials: [Feral Imp, Mystical Elf]}]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Evolzar Laggia}
expect: {negated: [Pot of Greed]}
---
title: Cowboy in Defense Position
players:
  A: {monsters: [{card: Gagaga Cowboy, position: defense, materials: [Battle Ox]}]}
play:
  - {by: A, activate: Gagaga Cowboy}
expect: {B: {lp: 7200}}
---
title: Cowboy in Attack Position
players:
  A: {monsters: [{card: Gagaga Cowboy, materials: [Battle Ox]}]}
  B: {monsters: [Dark Magician]}
play:
  - {by: A, activate: Gagaga Cowboy}
  - {phase: battle}
  - {by: A, attack: Gagaga Cowboy, target: Dark Magician}
expect: {B: {lp: 7500}, A: {monsters: [{card: Gagaga Cowboy, atk: 1500}]}}
---
title: Zenmaines survives and strikes back
players:
  A: {hand: [Raigeki], monsters: [Battle Ox]}
  B: {monsters: [{card: Wind-Up Zenmaines, materials: [Silver Fang]}]}
play:
  - {by: A, activate: Raigeki}
  - {phase: end}
  - {by: B, trigger: Wind-Up Zenmaines, target: Battle Ox}
expect: {A: {monsters: []}, B: {monsters: [Wind-Up Zenmaines], graveyard: [Silver Fang]}}
---
title: Bagooska's upkeep
turn: {phase: draw}
players:
  A: {monsters: [{card: 'Number 41: Bagooska the Terribly Tired Tapir', materials: [Battle Ox]}]}
play:
  - {phase: main1}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {monsters: [], graveyard: [Battle Ox, 'Number 41: Bagooska the Terribly Tired Tapir']}}
---
title: Bagooska in Attack Position
players:
  A: {hand: [Raigeki, Change of Heart]}
  B: {monsters: [{card: 'Number 41: Bagooska the Terribly Tired Tapir', materials: [Battle Ox]}]}
play:
  - {by: A, activate: Raigeki}
  - {by: A, activate: Change of Heart, target: 'Number 41: Bagooska the Terribly Tired Tapir'}
expect:
  verdict: illegal
  step: 2
  B: {monsters: ['Number 41: Bagooska the Terribly Tired Tapir']}
  rule: effect.cannot
---
title: Bagooska in Defense Position
players:
  A: {hand: [Cannon Soldier], monsters: [Feral Imp]}
  B:
    monsters: [{card: 'Number 41: Bagooska the Terribly Tired Tapir', position: defense, materials: [Battle Ox]}]
play:
  - {by: A, summon: Cannon Soldier}
  - {by: A, activate: Cannon Soldier, cost: [Feral Imp]}
expect: {A: {monsters: [{card: Cannon Soldier, position: defense}]}, negated: [Cannon Soldier]}
---
title: Zeus after an Xyz Monster battled
turn: {phase: battle}
players:
  A:
    monsters: [{card: Gem-Knight Pearl, materials: [Battle Ox]}]
    extra: [Divine Arsenal AA-ZEUS - Sky Thunder]
    spells: [Jar of Greed]
  B: {monsters: [Feral Imp, Mystical Elf]}
play:
  - {by: A, attack: Gem-Knight Pearl, target: Feral Imp}
  - {phase: main2}
  - {by: A, special: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Gem-Knight Pearl]}
  - {by: A, activate: Divine Arsenal AA-ZEUS - Sky Thunder}
expect: {A: {monsters: [Divine Arsenal AA-ZEUS - Sky Thunder], spells: []}, B: {monsters: []}}
---
title: Zeus without a battle
players:
  A: {monsters: [Gem-Knight Pearl], extra: [Divine Arsenal AA-ZEUS - Sky Thunder]}
play:
  - {by: A, special: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Gem-Knight Pearl]}
expect: {verdict: illegal, step: 1, rule: summon.special}
---
title: Zeus attaches a card
players:
  A: {hand: [Mystical Space Typhoon]}
  B:
    monsters: [Divine Arsenal AA-ZEUS - Sky Thunder]
    spells: [Jar of Greed]
    hand: [Battle Ox]
    deck: []
play:
  - {by: A, activate: Mystical Space Typhoon, target: Jar of Greed}
  - {by: B, trigger: Divine Arsenal AA-ZEUS - Sky Thunder}
expect: {B: {monsters: [{card: Divine Arsenal AA-ZEUS - Sky Thunder, materials: [Battle Ox]}]}}
---
title: Hope Harbinger attaches a Spell
players:
  A: {hand: [Pot of Greed]}
  B: {monsters: ['Number 38: Hope Harbinger Dragon Titanic Galaxy']}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'}
expect:
  negated: [Pot of Greed]
  B: {monsters: [{card: 'Number 38: Hope Harbinger Dragon Titanic Galaxy', materials: [Pot of Greed]}]}
---
title: Hope Harbinger draws the attack
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B:
    monsters: [{card: 'Number 38: Hope Harbinger Dragon Titanic Galaxy', materials: [Blue-Eyes White Dragon]}, Ojama Yellow]
play:
  - {by: A, attack: Battle Ox, target: Ojama Yellow}
  - {by: B, trigger: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'}
expect: {A: {monsters: [], lp: 6700}}
---
title: Hope Harbinger inherits ATK
turn: {phase: battle}
players:
  A: {monsters: [Blue-Eyes White Dragon]}
  B: {monsters: ['Number 38: Hope Harbinger Dragon Titanic Galaxy', Gem-Knight Pearl]}
play:
  - {by: A, attack: Blue-Eyes White Dragon, target: Gem-Knight Pearl}
  - {by: B, trigger: 'Number 38: Hope Harbinger Dragon Titanic Galaxy', target: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'}
expect: {B: {monsters: [{card: 'Number 38: Hope Harbinger Dragon Titanic Galaxy', atk: 5600}]}}
---
title: Typhon after two Extra Deck Summons
players:
  A: {monsters: [Battle Ox, Feral Imp, Gemini Elf], extra: [Gem-Knight Pearl, Link Spider]}
  B:
    monsters: [Dark Magician, Mystical Elf]
    extra: [Super Starslayer TY-PHON - Sky Crisis]
    hand: [Silver Fang]
play:
  - {by: A, special: Link Spider, materials: [Gemini Elf]}
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}
  - {phase: next-turn}
  - {by: B, special: Super Starslayer TY-PHON - Sky Crisis, materials: [Dark Magician]}
  - {by: B, activate: Super Starslayer TY-PHON - Sky Crisis, choose: [Gem-Knight Pearl]}
  - {by: B, summon: Silver Fang}
expect: {verdict: illegal, step: 6, A: {monsters: [Link Spider]}, rule: effect.cannot}
---
title: Typhon silences 3000 ATK
players:
  A: {monsters: [Baronne de Fleur]}
  B: {monsters: [Super Starslayer TY-PHON - Sky Crisis]}
play:
  - {by: A, activate: Baronne de Fleur, target: Super Starslayer TY-PHON - Sky Crisis}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Caesar negates a Summoning effect
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {monsters: [{card: D/D/D Wave High King Caesar, materials: [Summoned Skull]}]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: D/D/D Wave High King Caesar}
expect: {negated: [Monster Reborn], B: {monsters: [{card: D/D/D Wave High King Caesar, atk: 2800}]}}
---
title: Caesar searches
cards:
  - {name: Dark Contract for Practice, stats: {kind: spell, types: [Continuous]}, effects: []}
players:
  A: {hand: [Raigeki]}
  B: {monsters: [D/D/D Wave High King Caesar], deck: [Dark Contract for Practice]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, trigger: D/D/D Wave High King Caesar}
expect: {B: {hand: [Dark Contract for Practice]}}
---
title: Heliopolis Tributes and destroys
players:
  A:
    monsters: [{card: Hieratic Sun Dragon Overlord of Heliopolis, materials: [Blue-Eyes White Dragon]}]
    hand: [Battle Ox]
  B: {monsters: [Feral Imp], spells: [Jar of Greed]}
play:
  - {by: A, activate: Hieratic Sun Dragon Overlord of Heliopolis, choose: [Battle Ox, Jar of Greed]}
expect: {B: {spells: [], monsters: [Feral Imp]}, A: {graveyard: [Blue-Eyes White Dragon, Battle Ox]}}
---
title: Absolute Zero cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Elemental HERO Absolute Zero]}
play:
  - {by: A, activate: Monster Reborn, target: Elemental HERO Absolute Zero}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: N'tss cannot be revived
players:
  A: {hand: [Monster Reborn], graveyard: [Elder Entity N'tss]}
play:
  - {by: A, activate: Monster Reborn, target: Elder Entity N'tss}
expect: {verdict: illegal, step: 1, rule: summon.proper}
---
title: N'tss once a turn
players:
  A:
    monsters: [Stardust Dragon, Gem-Knight Pearl, Goyo Guardian, 'Number 39: Utopia']
    extra: [{card: Elder Entity N'tss, id: first}, {card: Elder Entity N'tss, id: second}]
play:
  - {by: A, special: first, materials: [Stardust Dragon, Gem-Knight Pearl]}
  - {by: A, special: second, materials: [Goyo Guardian, 'Number 39: Utopia']}
expect: {verdict: illegal, step: 2, rule: once.per-name}
---
title: One Mirrorjade
players:
  A:
    hand: [Monster Reborn]
    monsters: [{card: Mirrorjade the Iceblade Dragon, id: first}]
    graveyard: [{card: Mirrorjade the Iceblade Dragon, id: second}]
play:
  - {by: A, activate: Monster Reborn, target: second}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: One Apollousa
players:
  A:
    hand: [Monster Reborn]
    monsters: [{card: 'Apollousa, Bow of the Goddess', id: first, atk: 800}]
    graveyard: [{card: 'Apollousa, Bow of the Goddess', id: second}]
play:
  - {by: A, activate: Monster Reborn, target: second}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Apollousa with too little ATK
players:
  A: {hand: [Monster Reborn], graveyard: ['Apollousa, Bow of the Goddess']}
  B: {hand: [Maxx "C"]}
play:
  - {by: A, activate: Monster Reborn, target: 'Apollousa, Bow of the Goddess'}
  - {by: B, activate: Maxx "C"}
  - {by: A, chain: 'Apollousa, Bow of the Goddess'}
expect: {verdict: illegal, step: 3, rule: activation.possible}
---
title: Apollousa counts a Link Monster as one material
players:
  A: {monsters: [Knightmare Unicorn, Battle Ox], extra: ['Apollousa, Bow of the Goddess']}
play:
  - {by: A, special: 'Apollousa, Bow of the Goddess', materials: [Knightmare Unicorn, Battle Ox]}
expect: {A: {monsters: [{card: 'Apollousa, Bow of the Goddess', atk: 1600}]}}
---
title: Apollousa refuses Tokens
players:
  A:
    monsters: [Knightmare Unicorn, {card: Sheep Token, token: true, atk: 0}]
    extra: ['Apollousa, Bow of the Goddess']
play:
  - {by: A, special: 'Apollousa, Bow of the Goddess', materials: [Knightmare Unicorn, Sheep Token]}
expect: {verdict: illegal, step: 1, rule: summon.link}
---
title: Mirrorjade is ready again after its rest
players:
  A:
    monsters: [Mirrorjade the Iceblade Dragon]
    extra: [Mirrorjade the Iceblade Dragon, Mirrorjade the Iceblade Dragon]
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Mirrorjade the Iceblade Dragon, choose: [Battle Ox], from: monsters}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, activate: Mirrorjade the Iceblade Dragon, from: monsters, choose: [Feral Imp]}
expect: {B: {banished: [Battle Ox, Feral Imp]}}
---
title: Mudragon's Attribute returns
players:
  A: {spells: [Compulsory Evacuation Device]}
  B: {monsters: [Mudragon of the Swamp, Battle Ox]}
play:
  - {by: B, activate: Mudragon of the Swamp, declare: EARTH}
  - {phase: next-turn}
  - {by: A, activate: Compulsory Evacuation Device, target: Battle Ox}
expect: {B: {hand: [Battle Ox, '?']}}
---
title: Stardust under Macro Cosmos stays banished
players:
  A: {hand: [Raigeki], spells: [{card: Macro Cosmos, position: face-up}]}
  B: {monsters: [Stardust Dragon]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Stardust Dragon}
  - {phase: end}
  - {by: B, trigger: Stardust Dragon}
expect: {verdict: illegal, step: 4, rule: trigger.wait}
---
title: Goyo under Macro Cosmos
turn: {phase: battle}
players:
  A: {monsters: [Goyo Guardian], spells: [{card: Macro Cosmos, position: face-up}]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Goyo Guardian, target: Battle Ox}
  - {by: A, trigger: Goyo Guardian}
expect: {verdict: illegal, step: 2, rule: trigger.wait}
---
title: Zenmaines may decline
players:
  A: {hand: [Raigeki]}
  B: {monsters: [{card: Wind-Up Zenmaines, materials: [Silver Fang]}]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, apply: Wind-Up Zenmaines, decline: true}
expect: {B: {monsters: []}}
---
title: Little Knight's monster returns with no materials
players:
  A: {hand: [Dian Keto the Cure Master], monsters: [{card: Gem-Knight Pearl, materials: [Battle Ox]}]}
  B: {monsters: ['S:P Little Knight']}
play:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: B, chain: 'S:P Little Knight', target: ['S:P Little Knight', Gem-Knight Pearl]}
  - {phase: next-turn}
expect:
  A: {monsters: [{card: Gem-Knight Pearl, materials: []}], graveyard: [Dian Keto the Cure Master, Battle Ox]}
---
title: Borreload needs a zone that it points to
turn: {phase: battle}
players:
  A:
    monsters: [{card: Borreload Dragon, zone: extra-left}, {card: Battle Ox, zone: 1}, {card: Feral Imp, zone: 3}]
  B: {monsters: [Blue-Eyes White Dragon]}
play:
  - {by: A, attack: Borreload Dragon, target: Blue-Eyes White Dragon}
  - {by: A, trigger: Borreload Dragon}
expect: {verdict: illegal, step: 2, rule: control.change}
---
title: Borreload's monster is safe once it has left
turn: {phase: battle}
players:
  A: {monsters: [{card: Borreload Dragon, zone: extra-left}], spells: [Mystik Wok, Call of the Haunted]}
  B: {monsters: [Blue-Eyes White Dragon], spells: [Call of the Haunted]}
play:
  - {by: A, attack: Borreload Dragon, target: Blue-Eyes White Dragon}
  - {by: A, trigger: Borreload Dragon}
  - {by: A, activate: Mystik Wok, cost: [Blue-Eyes White Dragon], option: 1, at: open}
  - {by: B, activate: Call of the Haunted, target: Blue-Eyes White Dragon}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {B: {monsters: [Blue-Eyes White Dragon]}}
---
title: Typhon with no Summons to answer
players:
  A: {monsters: [Dark Magician], extra: [Super Starslayer TY-PHON - Sky Crisis]}
play:
  - {by: A, special: Super Starslayer TY-PHON - Sky Crisis, materials: [Dark Magician]}
expect: {verdict: illegal, step: 1, rule: summon.special}
---
title: Hope Harbinger answers a Trap with nothing
players:
  A: {spells: [Jar of Greed]}
  B: {monsters: ['Number 38: Hope Harbinger Dragon Titanic Galaxy']}
play:
  - {by: A, activate: Jar of Greed}
  - {by: B, chain: 'Number 38: Hope Harbinger Dragon Titanic Galaxy'}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Almiraj needs a Normal Summoned monster
players:
  A: {hand: [Monster Reborn], graveyard: [Mystical Elf], extra: [Salamangreat Almiraj]}
play:
  - {by: A, activate: Monster Reborn, target: Mystical Elf}
  - {by: A, special: Salamangreat Almiraj, materials: [Mystical Elf]}
expect: {verdict: illegal, step: 2, rule: summon.link}
---
title: Almiraj from a Normal Summon
players:
  A: {hand: [Mystical Elf], extra: [Salamangreat Almiraj]}
play:
  - {by: A, summon: Mystical Elf}
  - {by: A, special: Salamangreat Almiraj, materials: [Mystical Elf]}
expect: {A: {monsters: [Salamangreat Almiraj]}}
---
title: Crystal Wing needs a Synchro Monster
players:
  A: {monsters: [Junk Synchron, Curse of Dragon], extra: [Crystal Wing Synchro Dragon]}
play:
  - {by: A, special: Crystal Wing Synchro Dragon, materials: [Junk Synchron, Curse of Dragon]}
expect: {verdict: illegal, step: 1, rule: summon.synchro}
---
title: Crystal Wing from a Synchro Monster
players:
  A: {monsters: [Junk Synchron, Ally of Justice Catastor], extra: [Crystal Wing Synchro Dragon]}
play:
  - {by: A, special: Crystal Wing Synchro Dragon, materials: [Junk Synchron, Ally of Justice Catastor]}
expect: {A: {monsters: [Crystal Wing Synchro Dragon]}}
---
title: Laggia needs Dinosaurs
players:
  A: {monsters: [Battle Ox, Feral Imp], extra: [Evolzar Laggia]}
play:
  - {by: A, special: Evolzar Laggia, materials: [Battle Ox, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: summon.xyz}
---
title: Garura's materials
players:
  A: {hand: [Polymerization, Feral Imp, Sangan], extra: ['Garura, Wings of Resonant Life']}
play:
  - {by: A, activate: Polymerization}
expect: {A: {monsters: ['Garura, Wings of Resonant Life']}}
---
title: Garura needs different names
players:
  A: {hand: [Polymerization, Feral Imp, Feral Imp], extra: ['Garura, Wings of Resonant Life']}
play:
  - {by: A, activate: Polymerization}
expect: {verdict: illegal, step: 1}
---
title: Mudragon's materials
players:
  A: {hand: [Polymerization, Feral Imp, Dark Magician], extra: [Mudragon of the Swamp]}
play:
  - {by: A, activate: Polymerization}
expect: {A: {monsters: [Mudragon of the Swamp]}}
---
title: Mechaba's materials
players:
  A: {hand: [Polymerization, Aleister the Invoker, Mystical Elf], extra: [Invoked Mechaba]}
play:
  - {by: A, activate: Polymerization}
expect: {A: {monsters: [Invoked Mechaba]}}
---
title: Thousand-Eyes Restrict takes a face-down monster as 0
players:
  A: {monsters: [Thousand-Eyes Restrict]}
  B: {monsters: [{card: Battle Ox, position: set}]}
play:
  - {by: A, activate: Thousand-Eyes Restrict, target: Battle Ox}
expect: {A: {monsters: [{card: Thousand-Eyes Restrict, atk: 0}]}, B: {monsters: []}}
---
title: Bagooska's upkeep is only its controller's
turn: {phase: draw, player: B}
players:
  A: {monsters: [{card: 'Number 41: Bagooska the Terribly Tired Tapir', materials: [Battle Ox]}]}
play:
  - {phase: main1}
expect: {A: {monsters: [{card: 'Number 41: Bagooska the Terribly Tired Tapir', materials: [Battle Ox]}]}}
