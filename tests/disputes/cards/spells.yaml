title: Premature Burial takes its monster when destroyed
players:
  A: {hand: [Premature Burial, Mystical Space Typhoon], graveyard: [Battle Ox]}
play:
  - {by: A, activate: Premature Burial, target: Battle Ox}
  - {by: A, activate: Mystical Space Typhoon, target: Premature Burial}
expect: {A: {monsters: [], lp: 7200}}
---
title: Premature Burial leaves its monster when returned
players:
  A: {hand: [Premature Burial, Giant Trunade], graveyard: [Battle Ox]}
play:
  - {by: A, activate: Premature Burial, target: Battle Ox}
  - {by: A, activate: Giant Trunade}
expect: {A: {monsters: [Battle Ox], hand: [Premature Burial]}}
---
title: Snatch Steal pays in the opponent's Standby Phase
players:
  A: {hand: [Snatch Steal]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Snatch Steal, target: Battle Ox}
  - {phase: next-turn}
expect: {A: {monsters: [Battle Ox]}, B: {lp: 9000}}
---
title: Snatch Steal gives back when it leaves
players:
  A: {hand: [Snatch Steal, Mystical Space Typhoon]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Snatch Steal, target: Battle Ox}
  - {by: A, activate: Mystical Space Typhoon, target: Snatch Steal}
expect: {B: {monsters: [Battle Ox]}}
---
title: Axe of Despair returns to the Deck
players:
  A:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
    deck: [Feral Imp]
  B: {spells: [Mystical Space Typhoon]}
play:
  - {by: B, activate: Mystical Space Typhoon, target: Axe of Despair}
  - {by: A, trigger: Axe of Despair, cost: [Battle Ox]}
expect: {A: {deck: [Axe of Despair, Feral Imp], monsters: []}}
---
title: United We Stand counts face-up monsters
players:
  A: {hand: [United We Stand], monsters: [Battle Ox, Feral Imp, {card: Mystical Elf, position: set}]}
play:
  - {by: A, activate: United We Stand, target: Battle Ox}
expect: {A: {monsters: [{card: Battle Ox, atk: 3300, def: 2600}, Feral Imp, Mystical Elf]}}
---
title: Mage Power counts itself and a Field Spell
players:
  A: {hand: [Mage Power], monsters: [Battle Ox], spells: [Jar of Greed], field: Umiiruka}
play:
  - {by: A, activate: Mage Power, target: Battle Ox}
expect: {A: {monsters: [{card: Battle Ox, atk: 3200, def: 2500}]}}
---
title: Black Pendant burns when its monster goes
players:
  A: {hand: [Black Pendant], monsters: [Feral Imp]}
  B: {monsters: [Gemini Elf]}
play:
  - {by: A, activate: Black Pendant, target: Feral Imp}
  - {phase: battle}
  - {by: A, attack: Feral Imp, target: Gemini Elf}
expect: {A: {lp: 7900}, B: {lp: 7500}}
---
title: Dimensional Fissure spares Spells and materials
players:
  A:
    hand: [Dimensional Fissure, Dark Hole]
    monsters: [{card: Gem-Knight Pearl, materials: [Battle Ox]}]
play:
  - {by: A, activate: Dimensional Fissure}
  - {by: A, activate: Dark Hole}
expect: {A: {banished: [Gem-Knight Pearl], graveyard: [Battle Ox, Dark Hole]}}
---
title: Level Limit - Area B lays down Level 4
players:
  A: {hand: [Level Limit - Area B, Gemini Elf], monsters: [Battle Ox, Silver Fang]}
play:
  - {by: A, activate: Level Limit - Area B}
  - {by: A, summon: Gemini Elf}
expect:
  A: {monsters: [{card: Battle Ox, position: defense}, {card: Silver Fang, position: attack}, {card: Gemini Elf, position: defense}]}
---
title: Tenki searches and boosts
players:
  A: {hand: [Fire Formation - Tenki], deck: [Battle Ox]}
play:
  - {by: A, activate: Fire Formation - Tenki}
  - {by: A, summon: Battle Ox}
expect: {A: {monsters: [{card: Battle Ox, atk: 1800}]}}
---
title: One Tenki a turn
players:
  A: {hand: [Fire Formation - Tenki, Fire Formation - Tenki], deck: [Battle Ox]}
play:
  - {by: A, activate: Fire Formation - Tenki}
  - {by: A, activate: Fire Formation - Tenki, from: hand}
expect: {verdict: illegal, step: 2, rule: once.activate}
---
title: Necrovalley negates Monster Reborn
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {field: Necrovalley}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
expect: {A: {monsters: []}, negated: [Monster Reborn], under: {edison: {A: {monsters: []}}}}
---
title: Necrovalley bars a banishing cost
players:
  A: {graveyard: [Mezuki, Goblin Zombie]}
  B: {field: Necrovalley}
play:
  - {by: A, activate: Mezuki, target: Goblin Zombie}
expect:
  verdict: illegal
  step: 1
  under: {edison: {verdict: illegal, step: 1, rule: effect.cannot}}
  rule: effect.cannot
---
title: Graceful Charity's discards trigger
players:
  A: {hand: [Graceful Charity], deck: [Dandylion, Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Graceful Charity, choose: [Dandylion, Battle Ox]}
expect: {A: {hand: [Feral Imp], monsters: [Fluff Token, Fluff Token]}}
---
title: Upstart Goblin
players:
  A: {hand: [Upstart Goblin], deck: [Battle Ox]}
play:
  - {by: A, activate: Upstart Goblin}
expect: {A: {hand: [Battle Ox]}, B: {lp: 9000}}
---
title: Allure of Darkness with a DARK monster
players:
  A: {hand: [Allure of Darkness], deck: [Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Allure of Darkness}
expect: {A: {hand: [Battle Ox], banished: [Feral Imp]}}
---
title: Allure of Darkness without one
players:
  A: {hand: [Allure of Darkness, Jar of Greed], deck: [Battle Ox, Mystical Elf]}
play:
  - {by: A, activate: Allure of Darkness}
expect: {A: {hand: [], graveyard: [Allure of Darkness, Jar of Greed, Battle Ox, Mystical Elf]}}
---
title: Pot of Avarice draws
players:
  A:
    hand: [Pot of Avarice]
    graveyard: [Battle Ox, Feral Imp, Mystical Elf, Gemini Elf, Gaia the Dragon Champion]
play:
  - {by: A, activate: Pot of Avarice}
expect: {A: {graveyard: [Pot of Avarice], extra: [Gaia the Dragon Champion], hand: ['?', '?']}}
---
title: Pot of Avarice needs all five
players:
  A: {hand: [Pot of Avarice], graveyard: [Battle Ox, Feral Imp, Mystical Elf, Gemini Elf, Silver Fang]}
  B: {hand: [D.D. Crow]}
play:
  - {by: A, activate: Pot of Avarice}
  - {by: B, chain: D.D. Crow, target: Battle Ox}
expect: {A: {hand: [], graveyard: [Feral Imp, Mystical Elf, Gemini Elf, Silver Fang, Pot of Avarice]}}
---
title: Pot of Desires needs twelve cards
players:
  A: {hand: [Pot of Desires], deck: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', '?']}
play:
  - {by: A, activate: Pot of Desires}
expect: {verdict: illegal, step: 1, rule: activation.possible}
---
title: Card Destruction
players:
  A: {hand: [Card Destruction, Battle Ox], deck: [Feral Imp]}
  B: {hand: [Mystical Elf, Gemini Elf]}
play:
  - {by: A, activate: Card Destruction}
expect: {A: {hand: [Feral Imp]}, B: {hand: ['?', '?'], graveyard: [Mystical Elf, Gemini Elf]}}
---
title: Lightning Vortex spares face-down monsters
players:
  A: {hand: [Lightning Vortex, Feral Imp]}
  B: {monsters: [Battle Ox, {card: Mystical Elf, position: set}]}
play:
  - {by: A, activate: Lightning Vortex}
expect: {B: {monsters: [Mystical Elf]}}
---
title: Lightning Storm on monsters
players:
  A: {hand: [Lightning Storm]}
  B: {monsters: [Battle Ox, {card: Mystical Elf, position: defense}], spells: [Jar of Greed]}
play:
  - {by: A, activate: Lightning Storm, option: 1}
expect: {B: {monsters: [Mystical Elf], spells: [Jar of Greed]}}
---
title: Lightning Storm on Spells and Traps
players:
  A: {hand: [Lightning Storm]}
  B: {monsters: [Battle Ox], spells: [Jar of Greed], field: Yami}
play:
  - {by: A, activate: Lightning Storm, option: 2}
expect: {B: {monsters: [Battle Ox], spells: [], field: []}}
---
title: Lightning Storm needs no face-up cards
players:
  A: {hand: [Lightning Storm], monsters: [Feral Imp]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Lightning Storm, option: 1}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: Smashing Ground takes the highest DEF
players:
  A: {hand: [Smashing Ground]}
  B: {monsters: [Battle Ox, Mystical Elf]}
play:
  - {by: A, activate: Smashing Ground}
expect: {B: {monsters: [Battle Ox]}}
---
title: A tie for Fissure is the player's choice
players:
  A: {hand: [Fissure]}
  B: {monsters: [Gemini Elf, Luster Dragon]}
play:
  - {by: A, activate: Fissure}
expect: {verdict: undecided, step: 1, rule: choice.resolution}
---
title: Harpie's Feather Duster
players:
  A: {hand: [Harpie's Feather Duster], spells: [Jar of Greed]}
  B: {spells: [Mirror Force], field: Yami}
play:
  - {by: A, activate: Harpie's Feather Duster}
expect: {A: {spells: [Jar of Greed]}, B: {graveyard: [Mirror Force, Yami]}}
---
title: Nobleman of Crossout empties both Decks
players:
  A: {hand: [Nobleman of Crossout], deck: [Man-Eater Bug, Battle Ox]}
  B: {monsters: [{card: Man-Eater Bug, position: set}], deck: [Man-Eater Bug, Feral Imp]}
play:
  - {by: A, activate: Nobleman of Crossout}
expect: {A: {banished: [Man-Eater Bug]}, B: {banished: [Man-Eater Bug, Man-Eater Bug]}}
---
title: Nobleman of Crossout on another monster
players:
  A: {hand: [Nobleman of Crossout]}
  B: {monsters: [{card: Battle Ox, position: set}], deck: [Battle Ox]}
play:
  - {by: A, activate: Nobleman of Crossout}
expect: {B: {banished: [Battle Ox], deck: [Battle Ox]}}
---
title: Monster Reborn from the other Graveyard
players:
  A: {hand: [Monster Reborn]}
  B: {graveyard: [Battle Ox]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox, position: defense}
expect: {A: {monsters: [{card: Battle Ox, position: defense}]}}
---
title: Brain Control lasts until the End Phase
players:
  A: {hand: [Brain Control]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Brain Control, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
  - {phase: next-turn}
expect: {A: {lp: 7200}, B: {lp: 6300, monsters: [Battle Ox]}}
---
title: Mind Control forbids attacking
players:
  A: {hand: [Mind Control]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Mind Control, target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
expect: {verdict: illegal, step: 3, A: {monsters: [Battle Ox]}, rule: effect.cannot}
---
title: Mind Control forbids Tributing
players:
  A: {hand: [Mind Control, Summoned Skull]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Mind Control, target: Battle Ox}
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Creature Swap locks positions
players:
  A: {hand: [Creature Swap], monsters: [Ojama Yellow]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Creature Swap}
  - {by: A, switch: Battle Ox}
expect:
  verdict: illegal
  step: 2
  A: {monsters: [Battle Ox]}
  B: {monsters: [Ojama Yellow]}
  rule: effect.cannot
---
title: Soul Exchange costs the Battle Phase
players:
  A: {hand: [Soul Exchange, Summoned Skull]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Soul Exchange, target: Battle Ox}
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
  - {phase: battle}
expect:
  verdict: illegal
  step: 3
  A: {monsters: [Summoned Skull]}
  B: {graveyard: [Battle Ox]}
  rule: effect.cannot
---
title: Reinforcement of the Army
players:
  A: {hand: [Reinforcement of the Army], deck: [Gaia The Fierce Knight, Celtic Guardian]}
play:
  - {by: A, activate: Reinforcement of the Army}
expect: {A: {hand: [Celtic Guardian]}}
---
title: Terraforming
players:
  A: {hand: [Terraforming], deck: [Pot of Greed, Yami]}
play:
  - {by: A, activate: Terraforming}
expect: {A: {hand: [Yami]}}
---
title: Foolish Burial
players:
  A: {hand: [Foolish Burial], deck: [Pot of Greed, Battle Ox]}
play:
  - {by: A, activate: Foolish Burial}
expect: {A: {graveyard: [Battle Ox, Foolish Burial]}}
---
title: Gold Sarcophagus is not done after one Standby Phase
players:
  A: {hand: [Gold Sarcophagus], deck: [Pot of Greed, '?', '?', '?', '?']}
play:
  - {by: A, activate: Gold Sarcophagus, choose: [Pot of Greed]}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {banished: [Pot of Greed]}}
---
title: Gold Sarcophagus delivers in the second
players:
  A: {hand: [Gold Sarcophagus], deck: [Pot of Greed, '?', '?', '?', '?']}
play:
  - {by: A, activate: Gold Sarcophagus, choose: [Pot of Greed]}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {banished: [], hand: [Pot of Greed, '?', '?']}}
---
title: Swords of Revealing Light flips and holds
players:
  A: {hand: [Swords of Revealing Light]}
  B: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}, Battle Ox]}
play:
  - {by: A, activate: Swords of Revealing Light}
  - {phase: next-turn}
  - {phase: battle}
  - {by: B, attack: Battle Ox}
expect: {verdict: illegal, step: 4, rule: effect.cannot, B: {hand: ['?', '?']}}
---
title: Swords of Revealing Light lasts into the third turn
players:
  A: {hand: [Swords of Revealing Light]}
play:
  - {by: A, activate: Swords of Revealing Light}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {spells: [Swords of Revealing Light]}}
---
title: Swords of Revealing Light ends with the third turn
players:
  A: {hand: [Swords of Revealing Light]}
play:
  - {by: A, activate: Swords of Revealing Light}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {spells: []}}
---
title: Dian Keto
players:
  A: {hand: [Dian Keto the Cure Master]}
play:
  - {by: A, activate: Dian Keto the Cure Master}
expect: {A: {lp: 9000}}
---
title: Dark Ruler No More cannot be answered by monsters
players:
  A: {hand: [Dark Ruler No More]}
  B: {monsters: [Baronne de Fleur]}
play:
  - {by: A, activate: Dark Ruler No More}
  - {by: B, chain: Baronne de Fleur}
expect: {verdict: illegal, step: 2, rule: chain.build}
---
title: Dark Ruler No More negates and stops damage
players:
  A: {hand: [Dark Ruler No More, Ookazi], monsters: [Battle Ox]}
  B: {monsters: [Marshmallon]}
play:
  - {by: A, activate: Dark Ruler No More}
  - {by: A, activate: Ookazi}
  - {phase: battle}
  - {by: A, attack: Battle Ox, target: Marshmallon}
expect: {B: {monsters: [], lp: 8000}}
---
title: Triple Tactics Talent needs a monster effect
players:
  A: {hand: [Triple Tactics Talent]}
play:
  - {by: A, activate: Triple Tactics Talent, option: 1}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: Triple Tactics Talent draws
players:
  A: {hand: [Triple Tactics Talent]}
  B: {hand: [Maxx "C"]}
play:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, option: 1}
expect: {A: {hand: ['?', '?']}}
---
title: Triple Tactics Talent takes a monster
players:
  A: {hand: [Triple Tactics Talent]}
  B: {hand: [Maxx "C"], monsters: [Battle Ox]}
play:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, option: 2}
expect: {A: {monsters: [Battle Ox]}}
---
title: Triple Tactics Talent shuffles a card away
players:
  A: {hand: [Triple Tactics Talent]}
  B: {hand: [Maxx "C", Battle Ox, Feral Imp], deck: []}
play:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Talent, option: 3, choose: [Battle Ox]}
expect: {B: {hand: [Feral Imp], deck: [Battle Ox]}}
---
title: Triple Tactics Thrust Sets a card that must wait
players:
  A: {hand: [Triple Tactics Thrust], deck: [Ookazi]}
  B: {hand: [Maxx "C"]}
play:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: A, activate: Ookazi}
expect: {verdict: illegal, step: 3, A: {spells: [{card: Ookazi, position: set}]}, rule: effect.cannot}
---
title: Triple Tactics Thrust adds against a monster
players:
  A: {hand: [Triple Tactics Thrust], deck: [Ookazi]}
  B: {hand: [Maxx "C"], monsters: [Battle Ox]}
play:
  - {by: B, activate: Maxx "C"}
  - {by: A, activate: Triple Tactics Thrust}
  - {by: A, activate: Ookazi}
expect: {B: {lp: 7200}}
---
title: Pot of Prosperity digs and halves damage
players:
  A:
    hand: [Pot of Prosperity]
    extra: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]
    deck: [Battle Ox, Ookazi, Feral Imp, Mystical Elf]
play:
  - {by: A, activate: Pot of Prosperity, cost: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion], choose: [Ookazi]}
  - {by: A, activate: Ookazi}
expect: {B: {lp: 7600}, A: {deck: [Battle Ox, Feral Imp, Mystical Elf]}}
---
title: Pot of Prosperity after a draw
players:
  A:
    hand: [Pot of Prosperity, Pot of Greed]
    extra: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]
play:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Pot of Prosperity, cost: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Pot of Extravagance bars later draws
players:
  A:
    hand: [Pot of Extravagance, Pot of Greed]
    extra: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]
play:
  - {by: A, activate: Pot of Extravagance}
  - {by: A, activate: Pot of Greed}
expect: {verdict: illegal, step: 2, A: {hand: [Pot of Greed, '?']}, rule: effect.cannot}
---
title: Pot of Extravagance must come first
players:
  A:
    hand: [Pot of Extravagance, Battle Ox]
    extra: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]
play:
  - {by: A, summon: Battle Ox}
  - {by: A, activate: Pot of Extravagance}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Branded Fusion uses the Deck, and binds the Extra Deck
players:
  A:
    hand: [Branded Fusion]
    monsters: [Gem-Knight Pearl, Battle Ox]
    deck: [Fallen of Albaz]
    extra: [Mirrorjade the Iceblade Dragon, Link Spider]
play:
  - {by: A, activate: Branded Fusion, choose: [Mirrorjade the Iceblade Dragon, Fallen of Albaz, Gem-Knight Pearl]}
  - {by: A, special: Link Spider, materials: [Battle Ox]}
expect:
  verdict: illegal
  step: 2
  A: {monsters: [Battle Ox, Mirrorjade the Iceblade Dragon]}
  rule: effect.cannot
---
title: Instant Fusion's monster cannot attack
players:
  A: {hand: [Instant Fusion], extra: [Dark Balter the Terrible]}
play:
  - {by: A, activate: Instant Fusion}
  - {phase: battle}
  - {by: A, attack: Dark Balter the Terrible}
expect: {verdict: illegal, step: 3, A: {lp: 7000}, rule: effect.cannot}
---
title: Instant Fusion's monster dies, and was properly Summoned
players:
  A: {hand: [Instant Fusion], spells: [Call of the Haunted], extra: [Dark Balter the Terrible]}
play:
  - {by: A, activate: Instant Fusion}
  - {phase: next-turn}
  - {by: A, activate: Call of the Haunted, target: Dark Balter the Terrible}
expect: {A: {monsters: [Dark Balter the Terrible]}}
---
title: Cosmic Cyclone banishes
players:
  A: {hand: [Cosmic Cyclone]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Cosmic Cyclone, target: Jar of Greed}
expect: {B: {banished: [Jar of Greed]}, A: {lp: 7000}}
---
title: Twin Twisters
players:
  A: {hand: [Twin Twisters, Battle Ox]}
  B: {spells: [Jar of Greed, Mirror Force]}
play:
  - {by: A, activate: Twin Twisters, target: [Jar of Greed, Mirror Force]}
expect: {B: {spells: []}, A: {graveyard: [Battle Ox, Twin Twisters]}}
---
title: Book of Eclipse turns the opponent's monsters back
players:
  A: {hand: [Book of Eclipse], monsters: [Battle Ox]}
  B: {monsters: [Feral Imp, Mystical Elf]}
play:
  - {by: A, activate: Book of Eclipse}
  - {phase: end}
  - {by: A, apply: Book of Eclipse}
expect:
  A: {monsters: [{card: Battle Ox, position: set}]}
  B: {monsters: [{card: Feral Imp, position: defense}, {card: Mystical Elf, position: defense}], hand: ['?', '?']}
---
title: Enemy Controller takes a monster
players:
  A: {hand: [Enemy Controller], monsters: [Feral Imp]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Enemy Controller, option: 2, cost: [Feral Imp], target: Battle Ox}
  - {phase: battle}
  - {by: A, attack: Battle Ox}
  - {phase: next-turn}
expect: {B: {lp: 6300, monsters: [Battle Ox]}}
---
title: Scapegoat allows a Set
players:
  A: {hand: [Scapegoat, Battle Ox]}
play:
  - {by: A, activate: Scapegoat}
  - {by: A, set: Battle Ox}
expect: {A: {monsters: [Sheep Token, Sheep Token, Sheep Token, Sheep Token, {card: Battle Ox, position: set}]}}
---
title: Scapegoat after a Summon
players:
  A: {hand: [Scapegoat, Battle Ox]}
play:
  - {by: A, summon: Battle Ox}
  - {by: A, activate: Scapegoat}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Scapegoat before a Summon
players:
  A: {hand: [Scapegoat, Battle Ox]}
play:
  - {by: A, activate: Scapegoat}
  - {by: A, summon: Battle Ox}
expect: {verdict: illegal, step: 2, rule: effect.cannot}
---
title: Limiter Removal doubles, then destroys
players:
  A: {hand: [Limiter Removal], monsters: [Cyber Dragon, Battle Ox]}
play:
  - {by: A, activate: Limiter Removal}
  - {phase: battle}
  - {by: A, attack: Cyber Dragon}
  - {phase: next-turn}
expect: {B: {lp: 3800}, A: {monsters: [Battle Ox]}}
---
title: Forbidden Lance shuts out an Equip Spell
players:
  A: {hand: [Forbidden Lance]}
  B:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
play:
  - {by: A, activate: Forbidden Lance, target: Battle Ox}
expect: {B: {monsters: [{card: Battle Ox, atk: 900}]}}
---
title: Forbidden Chalice
players:
  A: {hand: [Forbidden Chalice]}
  B: {monsters: [{card: Breaker the Magical Warrior, counters: {Spell: 1}}]}
play:
  - {by: A, activate: Forbidden Chalice, target: Breaker the Magical Warrior}
expect: {B: {monsters: [{card: Breaker the Magical Warrior, atk: 2000}]}}
---
title: Forbidden Droplet halves and negates
players:
  A: {hand: [Forbidden Droplet, Battle Ox], monsters: [Feral Imp]}
  B: {monsters: [Jinzo, Marshmallon]}
play:
  - {by: A, activate: Forbidden Droplet, cost: [Battle Ox], choose: [Jinzo]}
expect: {B: {monsters: [{card: Jinzo, atk: 1200}, {card: Marshmallon, atk: 300}]}}
---
title: Forbidden Droplet bars the kind that it sent
players:
  A: {hand: [Forbidden Droplet, Battle Ox]}
  B: {monsters: [Baronne de Fleur]}
play:
  - {by: A, activate: Forbidden Droplet, cost: [Battle Ox]}
  - {by: B, chain: Baronne de Fleur}
expect: {verdict: illegal, step: 2, rule: chain.build}
---
title: Forbidden Droplet allows other kinds
players:
  A: {hand: [Forbidden Droplet, Pot of Greed]}
  B: {monsters: [Baronne de Fleur]}
play:
  - {by: A, activate: Forbidden Droplet, cost: [Pot of Greed]}
  - {by: B, chain: Baronne de Fleur}
expect: {negated: [Forbidden Droplet]}
---
title: Called by the Grave lasts through the next turn
players:
  A: {hand: [Pot of Greed, Called by the Grave], spells: [Jar of Greed]}
  B: {hand: [Ash Blossom & Joyous Spring, Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
  - {by: A, chain: Called by the Grave, target: Ash Blossom & Joyous Spring}
  - {phase: next-turn}
  - {by: A, activate: Jar of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {negated: [Ash Blossom & Joyous Spring, Ash Blossom & Joyous Spring], A: {hand: ['?', '?', '?']}}
---
title: Called by the Grave ends after it
players:
  A: {hand: [Called by the Grave, Pot of Greed]}
  B: {hand: [Ash Blossom & Joyous Spring], graveyard: [Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Called by the Grave, target: Ash Blossom & Joyous Spring}
  - {phase: next-turn}
  - {phase: next-turn}
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {negated: [Pot of Greed]}
---
title: Crossout Designator
players:
  A:
    hand: [Pot of Greed, Crossout Designator]
    deck: [Ash Blossom & Joyous Spring, Battle Ox, Feral Imp]
  B: {hand: [Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
  - {by: A, chain: Crossout Designator, declare: Ash Blossom & Joyous Spring}
expect:
  negated: [Ash Blossom & Joyous Spring]
  A: {banished: [Ash Blossom & Joyous Spring], hand: [Battle Ox, Feral Imp]}
---
title: Crossout Designator needs the card in the Deck
players:
  A: {hand: [Crossout Designator], deck: [Battle Ox]}
play:
  - {by: A, activate: Crossout Designator, declare: Sangan}
expect: {verdict: illegal, step: 1, rule: activation.possible}
---
title: Super Polymerization uses either field
players:
  A:
    hand: [Super Polymerization, Battle Ox]
    monsters: [Gaia The Fierce Knight]
    extra: [Gaia the Dragon Champion]
  B: {monsters: [Curse of Dragon]}
play:
  - {by: A, activate: Super Polymerization}
expect: {A: {monsters: [Gaia the Dragon Champion]}, B: {graveyard: [Curse of Dragon]}}
---
title: Super Polymerization cannot be answered
players:
  A:
    hand: [Super Polymerization, Battle Ox]
    monsters: [Gaia The Fierce Knight]
    extra: [Gaia the Dragon Champion]
  B: {monsters: [Curse of Dragon], spells: [Solemn Judgment]}
play:
  - {by: A, activate: Super Polymerization}
  - {by: B, chain: Solemn Judgment}
expect: {verdict: illegal, step: 2, rule: chain.build}
---
title: Emergency Provisions sends an activated card
players:
  A: {hand: [Ookazi, Emergency Provisions], spells: [Jar of Greed]}
play:
  - {by: A, activate: Ookazi}
  - {by: A, chain: Emergency Provisions, cost: [Ookazi, Jar of Greed]}
expect: {A: {lp: 10000}, B: {lp: 7200}}
---
title: Widow Anchor takes control with three Spells
players:
  A: {hand: [Sky Striker Mecha - Widow Anchor], graveyard: [Pot of Greed, Pot of Greed, Pot of Greed]}
  B: {monsters: [Jinzo]}
play:
  - {by: A, activate: Sky Striker Mecha - Widow Anchor, target: Jinzo}
expect: {A: {monsters: [Jinzo]}}
---
title: Widow Anchor only negates with two
players:
  A:
    hand: [Sky Striker Mecha - Widow Anchor]
    graveyard: [Pot of Greed, Pot of Greed]
    spells: [Jar of Greed]
    monsters: [{card: Link Spider, zone: extra-left}]
  B: {monsters: [Jinzo]}
play:
  - {by: A, activate: Sky Striker Mecha - Widow Anchor, target: Jinzo}
  - {by: A, activate: Jar of Greed}
expect: {B: {monsters: [Jinzo]}, A: {hand: ['?']}}
---
title: Widow Anchor needs empty Main Monster Zones
players:
  A: {hand: [Sky Striker Mecha - Widow Anchor], monsters: [Battle Ox]}
  B: {monsters: [Jinzo]}
play:
  - {by: A, activate: Sky Striker Mecha - Widow Anchor, target: Jinzo}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: Mystik Wok for DEF
players:
  A: {hand: [Mystik Wok], monsters: [Mystical Elf]}
play:
  - {by: A, activate: Mystik Wok, option: 2}
expect: {A: {lp: 10000}}
---
title: Necrovalley boosts Gravekeepers
players:
  A: {hand: [Necrovalley], monsters: [Gravekeeper's Spy, Battle Ox]}
play:
  - {by: A, activate: Necrovalley}
expect: {A: {monsters: [{card: Gravekeeper's Spy, atk: 1700, def: 2500}, {card: Battle Ox, atk: 1700}]}}
---
title: Snatch Steal cannot equip one's own monster
players:
  A: {hand: [Snatch Steal], monsters: [Battle Ox]}
play:
  - {by: A, activate: Snatch Steal, target: Battle Ox}
expect: {verdict: illegal, step: 1, rule: target.chosen}
---
title: Soul Exchange in its day lets the target be Tributed
rules: edison
players:
  A: {hand: [Soul Exchange, Summoned Skull]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Soul Exchange, target: Battle Ox}
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
expect: {A: {monsters: [Summoned Skull]}, B: {graveyard: [Battle Ox]}}
---
title: Premature Burial destroyed in response
players:
  A: {hand: [Premature Burial], graveyard: [Battle Ox]}
  B: {spells: [Mystical Space Typhoon]}
play:
  - {by: A, activate: Premature Burial, target: Battle Ox}
  - {by: B, chain: Mystical Space Typhoon, target: Premature Burial}
expect: {A: {monsters: [], lp: 7200}}
---
title: Limiter Removal spares a later Machine
players:
  A: {hand: [Limiter Removal, Cannon Soldier], monsters: [Cyber Dragon]}
play:
  - {by: A, activate: Limiter Removal}
  - {by: A, summon: Cannon Soldier}
  - {phase: next-turn}
expect: {A: {monsters: [{card: Cannon Soldier, atk: 1400}]}}
---
title: Book of Eclipse's End Phase meets Flip effects
players:
  A: {hand: [Book of Eclipse], monsters: [Link Spider]}
  B: {monsters: [Man-Eater Bug]}
play:
  - {by: A, activate: Book of Eclipse}
  - {phase: end}
  - {by: A, apply: Book of Eclipse}
  - {by: B, trigger: Man-Eater Bug, target: Link Spider}
expect: {A: {monsters: []}, B: {hand: ['?']}}
---
title: Creature Swap lets each player pick
players:
  A: {hand: [Creature Swap], monsters: [Ojama Yellow, Feral Imp]}
  B: {monsters: [Battle Ox, Mystical Elf]}
play:
  - {by: A, activate: Creature Swap, choose: [Ojama Yellow, Mystical Elf]}
expect: {A: {monsters: [Feral Imp, Mystical Elf]}, B: {monsters: [Battle Ox, Ojama Yellow]}}
---
title: Giant Trunade frees Snatch Steal's monster
players:
  A:
    hand: [Giant Trunade]
    monsters: [{card: Battle Ox, owner: B}]
    spells: [{card: Snatch Steal, equipped_to: Battle Ox, position: face-up}]
play:
  - {by: A, activate: Giant Trunade}
expect: {B: {monsters: [Battle Ox]}, A: {hand: [Snatch Steal]}}
---
title: Card Destruction decks the opponent out
players:
  A: {hand: [Card Destruction, Battle Ox]}
  B: {hand: [Mystical Elf, Gemini Elf], deck: [Feral Imp]}
play:
  - {by: A, activate: Card Destruction}
expect: {winner: A}
---
title: Graceful Charity with two cards left
players:
  A: {hand: [Graceful Charity], deck: [Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Graceful Charity}
expect: {verdict: illegal, step: 1, rule: activation.possible}
---
title: Pot of Desires with twelve cards
players:
  A:
    hand: [Pot of Desires]
    deck: ['?', '?', '?', '?', '?', '?', '?', '?', '?', '?', Battle Ox, Feral Imp]
play:
  - {by: A, activate: Pot of Desires}
expect: {A: {hand: [Battle Ox, Feral Imp], deck: []}}
---
title: Pot of Prosperity's bottom cards stay under an unknown Deck
players:
  A: {hand: [Pot of Prosperity], extra: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]}
play:
  - {by: A, activate: Pot of Prosperity, cost: [Gem-Knight Pearl, Link Spider, Gaia the Dragon Champion]}
  - {phase: next-turn}
  - {phase: next-turn}
expect: {A: {hand: ['?', '?']}}
---
title: Forbidden Lance against Book of Moon
players:
  A: {hand: [Book of Moon]}
  B: {monsters: [Battle Ox], spells: [Forbidden Lance]}
play:
  - {by: A, activate: Book of Moon, target: Battle Ox}
  - {by: B, chain: Forbidden Lance, target: Battle Ox}
expect: {B: {monsters: [{card: Battle Ox, position: attack, atk: 900}]}}
---
title: Forbidden Chalice in the Damage Step
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], hand: [Forbidden Chalice]}
  B: {monsters: [Marshmallon]}
play:
  - {by: A, attack: Battle Ox, target: Marshmallon}
  - {by: A, activate: Forbidden Chalice, target: Marshmallon, at: before-damage-calculation}
expect: {B: {monsters: [], lp: 7000}}
---
title: Shrink twice halves once
players:
  A: {hand: [Shrink, Shrink]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Shrink, target: Battle Ox}
  - {by: A, activate: Shrink, target: Battle Ox}
expect: {B: {monsters: [{card: Battle Ox, atk: 850}]}}
---
title: Swords of Revealing Light, negated by Imperial Order
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [{card: Imperial Order, position: face-up}]}
  B: {spells: [{card: Swords of Revealing Light, position: face-up}]}
play:
  - {by: A, attack: Battle Ox}
expect: {B: {lp: 6300}}
---
title: Mind Control's monster may be Synchro material
players:
  A: {hand: [Mind Control], monsters: [Junk Synchron], extra: [Stardust Dragon]}
  B: {monsters: [Curse of Dragon]}
play:
  - {by: A, activate: Mind Control, target: Curse of Dragon}
  - {by: A, special: Stardust Dragon, materials: [Junk Synchron, Curse of Dragon]}
expect: {A: {monsters: [Stardust Dragon]}}
---
title: Sheep Tokens may pay a Tribute cost
players:
  A: {hand: [Scapegoat], monsters: [Cannon Soldier]}
play:
  - {by: A, activate: Scapegoat}
  - {by: A, activate: Cannon Soldier, cost: [Sheep Token]}
expect: {B: {lp: 7500}}
---
title: Limiter Removal needs a Machine to double
players:
  A: {hand: [Limiter Removal], monsters: [Gemini Elf]}
play: [{by: A, activate: Limiter Removal}]
expect: {verdict: illegal, step: 1, rule: activation.possible}
