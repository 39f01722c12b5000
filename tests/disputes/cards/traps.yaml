title: Call of the Haunted takes its monster with it
players:
  A: {spells: [Call of the Haunted], graveyard: [Battle Ox]}
  B: {spells: [Mystical Space Typhoon]}
play:
  - {by: A, activate: Call of the Haunted, target: Battle Ox}
  - {by: B, activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {A: {monsters: [], graveyard: [Battle Ox, Call of the Haunted]}}
---
title: Call of the Haunted goes with its destroyed monster
players:
  A: {spells: [Call of the Haunted], graveyard: [Battle Ox], hand: [Dark Hole]}
play:
  - {by: A, activate: Call of the Haunted, target: Battle Ox}
  - {by: A, activate: Dark Hole}
expect: {A: {spells: [], graveyard: [Battle Ox, Call of the Haunted, Dark Hole]}}
---
title: Call of the Haunted stays when its monster is Tributed
players:
  A: {spells: [Call of the Haunted], graveyard: [Battle Ox], hand: [Summoned Skull]}
play:
  - {by: A, activate: Call of the Haunted, target: Battle Ox}
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
expect: {A: {spells: [{card: Call of the Haunted, position: face-up}]}}
---
title: Fiendish Chain negates and stops attacks
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {spells: [Fiendish Chain]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Fiendish Chain, target: Cannon Soldier}
  - {phase: battle}
  - {by: A, attack: Cannon Soldier}
expect: {verdict: illegal, step: 4, negated: [Cannon Soldier], B: {lp: 8000}, rule: effect.cannot}
---
title: Fiendish Chain goes with its destroyed monster
players:
  A: {monsters: [Cannon Soldier], hand: [Dark Hole]}
  B: {spells: [{card: Fiendish Chain, equipped_to: Cannon Soldier, position: face-up}]}
play:
  - {by: A, activate: Dark Hole}
expect: {B: {spells: []}}
---
title: Skill Drain negates a continuous effect
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Marshmallon, position: defense}], spells: [Skill Drain]}
play:
  - {by: B, activate: Skill Drain}
  - {phase: battle}
  - {by: A, attack: Battle Ox, target: Marshmallon}
expect: {B: {monsters: [], lp: 7000}}
---
title: Royal Decree negates a Trap lower in the chain
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Royal Decree]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Mirror Force}
  - {by: A, chain: Royal Decree}
expect: {negated: [Mirror Force], B: {lp: 6300}}
---
title: Imperial Order negates Spells
players:
  A: {hand: [Pot of Greed]}
  B: {spells: [Imperial Order]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Imperial Order}
expect: {negated: [Pot of Greed], A: {hand: []}}
---
title: Imperial Order is destroyed when it cannot be paid for
turn: {phase: draw}
players:
  A: {spells: [{card: Imperial Order, position: face-up}], lp: 600}
play:
  - {phase: main1}
expect: {A: {spells: [], lp: 600}}
---
title: Macro Cosmos Summons Helios
cards:
  - {name: Helios - The Primordial Sun, stats: {kind: monster, types: [Pyro, Normal], attribute: LIGHT, level: 4, atk: 0, def: 0}, effects: []}
players:
  A: {spells: [Macro Cosmos], deck: [Helios - The Primordial Sun]}
play:
  - {by: A, activate: Macro Cosmos}
expect: {A: {monsters: [Helios - The Primordial Sun]}}
---
title: Macro Cosmos needs no Helios
players:
  A: {hand: [Ookazi], spells: [Macro Cosmos], deck: [Battle Ox]}
play:
  - {by: A, activate: Ookazi}
  - {by: A, chain: Macro Cosmos}
expect: {A: {banished: [Ookazi]}}
---
title: Vanity's Emptiness destroys itself
players:
  A: {hand: [Ookazi], spells: [{card: Vanity's Emptiness, position: face-up}]}
play:
  - {by: A, activate: Ookazi}
expect: {A: {spells: []}, chains: [[Ookazi], [Vanity's Emptiness]]}
---
title: Vanity's Emptiness stops a Summon lower in the chain
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {spells: [Vanity's Emptiness]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: Vanity's Emptiness}
expect: {A: {monsters: []}, B: {spells: [Vanity's Emptiness]}}
---
title: Gravity Bind holds Level 4 and not Level 3
players:
  A: {monsters: [Silver Fang, Battle Ox]}
  B: {spells: [Gravity Bind]}
play:
  - {by: B, activate: Gravity Bind}
  - {phase: battle}
  - {by: A, attack: Silver Fang}
  - {by: A, attack: Battle Ox}
expect: {verdict: illegal, step: 4, B: {lp: 6800}, rule: effect.cannot}
---
title: Anti-Spell Fragrance bars Spells from the hand
players:
  A: {hand: [Pot of Greed]}
  B: {spells: [Anti-Spell Fragrance]}
play:
  - {by: B, activate: Anti-Spell Fragrance}
  - {by: A, activate: Pot of Greed}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Anti-Spell Fragrance makes a Set Spell wait
players:
  A: {hand: [Pot of Greed]}
  B: {spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {by: A, set: Pot of Greed}
  - {by: A, activate: Pot of Greed}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Anti-Spell Fragrance holds a Quick-Play Spell through the opponent's turn
players:
  A: {hand: [Mystical Space Typhoon]}
  B: {spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {by: A, set: Mystical Space Typhoon}
  - {phase: next-turn}
  - {by: A, activate: Mystical Space Typhoon, target: Anti-Spell Fragrance}
expect: {verdict: illegal, step: 3, rule: effect.cannot}
---
title: Anti-Spell Fragrance lets go in the next turn
players:
  A: {hand: [Ookazi]}
  B: {spells: [{card: Anti-Spell Fragrance, position: face-up}]}
play:
  - {by: A, set: Ookazi}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, activate: Ookazi}
expect: {B: {lp: 7200}}
---
title: Imperial Iron Wall stops a banishment
players:
  A: {hand: [Cosmic Cyclone]}
  B: {spells: [Imperial Iron Wall, Jar of Greed]}
play:
  - {by: A, activate: Cosmic Cyclone, target: Jar of Greed}
  - {by: B, chain: Imperial Iron Wall}
expect: {B: {spells: [Imperial Iron Wall, Jar of Greed]}, A: {lp: 7000}}
---
title: Imperial Iron Wall overrides Macro Cosmos
players:
  A: {hand: [Ookazi], spells: [{card: Macro Cosmos, position: face-up}]}
  B: {spells: [{card: Imperial Iron Wall, position: face-up}]}
play:
  - {by: A, activate: Ookazi}
expect: {A: {graveyard: [Ookazi]}}
---
title: Soul Drain silences the Graveyard
players:
  A: {hand: [Dark Hole], monsters: [Sangan], deck: [Feral Imp]}
  B: {spells: [Soul Drain]}
play:
  - {by: A, activate: Dark Hole}
  - {by: B, chain: Soul Drain}
expect: {A: {hand: []}, B: {lp: 7000}}
---
title: There Can Be Only One thins each Type
players:
  A: {monsters: [Feral Imp, Summoned Skull, Battle Ox]}
  B: {spells: [There Can Be Only One]}
play:
  - {by: B, activate: There Can Be Only One, choose: [Feral Imp]}
expect: {A: {monsters: [Summoned Skull, Battle Ox], graveyard: [Feral Imp]}}
---
title: There Can Be Only One bars a second of a Type
players:
  A: {monsters: [Summoned Skull], hand: [Feral Imp]}
  B: {spells: [{card: There Can Be Only One, position: face-up}]}
play:
  - {by: A, summon: Feral Imp}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: Gozen Match leaves one Attribute
players:
  A: {monsters: [Feral Imp, Battle Ox]}
  B: {spells: [Gozen Match]}
play:
  - {by: B, activate: Gozen Match, choose: [Feral Imp]}
expect: {A: {monsters: [Battle Ox]}}
---
title: Gozen Match bars a Summon, and not a Set
players:
  A: {monsters: [Battle Ox], hand: [Feral Imp]}
  B: {spells: [{card: Gozen Match, position: face-up}]}
play:
  - {by: A, set: Feral Imp}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, flip: Feral Imp}
expect: {verdict: illegal, step: 4, rule: effect.cannot}
---
title: Rivalry of Warlords bars another Type
players:
  A: {monsters: [Battle Ox], hand: [Feral Imp]}
  B: {spells: [Rivalry of Warlords]}
play:
  - {by: B, activate: Rivalry of Warlords}
  - {by: A, summon: Feral Imp}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Summon Limit stops the third Summon
players:
  A:
    hand: [Battle Ox]
    monsters: [{card: Mystical Elf, position: set}, {card: Gemini Elf, position: set}]
  B: {spells: [Summon Limit]}
play:
  - {by: A, flip: Mystical Elf}
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Summon Limit}
  - {by: A, flip: Gemini Elf}
expect: {verdict: illegal, step: 4, rule: effect.cannot}
---
title: Solemn Judgment negates a Flip Summon
players:
  A: {monsters: [{card: Man-Eater Bug, position: set}]}
  B: {monsters: [Battle Ox], spells: [Solemn Judgment], lp: 3001}
play:
  - {by: A, flip: Man-Eater Bug}
  - {by: B, activate: Solemn Judgment, at: summon-attempt}
expect: {A: {graveyard: [Man-Eater Bug]}, B: {monsters: [Battle Ox]}}
---
title: Solemn Warning negates a Summoning Spell
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {spells: [Solemn Warning]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: Solemn Warning}
expect: {negated: [Monster Reborn], B: {lp: 6000}}
---
title: Solemn Warning negates a Summon
players:
  A: {hand: [Battle Ox]}
  B: {spells: [Solemn Warning]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Solemn Warning, at: summon-attempt}
expect: {A: {graveyard: [Battle Ox]}, B: {lp: 6000}}
---
title: Solemn Warning cannot answer other Spells
players:
  A: {hand: [Pot of Greed]}
  B: {spells: [Solemn Warning]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Solemn Warning}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Solemn Strike negates a monster effect
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {spells: [Solemn Strike]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Solemn Strike}
expect: {A: {monsters: []}, B: {lp: 6500}}
---
title: Solemn Strike negates a Special Summon
players:
  A: {hand: [Cyber Dragon]}
  B: {monsters: [Battle Ox], spells: [Solemn Strike]}
play:
  - {by: A, special: Cyber Dragon}
  - {by: B, activate: Solemn Strike, at: summon-attempt}
expect: {A: {graveyard: [Cyber Dragon]}}
---
title: Solemn Strike cannot negate a Normal Summon
players:
  A: {hand: [Battle Ox]}
  B: {spells: [Solemn Strike]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Solemn Strike, at: summon-attempt}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Magic Jammer negates a Spell
players:
  A: {hand: [Pot of Greed]}
  B: {spells: [Magic Jammer], hand: [Battle Ox]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Magic Jammer}
expect: {A: {hand: []}, B: {graveyard: [Battle Ox, Magic Jammer]}}
---
title: Dark Bribe gives a card
players:
  A: {hand: [Ookazi]}
  B: {spells: [Dark Bribe]}
play:
  - {by: A, activate: Ookazi}
  - {by: B, chain: Dark Bribe}
expect: {A: {hand: ['?']}, B: {lp: 8000}}
---
title: Divine Wrath works in the Damage Step
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Divine Wrath], hand: [Feral Imp]}
  B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {by: A, attack: Battle Ox, target: Man-Eater Bug}
  - {by: B, trigger: Man-Eater Bug, target: Battle Ox}
  - {by: A, chain: Divine Wrath}
expect: {A: {monsters: [Battle Ox], graveyard: [Feral Imp, Divine Wrath]}}
---
title: Negate Attack ends the Battle Phase
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {spells: [Negate Attack]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Negate Attack}
  - {by: A, attack: Feral Imp}
expect: {verdict: illegal, step: 3, B: {lp: 8000}, rule: battle.declare}
---
title: Horn of Heaven takes a Tribute
players:
  A: {hand: [Battle Ox]}
  B: {monsters: [Feral Imp], spells: [Horn of Heaven]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Horn of Heaven, at: summon-attempt}
expect: {A: {graveyard: [Battle Ox]}, B: {monsters: []}}
---
title: Red Reboot from the hand
players:
  A: {spells: [Jar of Greed, Waboku], deck: [Mirror Force]}
  B: {hand: [Red Reboot]}
play:
  - {by: A, activate: Jar of Greed}
  - {by: B, chain: Red Reboot, choose: [Mirror Force]}
  - {by: A, activate: Waboku}
expect:
  verdict: illegal
  step: 3
  B: {lp: 4000}
  A: {spells: [{card: Jar of Greed, position: set}, Waboku, {card: Mirror Force, position: set}]}
  rule: effect.cannot
---
title: Mirror Force spares Defense Position
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp, {card: Mystical Elf, position: defense}]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Mirror Force}
expect: {A: {monsters: [Mystical Elf]}}
---
title: Sakuretsu Armor destroys the attacker
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {spells: [Sakuretsu Armor]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Sakuretsu Armor}
expect: {A: {monsters: [Feral Imp]}}
---
title: Threatening Roar does not stop a declared attack
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {spells: [Threatening Roar]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Threatening Roar}
  - {by: A, attack: Feral Imp}
expect: {verdict: illegal, step: 3, B: {lp: 6300}, rule: effect.cannot}
---
title: Trap Hole needs 1000 ATK
players:
  A: {hand: [Mystical Elf]}
  B: {spells: [Trap Hole]}
play:
  - {by: A, summon: Mystical Elf}
  - {by: B, activate: Trap Hole}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Bottomless Trap Hole banishes
players:
  A: {hand: [Battle Ox]}
  B: {spells: [Bottomless Trap Hole]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Bottomless Trap Hole}
expect: {A: {banished: [Battle Ox]}}
---
title: Bottomless Trap Hole misses a monster that shrank
players:
  A: {hand: [Battle Ox, Shrink]}
  B: {spells: [Bottomless Trap Hole]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Bottomless Trap Hole}
  - {by: A, chain: Shrink, target: Battle Ox}
expect: {A: {monsters: [{card: Battle Ox, atk: 850}]}}
---
title: Torrential Tribute clears both sides
players:
  A: {hand: [Battle Ox]}
  B: {monsters: [{card: Feral Imp, position: set}], spells: [Torrential Tribute]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Torrential Tribute}
expect: {A: {monsters: []}, B: {monsters: []}}
---
title: Ring of Destruction uses the original ATK
players:
  A:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
  B: {spells: [Ring of Destruction]}
play:
  - {by: B, activate: Ring of Destruction, target: Battle Ox}
expect: {A: {lp: 6300}, B: {lp: 6300}}
---
title: Ring of Destruction hits its own player first
players:
  A: {monsters: [Battle Ox], lp: 1700}
  B: {spells: [Ring of Destruction], lp: 1700}
play:
  - {by: B, activate: Ring of Destruction, target: Battle Ox}
expect: {winner: A}
---
title: Dust Tornado Sets a card
players:
  A: {spells: [Dust Tornado], hand: [Jar of Greed]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, activate: Dust Tornado, target: Mirror Force, choose: [Jar of Greed]}
expect: {A: {spells: [{card: Jar of Greed, position: set}]}, B: {spells: []}}
---
title: Dust Tornado's Set is optional
players:
  A: {spells: [Dust Tornado], hand: [Jar of Greed]}
  B: {spells: [Mirror Force]}
play:
  - {by: A, activate: Dust Tornado, target: Mirror Force, decline: true}
expect: {A: {hand: [Jar of Greed]}}
---
title: Karma Cut takes the copies in the Graveyard
players:
  A: {spells: [Karma Cut], hand: [Feral Imp]}
  B: {monsters: [Battle Ox], graveyard: [Battle Ox, Mystical Elf]}
play:
  - {by: A, activate: Karma Cut, target: Battle Ox}
expect: {B: {banished: [Battle Ox, Battle Ox], graveyard: [Mystical Elf]}}
---
title: Just Desserts counts at resolution
players:
  A: {spells: [Just Desserts]}
  B: {monsters: [Battle Ox], spells: [Scapegoat]}
play:
  - {by: A, activate: Just Desserts}
  - {by: B, chain: Scapegoat}
expect: {B: {lp: 5500}}
---
title: Secret Barrel counts a chained Trap
players:
  A: {spells: [Secret Barrel]}
  B: {monsters: [Battle Ox], hand: ['?', '?'], spells: [Waboku]}
play:
  - {by: A, activate: Secret Barrel}
  - {by: B, chain: Waboku}
expect: {B: {lp: 7200}}
---
title: Reinforcements ends with the turn
players:
  A: {monsters: [Battle Ox], spells: [Reinforcements]}
play:
  - {by: A, activate: Reinforcements, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
  - {phase: next-turn}
expect: {B: {lp: 5800}, A: {monsters: [{card: Battle Ox, atk: 1700}]}}
---
title: Ceasefire sets off no Flip effect
players:
  A: {spells: [Ceasefire], monsters: [Sangan]}
  B: {monsters: [{card: Man-Eater Bug, position: set}, {card: Battle Ox, position: set}]}
play:
  - {by: A, activate: Ceasefire}
expect:
  B: {lp: 7000, monsters: [{card: Man-Eater Bug, position: defense}, {card: Battle Ox, position: defense}]}
  chains: [[Ceasefire]]
---
title: Trap Stun negates Traps for the turn
players:
  A: {spells: [Trap Stun], monsters: [Battle Ox]}
  B: {spells: [{card: Gravity Bind, position: face-up}]}
play:
  - {by: A, activate: Trap Stun}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
expect: {B: {lp: 6300}}
---
title: Starlight Road brings Stardust Dragon
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Battle Ox, Feral Imp], spells: [Starlight Road], extra: [Stardust Dragon]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Starlight Road}
expect: {B: {monsters: [Battle Ox, Feral Imp, Stardust Dragon]}, negated: [Raigeki]}
---
title: Starlight Road needs two cards at risk
players:
  A: {hand: [Raigeki]}
  B: {monsters: [Battle Ox], spells: [Starlight Road]}
play:
  - {by: A, activate: Raigeki}
  - {by: B, chain: Starlight Road}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Breakthrough Skill negates
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {spells: [Breakthrough Skill]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Breakthrough Skill, target: Cannon Soldier}
expect: {B: {lp: 8000}}
---
title: Breakthrough Skill from the Graveyard
players:
  A: {graveyard: [Breakthrough Skill], monsters: [Battle Ox]}
  B: {monsters: [{card: Marshmallon, position: defense}]}
play:
  - {by: A, activate: Breakthrough Skill, target: Marshmallon}
  - {phase: battle}
  - {by: A, attack: Battle Ox, target: Marshmallon}
expect: {B: {monsters: []}, A: {banished: [Breakthrough Skill]}}
---
title: Breakthrough Skill waits a turn in the Graveyard
players:
  A: {spells: [Breakthrough Skill]}
  B: {monsters: [Sangan, Witch of the Black Forest]}
play:
  - {by: A, activate: Breakthrough Skill, target: Sangan}
  - {by: A, activate: Breakthrough Skill, target: Witch of the Black Forest, from: graveyard}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Infinite Impermanence from the hand
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {hand: [Infinite Impermanence]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Infinite Impermanence, target: Cannon Soldier}
expect: {negated: [Cannon Soldier]}
---
title: Infinite Impermanence from the hand needs an empty field
players:
  A: {monsters: [Cannon Soldier]}
  B: {hand: [Infinite Impermanence], spells: [Jar of Greed]}
play:
  - {by: B, activate: Infinite Impermanence, target: Cannon Soldier}
expect: {verdict: illegal, step: 1, rule: trap.set-first}
---
title: Evenly Matched counts itself
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp], spells: [Jar of Greed]}
  B: {hand: [Evenly Matched]}
play:
  - {by: B, activate: Evenly Matched, at: end-of-phase, choose: [Feral Imp, Jar of Greed]}
expect: {A: {monsters: [Battle Ox], spells: [], banished: [Feral Imp, Jar of Greed]}}
---
title: Dimensional Barrier negates the declared kind
players:
  A: {monsters: [{card: Tornado Dragon, materials: [Battle Ox]}]}
  B: {spells: [Dimensional Barrier, Jar of Greed]}
play:
  - {by: A, activate: Tornado Dragon, target: Jar of Greed}
  - {by: B, chain: Dimensional Barrier, declare: Xyz}
expect: {negated: [Tornado Dragon], B: {spells: [Jar of Greed]}}
---
title: Dimensional Barrier leaves other kinds alone
players:
  A: {monsters: [Junk Synchron, Curse of Dragon], extra: [Stardust Dragon]}
  B: {spells: [Dimensional Barrier]}
play:
  - {by: B, activate: Dimensional Barrier, declare: Xyz}
  - {by: A, special: Stardust Dragon, materials: [Junk Synchron, Curse of Dragon]}
expect: {A: {monsters: [Stardust Dragon]}}
---
title: Ojama Tokens cost 300 LP each
players:
  A: {spells: [Ojama Trio], hand: [Raigeki]}
play:
  - {by: A, activate: Ojama Trio}
  - {by: A, activate: Raigeki}
expect: {B: {lp: 7100}}
---
title: Ojama Tokens are no Tributes
players:
  A: {hand: [Summoned Skull]}
  B: {spells: [Ojama Trio]}
play:
  - {by: B, activate: Ojama Trio}
  - {by: A, summon: Summoned Skull, tribute: [Ojama Token]}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Dominus Impulse from the hand binds its player
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox], monsters: [Sangan]}
  B: {hand: [Dominus Impulse, Effect Veiler]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: Dominus Impulse}
  - {by: B, activate: Effect Veiler, target: Sangan}
expect: {verdict: illegal, step: 3, negated: [Monster Reborn], rule: effect.cannot}
---
title: Dominus Impulse destroys with a Trap in the Graveyard
players:
  A:
    monsters: [Lonefire Blossom, {card: Dandylion, position: set}, Mystic Tomato]
    deck: [Mystic Tomato]
  B: {spells: [Dominus Impulse], graveyard: [Jar of Greed]}
play:
  - {by: A, activate: Lonefire Blossom, cost: [Mystic Tomato]}
  - {by: B, chain: Dominus Impulse}
expect: {A: {monsters: [Dandylion]}}
---
title: Dominus Purge from the hand binds its player for the Duel
players:
  A: {hand: [Pot of Greed], graveyard: [Battle Ox]}
  B: {hand: [Dominus Purge, D.D. Crow]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Dominus Purge}
  - {phase: next-turn}
  - {by: B, activate: D.D. Crow, target: Battle Ox}
expect: {verdict: illegal, step: 4, negated: [Pot of Greed], rule: effect.cannot}
---
title: Karma Cannon sends what stays face-up
players:
  A: {monsters: [Link Spider, Battle Ox]}
  B: {spells: [Destructive Daruma Karma Cannon], monsters: [Feral Imp]}
play:
  - {by: B, activate: Destructive Daruma Karma Cannon}
expect:
  A: {monsters: [{card: Battle Ox, position: set}], graveyard: [Link Spider]}
  B: {monsters: [{card: Feral Imp, position: set}]}
---
title: Ice Dragon's Prison banishes a pair
players:
  A: {spells: [Ice Dragon's Prison]}
  B: {monsters: [Summoned Skull], graveyard: [Feral Imp]}
play:
  - {by: A, activate: Ice Dragon's Prison, target: Feral Imp}
expect: {B: {banished: [Summoned Skull, Feral Imp]}, A: {monsters: []}}
---
title: Anti-Fusion Device destroys a Fusion Monster
players:
  A: {spells: [Anti-Fusion Device]}
  B: {monsters: [Blue-Eyes Ultimate Dragon]}
play:
  - {by: A, activate: Anti-Fusion Device, target: Blue-Eyes Ultimate Dragon}
expect: {B: {graveyard: [Blue-Eyes Ultimate Dragon]}}
---
title: Magic Cylinder uses the ATK at resolution
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Rush Recklessly]}
  B: {spells: [Magic Cylinder]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Magic Cylinder}
  - {by: A, chain: Rush Recklessly, target: Battle Ox}
expect: {A: {lp: 5600}}
---
title: Magic Cylinder against an unaffected attacker
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Forbidden Lance]}
  B: {spells: [Magic Cylinder]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Magic Cylinder}
  - {by: A, chain: Forbidden Lance, target: Battle Ox}
expect: {A: {lp: 8000}, B: {lp: 7100}}
---
title: Solemn Judgment at 2 LP
players:
  A: {hand: [Pot of Greed]}
  B: {spells: [Solemn Judgment], lp: 2}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Solemn Judgment}
expect: {B: {lp: 1}, negated: [Pot of Greed]}
---
title: Solemn Judgment cannot answer a monster effect
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {spells: [Solemn Judgment]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Solemn Judgment}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Seven Tools cannot answer a Trap's effect in the Graveyard
players:
  A: {graveyard: [Breakthrough Skill]}
  B: {monsters: [Sangan], spells: [Seven Tools of the Bandit]}
play:
  - {by: A, activate: Breakthrough Skill, target: Sangan}
  - {by: B, chain: Seven Tools of the Bandit}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Call of the Haunted on Jinzo leaves Jinzo when destroyed
players:
  A: {spells: [Call of the Haunted], graveyard: [Jinzo]}
  B: {spells: [Mystical Space Typhoon]}
play:
  - {by: A, activate: Call of the Haunted, target: Jinzo}
  - {by: B, activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {A: {monsters: [Jinzo]}}
---
title: Fiendish Chain under Royal Decree
turn: {phase: battle}
players:
  A: {monsters: [Cannon Soldier], spells: [{card: Royal Decree, position: face-up}]}
  B: {spells: [{card: Fiendish Chain, equipped_to: Cannon Soldier, position: face-up}]}
play:
  - {by: A, attack: Cannon Soldier}
expect: {B: {lp: 6600}}
---
title: Bottomless Trap Hole under Imperial Iron Wall
players:
  A: {hand: [Battle Ox], spells: [{card: Imperial Iron Wall, position: face-up}]}
  B: {spells: [Bottomless Trap Hole]}
play:
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Bottomless Trap Hole}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Torrential Tribute after a Summon at Chain Link 2
players:
  A: {hand: [Dian Keto the Cure Master], spells: [Call of the Haunted], graveyard: [Battle Ox]}
  B: {spells: [Torrential Tribute]}
play:
  - {by: A, activate: Dian Keto the Cure Master}
  - {by: A, chain: Call of the Haunted, target: Battle Ox}
  - {by: B, activate: Torrential Tribute}
expect: {verdict: illegal, step: 3, rule: trigger.missed-timing}
---
title: Waboku leaves the attacker to be destroyed
turn: {phase: battle}
players:
  A: {monsters: [Feral Imp]}
  B: {monsters: [Battle Ox], spells: [Waboku]}
play:
  - {by: A, attack: Feral Imp, target: Battle Ox}
  - {by: B, activate: Waboku}
expect: {A: {monsters: [], lp: 7600}}
---
title: Ice Dragon's Prison may keep its monster, negated
players:
  A: {spells: [Ice Dragon's Prison, Jar of Greed]}
  B: {monsters: [Summoned Skull], graveyard: [Jinzo]}
play:
  - {by: A, activate: Ice Dragon's Prison, target: Jinzo}
  - {by: A, activate: Jar of Greed}
expect: {A: {monsters: [Jinzo], hand: ['?']}}
---
title: Evenly Matched makes a Token stay
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, {card: Sheep Token, token: true, atk: 0}]}
  B: {hand: [Evenly Matched]}
play:
  - {by: B, activate: Evenly Matched, at: end-of-phase}
expect: {A: {monsters: [Sheep Token]}}
---
title: Red Reboot's Set Trap is not sent away
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], hand: [Red Reboot]}
  B: {spells: [Mirror Force], deck: [Battle Ox]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Mirror Force}
  - {by: A, chain: Red Reboot}
expect: {B: {spells: [{card: Mirror Force, position: set}], lp: 6300}, A: {lp: 4000}}
---
title: Gozen Match sends away a taken monster of another Attribute
players:
  A: {hand: [Change of Heart], monsters: [Feral Imp]}
  B: {monsters: [Battle Ox], spells: [{card: Gozen Match, position: face-up}]}
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
expect: {A: {monsters: [Feral Imp]}, B: {graveyard: [Battle Ox]}}
