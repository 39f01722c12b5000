title: Ash Blossom stops a send from the Deck
players:
  A: {hand: [Foolish Burial], deck: [Battle Ox]}
  B: {hand: [Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Foolish Burial}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {A: {deck: [Battle Ox]}, negated: [Foolish Burial]}
---
title: Ash Blossom cannot stop a revival
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {hand: [Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Maxx "C" draws once for a group
players:
  A: {hand: [Scapegoat]}
  B: {hand: [Maxx "C"]}
play:
  - {by: A, activate: Scapegoat}
  - {by: B, chain: Maxx "C"}
expect: {B: {hand: ['?']}}
---
title: Effect Veiler only in the Main Phase
turn: {phase: battle}
players:
  A: {monsters: [Jinzo]}
  B: {hand: [Effect Veiler]}
play:
  - {by: A, attack: Jinzo}
  - {by: B, activate: Effect Veiler, target: Jinzo}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Ghost Ogre destroys without negating
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {hand: [Ghost Ogre & Snow Rabbit]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: Ghost Ogre & Snow Rabbit}
expect: {A: {monsters: []}, B: {lp: 7500}}
---
title: Ghost Ogre cannot answer a card's own activation
players:
  A: {hand: [Fire Formation - Tenki], deck: [Battle Ox]}
  B: {hand: [Ghost Ogre & Snow Rabbit]}
play:
  - {by: A, activate: Fire Formation - Tenki}
  - {by: B, chain: Ghost Ogre & Snow Rabbit}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Ghost Belle negates a revival
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {hand: [Ghost Belle & Haunted Mansion]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: Ghost Belle & Haunted Mansion}
expect: {negated: [Monster Reborn], A: {monsters: []}}
---
title: Ghost Mourner burns when the monster leaves
players:
  A: {hand: [Monster Reborn, Dark Hole], graveyard: [Jinzo]}
  B: {hand: [Ghost Mourner & Moonlit Chill]}
play:
  - {by: A, activate: Monster Reborn, target: Jinzo}
  - {by: B, trigger: Ghost Mourner & Moonlit Chill, target: Jinzo}
  - {by: A, activate: Dark Hole}
expect: {A: {lp: 5600}}
---
title: Droll stops the second draw
players:
  A: {hand: [Pot of Greed, Upstart Goblin]}
  B: {hand: [Droll & Lock Bird]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, activate: Droll & Lock Bird}
  - {by: A, activate: Upstart Goblin}
expect: {verdict: illegal, step: 3, rule: effect.cannot}
---
title: Nibiru's Token adds up
players:
  A:
    monsters: [Battle Ox, {card: Feral Imp, position: defense}, {card: Mystical Elf, position: set}]
    earlier: {summons: 5}
  B: {hand: ['Nibiru, the Primal Being'], monsters: [Gemini Elf]}
play:
  - {by: B, activate: 'Nibiru, the Primal Being'}
expect:
  A: {monsters: [Mystical Elf, {card: Primal Being Token, atk: 4900, def: 3300}]}
  B: {monsters: ['Nibiru, the Primal Being']}
---
title: Nibiru after four Summons
players:
  A: {monsters: [Battle Ox], earlier: {summons: 4}}
  B: {hand: ['Nibiru, the Primal Being']}
play:
  - {by: B, activate: 'Nibiru, the Primal Being'}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: D.D. Crow takes the target away
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox]}
  B: {hand: [D.D. Crow]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: B, chain: D.D. Crow, target: Battle Ox}
expect: {A: {banished: [Battle Ox], monsters: []}}
---
title: Skull Meister negates in the Graveyard
players:
  A: {hand: [Foolish Burial], deck: [Dandylion]}
  B: {hand: [Skull Meister]}
play:
  - {by: A, activate: Foolish Burial}
  - {by: A, trigger: Dandylion}
  - {by: B, chain: Skull Meister}
expect: {negated: [Dandylion], A: {monsters: []}}
---
title: Dimension Shifter lasts through the next turn
players:
  A: {hand: [Ookazi]}
  B: {hand: [Dimension Shifter, Dian Keto the Cure Master]}
play:
  - {by: B, activate: Dimension Shifter}
  - {phase: next-turn}
  - {by: B, activate: Dian Keto the Cure Master}
  - {phase: next-turn}
  - {by: A, activate: Ookazi}
expect: {B: {graveyard: [Dimension Shifter], banished: [Dian Keto the Cure Master]}, A: {graveyard: [Ookazi]}}
---
title: Dimension Shifter needs an empty Graveyard
players:
  A: {hand: [Dimension Shifter], graveyard: [Pot of Greed]}
play:
  - {by: A, activate: Dimension Shifter}
expect: {verdict: illegal, step: 1, rule: activation.condition}
---
title: Lancea stops banishing
players:
  A: {hand: [Cosmic Cyclone]}
  B: {hand: [Artifact Lancea], spells: [Jar of Greed]}
play:
  - {by: A, activate: Cosmic Cyclone, target: Jar of Greed}
  - {by: B, chain: Artifact Lancea}
expect: {B: {spells: [Jar of Greed]}}
---
title: Lancea, Set as a Spell, Summons itself
players:
  A: {hand: [Mystical Space Typhoon]}
  B: {spells: [Artifact Lancea]}
play:
  - {by: A, activate: Mystical Space Typhoon, target: Artifact Lancea}
expect: {B: {monsters: [Artifact Lancea]}}
---
title: Honest returns to the hand
players:
  A: {monsters: [Honest]}
play:
  - {by: A, activate: Honest}
expect: {A: {hand: [Honest]}}
---
title: Honest wins a battle
turn: {phase: battle}
players:
  A: {monsters: [Blue-Eyes White Dragon]}
  B: {monsters: [Mystical Elf], hand: [Honest]}
play:
  - {by: A, attack: Blue-Eyes White Dragon, target: Mystical Elf}
  - {by: B, activate: Honest, at: before-damage-calculation}
expect: {A: {lp: 7200}, B: {monsters: [{card: Mystical Elf, atk: 3800}]}}
---
title: Kuriboh
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {hand: [Kuriboh]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Kuriboh, at: damage-calculation}
expect: {B: {lp: 8000}}
---
title: Battle Fader ends the phase and is banished later
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], hand: [Raigeki]}
  B: {hand: [Battle Fader]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, trigger: Battle Fader}
  - {by: A, activate: Raigeki}
expect: {B: {banished: [Battle Fader], lp: 8000}}
---
title: Swift Scarecrow
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Feral Imp]}
  B: {hand: [Swift Scarecrow]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Swift Scarecrow}
  - {by: A, attack: Feral Imp}
expect: {verdict: illegal, step: 3, B: {lp: 8000}, rule: battle.declare}
---
title: Gorz after battle damage
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, trigger: Gorz the Emissary of Darkness}
expect:
  B: {monsters: [Gorz the Emissary of Darkness, {card: Emissary of Darkness Token, atk: 1700, def: 1700}]}
---
title: Gorz after effect damage
players:
  A: {hand: [Ookazi]}
  B: {hand: [Gorz the Emissary of Darkness]}
play:
  - {by: A, activate: Ookazi}
  - {by: B, trigger: Gorz the Emissary of Darkness}
expect: {A: {lp: 7200}, B: {monsters: [Gorz the Emissary of Darkness]}}
---
title: Hanewata
players:
  A: {hand: [Tremendous Fire]}
  B: {hand: [Hanewata]}
play:
  - {by: A, activate: Tremendous Fire}
  - {by: B, chain: Hanewata}
expect: {B: {lp: 8000}, A: {lp: 7500}}
---
title: Magnamhut searches in the End Phase
players:
  A:
    hand: [Bystial Magnamhut]
    graveyard: [Feral Imp]
    deck: [Blue-Eyes White Dragon, Luster Dragon, Battle Ox]
play:
  - {by: A, activate: Bystial Magnamhut, target: Feral Imp}
  - {by: A, trigger: Bystial Magnamhut}
  - {phase: end}
  - {by: A, apply: Bystial Magnamhut, choose: [Luster Dragon]}
expect: {A: {hand: [Luster Dragon], monsters: [Bystial Magnamhut], banished: [Feral Imp]}}
---
title: A Bystial is quick only against a monster
players:
  A: {hand: [Monster Reborn], graveyard: [Feral Imp]}
  B: {hand: [Bystial Magnamhut]}
play:
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: B, chain: Bystial Magnamhut, target: Feral Imp}
expect: {verdict: illegal, step: 2, rule: chain.spell-speed}
---
title: Druiswurm sends a Special Summoned monster
players:
  A: {hand: [Monster Reborn, Raigeki], graveyard: [Feral Imp], monsters: [Gaia the Dragon Champion]}
  B: {hand: [Bystial Druiswurm]}
play:
  - {by: A, activate: Monster Reborn, target: Feral Imp}
  - {by: B, chain: Bystial Druiswurm, target: Feral Imp}
  - {by: A, activate: Raigeki}
  - {by: B, trigger: Bystial Druiswurm, target: Gaia the Dragon Champion}
expect: {A: {monsters: [], banished: [Feral Imp]}}
---
title: Baldrake banishes an Xyz Monster
players:
  A: {monsters: [Battle Ox, Gemini Elf], graveyard: [Feral Imp], extra: [Gem-Knight Pearl]}
  B: {hand: [Bystial Baldrake], monsters: [Mystical Elf]}
play:
  - {by: B, activate: Bystial Baldrake, target: Feral Imp}
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Gemini Elf]}
  - {by: B, trigger: Bystial Baldrake, cost: [Mystical Elf], target: Gem-Knight Pearl}
expect: {A: {banished: [Feral Imp, Gem-Knight Pearl]}, B: {monsters: [Bystial Baldrake]}}
---
title: Saronir sends a Branded card
players:
  A: {hand: [Bystial Saronir, Dark Hole], graveyard: [Feral Imp], deck: [Branded Fusion, Battle Ox]}
play:
  - {by: A, activate: Bystial Saronir, target: Feral Imp}
  - {by: A, activate: Dark Hole}
  - {by: A, trigger: Bystial Saronir}
expect: {A: {deck: [Battle Ox], banished: [Feral Imp]}}
---
title: Fuwalos draws for the Extra Deck only
players:
  A: {hand: [Monster Reborn], graveyard: [Battle Ox], monsters: [Feral Imp], extra: [Gem-Knight Pearl]}
  B: {hand: [Mulcharmy Fuwalos]}
play:
  - {by: B, activate: Mulcharmy Fuwalos}
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}
expect: {B: {hand: ['?']}}
---
title: Fuwalos shuffles the excess away
players:
  A: {monsters: [Battle Ox]}
  B:
    hand: [Mulcharmy Fuwalos, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Mystical Elf]
    deck: []
play:
  - {by: B, activate: Mulcharmy Fuwalos}
  - {phase: end}
  - {by: B, apply: Mulcharmy Fuwalos, result: [Mystical Elf]}
expect:
  B: {hand: [Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp, Feral Imp], deck: [Mystical Elf]}
---
title: Purulia draws for the hand
players:
  A: {hand: [Battle Ox]}
  B: {hand: [Mulcharmy Purulia]}
play:
  - {by: B, activate: Mulcharmy Purulia}
  - {by: A, summon: Battle Ox}
expect: {B: {hand: ['?']}}
---
title: Meowls draws for the Graveyard
players:
  A: {hand: [Monster Reborn, Feral Imp], graveyard: [Battle Ox]}
  B: {hand: [Mulcharmy Meowls]}
play:
  - {by: B, activate: Mulcharmy Meowls}
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: A, summon: Feral Imp}
expect: {B: {hand: ['?']}}
---
title: A third Mulcharmy
players:
  A: {hand: [Battle Ox]}
  B: {hand: [Mulcharmy Meowls, Mulcharmy Purulia, Mulcharmy Fuwalos]}
play:
  - {by: B, activate: Mulcharmy Meowls}
  - {by: B, activate: Mulcharmy Purulia}
  - {by: B, activate: Mulcharmy Fuwalos}
expect: {verdict: illegal, step: 3, rule: activation.condition}
---
title: Gamma negates and is banished with Driver
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {hand: [PSY-Framegear Gamma], deck: [PSY-Frame Driver, '?']}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: B, chain: PSY-Framegear Gamma, choose: [PSY-Frame Driver]}
  - {phase: next-turn}
expect: {A: {monsters: []}, B: {banished: [PSY-Framegear Gamma, PSY-Frame Driver], lp: 8000}}
---
title: Phantazmay draws and shuffles
players:
  A: {monsters: [Battle Ox], extra: [Link Spider]}
  B: {hand: [Fantastical Dragon Phantazmay], deck: [Feral Imp, Mystical Elf]}
play:
  - {by: A, special: Link Spider, materials: [Battle Ox]}
  - {by: B, trigger: Fantastical Dragon Phantazmay, choose: [Feral Imp]}
expect: {B: {monsters: [Fantastical Dragon Phantazmay], hand: [Mystical Elf], deck: [Feral Imp]}}
---
title: Phantazmay guards against targeting
players:
  A: {hand: [Change of Heart]}
  B: {monsters: [Fantastical Dragon Phantazmay], hand: [Battle Ox]}
play:
  - {by: A, activate: Change of Heart, target: Fantastical Dragon Phantazmay}
  - {by: B, chain: Fantastical Dragon Phantazmay}
expect: {negated: [Change of Heart]}
---
title: Lancea is Set as a Spell
players:
  A: {hand: [Artifact Lancea], earlier: {normal_summon: true}}
play:
  - {by: A, set: Artifact Lancea}
expect: {A: {spells: [{card: Artifact Lancea, position: set}]}}
---
title: Gamma cannot be Normal Summoned
players:
  A: {hand: [PSY-Framegear Gamma]}
play:
  - {by: A, summon: PSY-Framegear Gamma}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: Ghost Mourner's negation
players:
  A: {hand: [Monster Reborn], graveyard: [Jinzo], spells: [Jar of Greed]}
  B: {hand: [Ghost Mourner & Moonlit Chill]}
play:
  - {by: A, activate: Monster Reborn, target: Jinzo}
  - {by: B, trigger: Ghost Mourner & Moonlit Chill, target: Jinzo}
  - {by: A, activate: Jar of Greed}
expect: {A: {hand: ['?']}}
---
title: Maxx "C" draws nothing for a negated Summon
players:
  A: {hand: [Cyber Dragon]}
  B: {monsters: [Battle Ox], spells: [Black Horn of Heaven], earlier: {in_force: [Maxx "C"]}}
play:
  - {by: A, special: Cyber Dragon}
  - {by: B, activate: Black Horn of Heaven, at: summon-attempt}
expect: {B: {hand: []}}
---
title: Maxx "C" ends with the turn
players:
  A: {spells: [Call of the Haunted], graveyard: [Battle Ox]}
  B: {hand: [Maxx "C"]}
play:
  - {by: B, activate: Maxx "C"}
  - {phase: next-turn}
  - {by: A, activate: Call of the Haunted, target: Battle Ox}
expect: {B: {hand: ['?']}}
---
title: Droll is not for the Draw Phase
turn: {phase: draw}
players:
  A: {spells: [Jar of Greed]}
  B: {hand: [Droll & Lock Bird]}
play:
  - {by: A, activate: Jar of Greed}
  - {by: B, chain: Droll & Lock Bird}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Droll chained stops a draw below it
players:
  A: {hand: [Pot of Greed], spells: [Jar of Greed]}
  B: {hand: [Droll & Lock Bird]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: A, activate: Jar of Greed}
  - {by: B, chain: Droll & Lock Bird}
expect: {A: {hand: ['?', '?']}}
---
title: Gorz needs an empty field
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {hand: [Gorz the Emissary of Darkness], spells: [Jar of Greed]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, trigger: Gorz the Emissary of Darkness}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
title: Honest against Honest
turn: {phase: battle}
players:
  A: {monsters: [Mystical Elf], hand: [Honest]}
  B: {monsters: [Shining Angel], hand: [Honest]}
play:
  - {by: A, attack: Mystical Elf, target: Shining Angel}
  - {by: A, activate: Honest, at: before-damage-calculation}
  - {by: B, chain: Honest}
expect: {A: {monsters: [{card: Mystical Elf, atk: 3000}]}, B: {lp: 7200}}
