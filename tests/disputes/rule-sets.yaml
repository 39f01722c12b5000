example: errata
expect:
  winner: draw
  under: {edison: {winner: draw}, tcg: {verdict: illegal, step: 1, rule: activation.condition}}
---
title: Ignition priority after a Summon
players:
  A: {hand: [Tribe-Infecting Virus, Feral Imp]}
  B: {monsters: [Battle Ox], spells: [Trap Hole]}
play:
  - {by: A, summon: Tribe-Infecting Virus}
  - {by: A, activate: Tribe-Infecting Virus, cost: [Feral Imp], declare: Beast-Warrior}
  - {by: B, chain: Trap Hole, target: Tribe-Infecting Virus}
expect:
  verdict: illegal
  step: 3
  under: {classic: {verdict: illegal, step: 3, rule: timing.fast-effects}, 'edison, goat': {A: {monsters: []}, B: {monsters: []}}}
  rule: timing.fast-effects
---
title: Ignition priority after a chain
players:
  A: {hand: [Monster Reborn, Feral Imp], graveyard: [Tribe-Infecting Virus]}
  B: {monsters: [Battle Ox], spells: [Torrential Tribute]}
play:
  - {by: A, activate: Monster Reborn, target: Tribe-Infecting Virus}
  - {by: A, activate: Tribe-Infecting Virus, cost: [Feral Imp], declare: Beast-Warrior}
  - {by: B, chain: Torrential Tribute}
expect:
  verdict: illegal
  step: 3
  under: {'edison, goat': {A: {monsters: []}, B: {monsters: []}}}
  rule: timing.fast-effects
---
title: Paying LP down to 0
rules: ocg
players:
  A: {hand: [Cosmic Cyclone], lp: 1000}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Cosmic Cyclone, target: Jar of Greed}
expect: {winner: B, under: {'edison, goat': {verdict: illegal, step: 1, rule: cost.lp}, tcg: {winner: B}}}
---
title: An ATK boost in damage calculation
turn: {phase: battle}
players:
  A: {monsters: [Feral Imp], spells: [Rush Recklessly]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Feral Imp, target: Battle Ox}
  - {by: A, activate: Rush Recklessly, target: Feral Imp, at: damage-calculation}
expect:
  verdict: illegal
  step: 2
  rule: damage-step.activation
  under: {'edison, classic': {verdict: illegal, step: 2, rule: damage-step.activation}, goat: {B: {monsters: [], lp: 7700}}}
---
title: Honest in damage calculation
turn: {phase: battle}
players:
  A: {monsters: [Mystical Elf], hand: [Honest]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Mystical Elf, target: Battle Ox}
  - {by: A, activate: Honest, at: damage-calculation}
expect: {verdict: illegal, step: 2, under: {edison: {B: {lp: 7200}}}, rule: activation.condition}
---
title: Two chains before damage calculation
turn: {phase: battle}
players:
  A: {monsters: [Feral Imp], spells: [Rush Recklessly, Reinforcements]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Feral Imp, target: Battle Ox}
  - {by: A, activate: Rush Recklessly, target: Feral Imp, at: before-damage-calculation}
  - {by: A, activate: Reinforcements, target: Feral Imp, at: before-damage-calculation}
expect:
  B: {lp: 7200}
  under: {edison: {B: {lp: 7200}}, goat: {verdict: illegal, step: 3, rule: damage-step.one-chain}}
---
title: A Spell negates an activation in the Damage Step
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], hand: [My Body as a Shield]}
  B: {monsters: [{card: Man-Eater Bug, position: set}]}
play:
  - {by: A, attack: Battle Ox, target: Man-Eater Bug}
  - {by: B, trigger: Man-Eater Bug, target: Battle Ox}
  - {by: A, chain: My Body as a Shield}
expect:
  A: {monsters: [Battle Ox], lp: 6500}
  under: {'edison, goat': {verdict: illegal, step: 3, rule: damage-step.activation}}
---
title: A replay as a new declaration
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {spells: [Call of the Haunted, Sakuretsu Armor], graveyard: [Feral Imp]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Call of the Haunted, target: Feral Imp}
  - {by: A, attack: Battle Ox, target: Feral Imp}
  - {by: B, activate: Sakuretsu Armor}
expect:
  verdict: illegal
  step: 4
  under: {edison: {verdict: illegal, step: 4, rule: battle.response}, goat: {A: {monsters: []}}}
  rule: battle.response
---
title: Attacking later after a replay
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox, Gemini Elf]}
  B: {spells: [Call of the Haunted], graveyard: [Feral Imp]}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Call of the Haunted, target: Feral Imp}
  - {by: A, attack: Gemini Elf, target: Feral Imp}
  - {by: A, attack: Battle Ox}
expect: {verdict: illegal, step: 4, under: {goat: {B: {lp: 5700}}}, rule: battle.replay}
---
title: Replacing one's own Field Spell
players:
  A: {hand: [Yami], field: Umiiruka}
play:
  - {by: A, activate: Yami}
expect: {A: {field: [Yami], graveyard: [Umiiruka]}, under: {goat: {A: {graveyard: [Umiiruka]}}}}
---
title: A Synchro Summon
players:
  A: {monsters: [Junk Synchron, Curse of Dragon], extra: [Stardust Dragon]}
play:
  - {by: A, special: Stardust Dragon, materials: [Junk Synchron, Curse of Dragon]}
expect:
  A: {monsters: [Stardust Dragon]}
  under: {'edison, classic': {A: {monsters: [Stardust Dragon]}}, goat: {verdict: illegal, step: 1, rule: summon.synchro}}
---
title: An Xyz Summon
players:
  A: {monsters: [Battle Ox, Feral Imp], extra: [Gem-Knight Pearl]}
play:
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}
expect:
  A: {monsters: [Gem-Knight Pearl]}
  under: {'edison, goat': {verdict: illegal, step: 1, rule: summon.xyz}}
---
title: A monster taken in the turn it was Summoned
players:
  A: {hand: [Change of Heart]}
  B: {spells: [Call of the Haunted], graveyard: [Battle Ox]}
play:
  - {by: B, activate: Call of the Haunted, target: Battle Ox}
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {by: A, switch: Battle Ox}
expect:
  verdict: illegal
  step: 3
  under: {goat: {A: {monsters: [{card: Battle Ox, position: defense}]}}}
  rule: position.change
---
title: Sangan's card may be used at once
players:
  A: {hand: [Dark Hole], monsters: [Sangan], deck: [Exiled Force]}
  B: {spells: [Call of the Haunted], graveyard: [Battle Ox]}
play:
  - {by: A, activate: Dark Hole}
  - {by: B, activate: Call of the Haunted, target: Battle Ox, at: open}
  - {by: A, summon: Exiled Force}
  - {by: A, activate: Exiled Force, target: Battle Ox}
expect: {verdict: illegal, step: 4, under: {'edison, goat': {B: {monsters: []}}}, rule: effect.cannot}
---
title: Witch of the Black Forest twice in a turn
players:
  A:
    hand: [Dark Hole]
    monsters: [Witch of the Black Forest, Witch of the Black Forest]
    deck: [Battle Ox, Battle Ox]
play:
  - {by: A, activate: Dark Hole}
expect: {A: {hand: [Battle Ox]}, under: {'edison, goat': {A: {hand: [Battle Ox, Battle Ox]}}}}
---
title: Brain Control on a Fusion Monster
players:
  A: {hand: [Brain Control]}
  B: {monsters: [Gaia the Dragon Champion]}
play:
  - {by: A, activate: Brain Control, target: Gaia the Dragon Champion}
expect:
  verdict: illegal
  step: 1
  under: {'edison, goat': {A: {monsters: [Gaia the Dragon Champion], lp: 7200}}}
  rule: target.chosen
---
title: Imperial Order in the opponent's Standby Phase
turn: {phase: draw, player: B}
players:
  A: {spells: [{card: Imperial Order, position: face-up}]}
play:
  - {phase: main1}
expect: {A: {lp: 7300}, under: {'edison, goat': {A: {lp: 8000}}}}
---
title: Declining to pay for Imperial Order
turn: {phase: draw}
players:
  A: {spells: [{card: Imperial Order, position: face-up}]}
play:
  - {phase: standby}
  - {by: A, apply: Imperial Order, decline: true}
expect: {verdict: illegal, step: 2, under: {'edison, goat': {A: {spells: [], lp: 8000}}}, rule: cost.maintenance}
---
title: Snatch Steal on a monster turned face-down
players:
  A: {hand: [Snatch Steal, Book of Moon]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Snatch Steal, target: Battle Ox}
  - {by: A, activate: Book of Moon, target: Battle Ox}
expect:
  B: {monsters: [{card: Battle Ox, position: set}]}
  under: {'edison, goat': {A: {monsters: [{card: Battle Ox, position: set}]}}}
---
title: Goyo Guardian with a DARK Tuner
players:
  A: {monsters: [Junk Synchron, Silver Fang], extra: [Goyo Guardian]}
play:
  - {by: A, special: Goyo Guardian, materials: [Junk Synchron, Silver Fang]}
expect: {verdict: illegal, step: 1, under: {edison: {A: {monsters: [Goyo Guardian]}}}, rule: summon.synchro}
---
title: Ryko's target leaves
rules: edison
players:
  A: {monsters: [{card: 'Ryko, Lightsworn Hunter', position: set}]}
  B: {monsters: [Battle Ox, Feral Imp], spells: [Compulsory Evacuation Device]}
play:
  - {by: A, flip: 'Ryko, Lightsworn Hunter'}
  - {by: A, trigger: 'Ryko, Lightsworn Hunter', target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
expect: {B: {monsters: [Feral Imp]}, A: {graveyard: ['?', '?', '?']}}
---
title: Necrovalley and an effect that does not target
players:
  A: {graveyard: [Plaguespreader Zombie], hand: [Battle Ox]}
  B: {field: Necrovalley}
play:
  - {by: A, activate: Plaguespreader Zombie, cost: [Battle Ox]}
expect: {A: {monsters: []}, under: {edison: {A: {monsters: [Plaguespreader Zombie]}}}}
---
title: Soul Exchange and another Tribute
players:
  A: {hand: [Soul Exchange, Summoned Skull], monsters: [Feral Imp]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Soul Exchange, target: Battle Ox}
  - {by: A, summon: Summoned Skull, tribute: [Feral Imp]}
expect:
  verdict: illegal
  step: 2
  under: {edison: {A: {monsters: [Summoned Skull]}, B: {monsters: [Battle Ox]}}}
---
title: Axe of Despair destroyed at Chain Link 2
players:
  A:
    monsters: [Battle Ox]
    spells: [{card: Axe of Despair, equipped_to: Battle Ox, position: face-up}]
    hand: [Ookazi]
  B: {spells: [Mystical Space Typhoon]}
play:
  - {by: A, activate: Ookazi}
  - {by: B, chain: Mystical Space Typhoon, target: Axe of Despair}
  - {by: A, trigger: Axe of Despair, cost: [Battle Ox]}
expect:
  verdict: illegal
  step: 3
  rule: trigger.missed-timing
  under: {goat: {A: {monsters: [], graveyard: [Ookazi, Battle Ox]}}}
---
title: Apprentice Magician's battle trigger
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Apprentice Magician, position: defense}], deck: [Magician of Faith]}
play:
  - {by: A, attack: Battle Ox, target: Apprentice Magician}
  - {by: B, trigger: Apprentice Magician}
expect:
  B: {monsters: [{card: Magician of Faith, position: set}]}
  under: {goat: {B: {monsters: [{card: Magician of Faith, position: set}]}}}
---
title: Black Luster Soldier's second attack
turn: {phase: battle}
players:
  A: {monsters: [Black Luster Soldier - Envoy of the Beginning]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning, target: Battle Ox}
  - {by: A, trigger: Black Luster Soldier - Envoy of the Beginning}
  - {by: A, attack: Black Luster Soldier - Envoy of the Beginning}
expect: {B: {lp: 3700}, under: {goat: {B: {lp: 3700}}}}
---
title: A negated phase trigger
cards:
  - {name: Silent Veto, stats: {kind: trap, types: [Counter]}, effects: [{kind: activation, when: {activated: {is: monster}}, do: [{negate: activation}]}]}
players:
  A: {monsters: [Magical Android]}
  B: {spells: [Silent Veto]}
play:
  - {phase: end}
  - {by: A, trigger: Magical Android}
  - {by: B, chain: Silent Veto}
  - {phase: next-turn}
expect: {A: {lp: 8000}, under: {'edison, goat': {A: {lp: 8600}}}}
---
title: An optional trigger after the hand-limit discard
turn: {phase: end}
cards:
  - {name: Late Clown, stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, optional: true, from: graveyard, after: {sent: self}, do: [{gain_lp: 100}]}]}
players:
  A: {hand: [Late Clown, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox, Battle Ox]}
play:
  - {phase: next-turn, choose: [Late Clown]}
  - {by: A, trigger: Late Clown}
expect:
  A: {lp: 8100}
  under: {edison: {verdict: illegal, step: 2, rule: turn.hand-limit}, goat: {A: {lp: 8100}}}
---
title: A negated Summon under Summon Limit
players:
  A:
    hand: [Battle Ox]
    monsters: [{card: Mystical Elf, position: set}, {card: Gemini Elf, position: set}]
  B: {monsters: [Feral Imp], spells: [{card: Summon Limit, position: face-up}, Horn of Heaven]}
play:
  - {by: A, flip: Mystical Elf}
  - {by: A, summon: Battle Ox}
  - {by: B, activate: Horn of Heaven, cost: [Feral Imp], at: summon-attempt}
  - {by: A, flip: Gemini Elf}
expect: {verdict: legal, under: {'edison, goat': {verdict: illegal, step: 4, rule: effect.cannot}}}
---
title: Earlier triggers go first
players:
  A: {hand: [Raigeki, Battle Ox], spells: [Raigeki Break]}
  B: {monsters: [Sangan, Witch of the Black Forest], deck: [Silver Fang, Gemini Elf]}
play:
  - {by: A, activate: Raigeki}
  - {by: A, chain: Raigeki Break, cost: [Battle Ox], target: Witch of the Black Forest}
  - {by: B, trigger: Sangan, choose: [Silver Fang]}
  - {by: B, trigger: Witch of the Black Forest, choose: [Gemini Elf]}
expect:
  chains: [[Raigeki, Raigeki Break], [Sangan, Witch of the Black Forest]]
  under: {'edison, goat': {chains: [[Raigeki, Raigeki Break], [Witch of the Black Forest, Sangan]]}}
---
title: Triggers in the hand
cards:
  - {name: Hand Echo, stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, optional: true, from: hand, after: {summoned: any}, cost: [{discard: self}], do: [{gain_lp: 100}]}]}
  - {name: Field Echo, stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, optional: true, after: {summoned: any}, do: [{gain_lp: 100}]}]}
players:
  A: {hand: [Battle Ox, Hand Echo]}
  B: {monsters: [Field Echo]}
play:
  - {by: A, summon: Battle Ox}
  - {by: A, trigger: Hand Echo}
  - {by: B, trigger: Field Echo}
expect: {chains: [[Hand Echo, Field Echo]], under: {ocg: {chains: [[Field Echo, Hand Echo]]}}}
---
title: Scapegoat chained to a Summoning effect with room for all
players:
  A: {hand: [Monster Reborn], spells: [Scapegoat], graveyard: [Battle Ox]}
play:
  - {by: A, activate: Monster Reborn, target: Battle Ox}
  - {by: A, chain: Scapegoat}
expect:
  A: {monsters: [Sheep Token, Sheep Token, Sheep Token, Sheep Token]}
  under: {goat: {A: {monsters: [Sheep Token, Sheep Token, Sheep Token, Sheep Token, Battle Ox]}}}
