example: set-this-turn
expect: {verdict: illegal, step: 2, rule: set.wait}
---
title: A Set Normal Spell need not wait
players:
  A: {hand: [Ookazi]}
play:
  - {by: A, set: Ookazi}
  - {by: A, activate: Ookazi}
expect: {B: {lp: 7200}}
---
title: A Trap waits only for the next turn
players:
  A: {hand: [Jar of Greed]}
play:
  - {by: A, set: Jar of Greed}
  - {phase: next-turn}
  - {by: A, activate: Jar of Greed}
expect: {A: {hand: ['?']}}
---
example: quick-play
expect: {verdict: illegal, step: 2, rule: spell.quick-play}
---
example: nothing-to-find
expect:
  verdict: illegal
  step: 1
  rule: activation.possible
  under: {edison: {verdict: illegal, step: 1, rule: activation.possible}, goat: {A: {hand: [], graveyard: [Reinforcement of the Army]}}}
---
example: wrong-moment
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
example: wrong-place
expect: {verdict: illegal, step: 1, rule: activation.location}
---
example: cost-not-refunded
expect:
  cites: [cost.paid, negate.activation]
  A: {graveyard: [Lightning Vortex, Feral Imp]}
  B: {lp: 4000, monsters: [Battle Ox]}
  negated: [Lightning Vortex]
---
example: cost-under-macro
expect: {verdict: illegal, step: 1, rule: cost.payable}
---
title: A discard can be paid under Macro Cosmos
players:
  A: {hand: [Lightning Vortex, Feral Imp], spells: [{card: Macro Cosmos, position: face-up}]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Lightning Vortex, cost: [Feral Imp]}
expect: {A: {banished: [Lightning Vortex, Feral Imp]}, B: {banished: [Battle Ox]}}
---
example: too-few-lp
expect: {verdict: illegal, step: 1, rule: cost.lp}
---
example: maintenance
expect: {cites: [cost.maintenance], A: {lp: 7300}, chains: []}
---
example: cards-stay
expect: {cites: [chain.cards-stay], B: {graveyard: [Jar of Greed], hand: ['?', Waboku]}}
---
example: trigger-waits
expect: {cites: [trigger.wait], chains: [[Ookazi, Raigeki Break], [Sangan]], B: {hand: [Silver Fang]}}
---
example: target-gone
expect: {cites: [target.lost, target.chosen], A: {monsters: []}, B: {hand: [Battle Ox]}}
---
example: no-target
expect: {B: {monsters: [{card: Feral Imp, atk: 2000}], graveyard: [Battle Ox, Rush Recklessly]}}
---
example: as-much-as-possible
expect: {cites: [chain.resolution], B: {hand: [Battle Ox], graveyard: [Feral Imp, Compulsory Evacuation Device]}}
---
example: new-card
expect: {B: {monsters: [Feral Imp]}, A: {monsters: [Cannon Soldier, Battle Ox]}}
---
example: once-per-copy
expect: {verdict: illegal, step: 2, rule: once.per-copy}
---
title: Another copy has its own use
players:
  A: {monsters: [{card: Card Trooper, id: first}, {card: Card Trooper, id: second}]}
play:
  - {by: A, activate: first, declare: 1}
  - {by: A, activate: second, declare: 2}
expect: {A: {monsters: [{card: Card Trooper, atk: 900}, {card: Card Trooper, atk: 1400}]}}
---
example: once-per-name
expect: {verdict: illegal, step: 4, rule: once.per-name}
---
title: '"You can only use" is spent by a negated activation'
players:
  A: {hand: [Pot of Greed, Upstart Goblin], spells: [Solemn Strike]}
  B: {hand: [Ash Blossom & Joyous Spring, Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
  - {by: A, chain: Solemn Strike}
  - {by: A, activate: Upstart Goblin}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {verdict: illegal, step: 5, rule: once.per-name}
---
example: once-activate
expect: {A: {hand: ['?', '?']}}
---
example: negated-effect
expect: {cites: [negate.effect], verdict: illegal, step: 3, rule: once.activate}
---
example: chain-block
expect: {verdict: illegal, step: 3, rule: negate.directly}
---
example: destroy-is-not-negate
expect: {cites: [negate.destroy-is-not], B: {lp: 7200}, negated: []}
---
example: must-stay
expect: {cites: [negate.must-stay], A: {monsters: [], graveyard: [Battle Ox, Call of the Haunted]}}
---
example: skill-drain
expect: {B: {monsters: []}, negated: []}
---
title: Effect Veiler follows a monster that leaves
players:
  A: {monsters: [Exiled Force]}
  B: {monsters: [Battle Ox], hand: [Effect Veiler]}
play:
  - {by: B, activate: Effect Veiler, target: Exiled Force}
  - {by: A, activate: Exiled Force, target: Battle Ox}
expect: {B: {monsters: [Battle Ox]}, negated: [Exiled Force]}
---
title: Effect Veiler loses a monster that is turned face-down
players:
  A: {monsters: [Cannon Soldier, Battle Ox], spells: [Book of Moon]}
  B: {hand: [Effect Veiler]}
play:
  - {by: B, activate: Effect Veiler, target: Cannon Soldier}
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
  - {by: A, chain: Book of Moon, target: Cannon Soldier}
expect: {B: {lp: 7500}}
---
title: A Spell whose activation is negated does not go from the field
players:
  A: {hand: [Black Pendant], monsters: [Battle Ox]}
  B: {spells: [Solemn Judgment]}
play:
  - {by: A, activate: Black Pendant, target: Battle Ox}
  - {by: B, chain: Solemn Judgment}
expect: {B: {lp: 4000}, chains: [[Black Pendant, Solemn Judgment]]}
---
example: negated-summon
expect:
  cites: [summon.negated]
  verdict: illegal
  step: 3
  rule: summon.normal
  A: {hand: [Battle Ox]}
  chains: [[Solemn Judgment]]
---
example: summon-by-effect
expect: {verdict: illegal, step: 2, rule: summon.negation-window}
---
example: not-properly-summoned
expect: {verdict: illegal, step: 3, rule: summon.proper}
---
example: trigger-order
expect:
  cites: [trigger.order]
  chains: [[Dark Hole], [Sangan, Pinch Hopper]]
  A: {monsters: [Maxx "C"]}
  B: {hand: [Feral Imp]}
---
example: missed-timing
expect: {verdict: illegal, step: 2, rule: trigger.missed-timing}
---
title: Missing the timing at Chain Link 2
players:
  A: {hand: [Ookazi, Battle Ox], spells: [Raigeki Break]}
  B: {monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: Ookazi}
  - {by: A, chain: Raigeki Break, cost: [Battle Ox], target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {verdict: illegal, step: 3, rule: trigger.missed-timing}
---
title: Missing the timing as a cost
players:
  A: {monsters: [Cannon Soldier, Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: Cannon Soldier, cost: [Peten the Dark Clown]}
  - {by: A, trigger: Peten the Dark Clown}
expect: {verdict: illegal, step: 2, rule: trigger.missed-timing}
---
example: hand-summons
expect: {verdict: illegal, step: 3, rule: trigger.hand-summon}
---
example: replay
expect: {cites: [battle.replay], B: {monsters: [], lp: 7600}}
---
example: attacker-gone
expect: {cites: [battle.attacker-gone], B: {lp: 8000}, A: {monsters: [{card: Battle Ox, position: defense}]}}
---
example: negated-attack
expect: {cites: [battle.negated-attack], verdict: illegal, step: 3, rule: battle.once, A: {lp: 6300}}
---
example: late-mirror-force
expect: {verdict: illegal, step: 3, rule: battle.response}
---
example: piercing
expect: {cites: [battle.piercing], B: {lp: 6900}, A: {hand: ['?']}}
---
example: damage-step
expect: {verdict: illegal, step: 2, rule: damage-step.activation}
---
example: damage-step-boost
expect: {B: {monsters: []}, A: {lp: 8000}}
---
title: Ash Blossom cannot be used in the Damage Step
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], hand: [Ash Blossom & Joyous Spring]}
  B: {monsters: [Sangan], deck: [Feral Imp]}
play:
  - {by: A, attack: Battle Ox, target: Sangan}
  - {by: A, chain: Ash Blossom & Joyous Spring}
expect: {verdict: illegal, step: 2, rule: damage-step.activation}
---
example: destroyed-by-battle
expect: {verdict: illegal, step: 2, rule: damage-step.destroyed}
---
example: one-chain
expect: {verdict: illegal, step: 3, rule: damage-step.one-chain}
---
example: continuous
expect: {negated: [Jar of Greed], B: {hand: []}, A: {monsters: [Jinzo]}}
---
example: lingering
expect: {cites: [effect.lingering], B: {monsters: [Feral Imp], lp: 8000}}
---
example: replacement
expect: {cites: [effect.replacement], B: {banished: [Sangan], hand: []}, A: {graveyard: [Dark Hole]}}
---
example: cannot
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
example: unaffected
expect: {cites: [effect.unaffected], A: {monsters: [{card: Blue-Eyes White Dragon, atk: 2200}]}, B: {lp: 5800}}
---
example: indestructible
expect: {cites: [effect.indestructible], B: {banished: [Marshmallon]}, A: {banished: [D.D. Warrior Lady]}}
---
example: gains-and-losses
expect:
  cites: [stats.changes]
  B: {monsters: [{card: Gemini Elf, atk: 1800}]}
  A: {monsters: [{card: Battle Ox, atk: 2700}]}
---
example: fixed-atk
expect: {B: {monsters: [{card: Battle Ox, atk: 1350, def: 500}]}}
---
example: original-atk
expect: {B: {monsters: [{card: Battle Ox, atk: 1850}]}}
---
example: own-boost
expect: {A: {monsters: [{card: Card Trooper, atk: 400}]}, B: {lp: 7000}}
---
example: face-down
expect:
  cites: [position.face-down]
  A: {monsters: [{card: Battle Ox, position: set, atk: 1700}], graveyard: [Axe of Despair, Rush Recklessly]}
---
title: Turning face-down cuts the tie to Call of the Haunted
players:
  A:
    monsters: [Battle Ox]
    spells: [{card: Call of the Haunted, equipped_to: Battle Ox, position: face-up}]
    hand: [Book of Moon, Mystical Space Typhoon]
play:
  - {by: A, activate: Book of Moon, target: Battle Ox}
  - {by: A, activate: Mystical Space Typhoon, target: Call of the Haunted}
expect: {A: {monsters: [{card: Battle Ox, position: set}]}}
---
example: equip-lost
expect: {cites: [equip.rules], A: {spells: [], graveyard: [Axe of Despair]}}
---
title: Control returns to a full field
players:
  A: {hand: [Change of Heart]}
  B: {monsters: [Battle Ox, Feral Imp], spells: [Scapegoat]}
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {by: B, activate: Scapegoat}
  - {phase: next-turn}
expect: {B: {graveyard: [Scapegoat, Battle Ox]}, A: {monsters: []}}
---
example: hand-limit
expect: {cites: [turn.hand-limit], A: {monsters: [Fluff Token, Fluff Token], graveyard: [Dandylion]}}
---
example: end-phase
expect: {chains: [[Magical Android], ['Lyla, Lightsworn Sorceress']], A: {lp: 8600, graveyard: ['?', '?', '?']}}
---
example: draw
expect: {cites: [turn.draw], B: {hand: [Feral Imp]}}
---
example: phase-end
expect: {A: {monsters: [Battle Ox]}}
---
example: special-summon
expect: {cites: [summon.special], A: {monsters: [{card: Cyber Dragon, position: defense}, Battle Ox]}}
---
example: fusion
expect:
  cites: [summon.fusion]
  A: {monsters: [{card: Gaia the Dragon Champion, atk: 2600}], graveyard: [Polymerization, Gaia The Fierce Knight, Curse of Dragon]}
---
example: synchro
expect: {verdict: illegal, step: 1, rule: summon.synchro}
---
title: Synchro materials must be face-up
players:
  A: {monsters: [Junk Synchron, {card: Curse of Dragon, position: set}], extra: [Stardust Dragon]}
play:
  - {by: A, special: Stardust Dragon, materials: [Junk Synchron, Curse of Dragon]}
expect: {verdict: illegal, step: 1}
---
example: xyz
expect: {cites: [summon.xyz], B: {lp: 5400}}
---
example: link
expect: {cites: [summon.link], A: {monsters: [{card: Knightmare Unicorn, atk: 2200}]}}
---
example: link-position
expect: {verdict: illegal, step: 1, rule: position.link}
---
example: extra-monster-zone
expect: {verdict: illegal, step: 1, rule: zone.extra-monster}
---
title: A zone that an arrow points to
players:
  A:
    monsters: [{card: Linkuriboh, zone: extra-left}, {card: Battle Ox, zone: 1}]
    extra: [Link Spider]
play:
  - {by: A, special: Link Spider, materials: [Battle Ox], zone: 2}
expect: {A: {monsters: [Linkuriboh, Link Spider]}}
---
title: A zone that no arrow points to
players:
  A:
    monsters: [{card: Linkuriboh, zone: extra-left}, {card: Battle Ox, zone: 1}]
    extra: [Link Spider]
play:
  - {by: A, special: Link Spider, materials: [Battle Ox], zone: 3}
expect: {verdict: illegal, step: 1, rule: zone.extra-monster}
---
title: The opponent holds that Extra Monster Zone
players:
  A: {monsters: [Battle Ox], extra: [Link Spider]}
  B: {monsters: [{card: Linkuriboh, zone: extra-left}]}
play:
  - {by: A, special: Link Spider, materials: [Battle Ox], zone: extra-right}
expect: {verdict: illegal, step: 1, rule: zone.limits}
---
title: An Extra Monster Zone is outside the five
players:
  A:
    monsters: [{card: Gem-Knight Pearl, zone: extra-left}, Feral Imp, Mystical Elf, Silver Fang, Gemini Elf]
    hand: [Battle Ox]
play:
  - {by: A, summon: Battle Ox}
expect: {A: {hand: []}}
---
example: co-linked
expect: {A: {monsters: [Link Spider, Knightmare Phoenix], lp: 6900}}
---
example: column
expect: {negated: [Pot of Greed], A: {hand: []}}
---
title: Another column is left alone
players:
  A: {hand: [Pot of Greed], monsters: [Sangan]}
  B: {spells: [{card: Infinite Impermanence, zone: 2}]}
play:
  - {by: B, activate: Infinite Impermanence, target: Sangan}
  - {by: A, activate: Pot of Greed, zone: 2}
expect: {negated: [], A: {hand: ['?', '?']}}
---
example: extra-deck-return
expect: {cites: [card.extra-deck-return], B: {extra: [Gaia the Dragon Champion], hand: []}}
---
example: field-spell
expect:
  A: {field: [Yami]}
  B: {field: [Umiiruka], monsters: [{card: Yomi Ship, atk: 1300, def: 1000}]}
  under: {classic: {B: {field: [Umiiruka]}}, 'edison, goat': {B: {field: [], monsters: [{card: Yomi Ship, atk: 800}]}}}
---
example: send-is-not-destroy
expect: {chains: [], A: {hand: []}}
---
example: partial-board
expect: {provided: true, B: {monsters: []}}
---
title: A stated empty hand does
partial: true
players:
  A: {spells: [Raigeki Break], hand: []}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Raigeki Break, target: Battle Ox}
expect: {verdict: illegal, step: 1, rule: cost.payable}
---
title: Five Summons are assumed on a partial board
partial: true
players:
  A: {monsters: [Battle Ox]}
  B: {hand: ['Nibiru, the Primal Being']}
play:
  - {by: B, activate: 'Nibiru, the Primal Being'}
expect: {provided: true}
---
title: The Normal Summon was spent earlier
players:
  A: {hand: [Battle Ox], earlier: {normal_summon: true}}
play:
  - {by: A, summon: Battle Ox}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: An effect was used earlier
players:
  A: {hand: [Pot of Greed]}
  B: {hand: [Ash Blossom & Joyous Spring], earlier: {used: [Ash Blossom & Joyous Spring]}}
play:
  - {by: A, activate: Pot of Greed}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {verdict: illegal, step: 2, rule: once.per-name}
---
title: An earlier effect is still in force
players:
  A: {hand: [Cyber Dragon]}
  B: {monsters: [Battle Ox], earlier: {in_force: [Maxx "C"]}}
play:
  - {by: A, special: Cyber Dragon}
expect: {B: {hand: ['?']}}
---
title: An earlier effect keeps its target
players:
  A: {monsters: [Cannon Soldier, Battle Ox]}
  B: {earlier: {in_force: [{card: Effect Veiler, target: Cannon Soldier}]}}
play:
  - {by: A, activate: Cannon Soldier, cost: [Battle Ox]}
expect: {B: {lp: 8000}, negated: [Cannon Soldier]}
---
title: An earlier effect keeps its declaration
players:
  A: {monsters: [Battle Ox, Feral Imp], extra: [Gem-Knight Pearl]}
  B: {earlier: {in_force: [{card: Dimensional Barrier, declare: Xyz}]}}
play:
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: A choice that is left out is asked for
players:
  A: {spells: [Compulsory Evacuation Device]}
  B: {monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Compulsory Evacuation Device}
expect: {verdict: undecided, step: 1, rule: target.chosen}
---
example: trigger-moved
expect:
  cites: [trigger.moved]
  B: {hand: [], banished: [Sangan]}
  under: {classic: {B: {hand: []}}, 'edison, goat': {B: {hand: [Silver Fang]}}}
---
example: priority
expect:
  verdict: illegal
  step: 3
  under: {'edison, goat': {chains: [[Exiled Force, Torrential Tribute]]}}
  rule: timing.fast-effects
---
example: trap-monster
expect:
  A: {monsters: [{card: Clay Sentry, atk: 1500, def: 1800}], lp: 9000}
  under: {classic: {A: {lp: 9000}}, 'edison, goat': {verdict: illegal, step: 2, rule: zone.limits}}
---
title: A Trap Monster needs a Monster Zone
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {spells: [Clay Sentry], monsters: [Battle Ox, Feral Imp, Mystical Elf, Gemini Elf, Silver Fang]}
play:
  - {by: A, activate: Clay Sentry}
expect: {verdict: illegal, step: 1, rule: zone.limits}
---
title: A Trap Monster battles
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {spells: [Clay Sentry]}
  B: {monsters: [Feral Imp]}
play:
  - {by: A, activate: Clay Sentry}
  - {phase: battle}
  - {by: A, attack: Clay Sentry, target: Feral Imp}
expect: {B: {lp: 7800}}
---
title: A Trap Monster is still a Trap
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {hand: [Heavy Storm]}
  B: {spells: [Clay Sentry]}
play:
  - {by: B, activate: Clay Sentry, position: defense}
  - {by: A, activate: Heavy Storm}
expect: {B: {monsters: [], graveyard: [Clay Sentry]}}
---
title: A Trap Monster is no monster in the Graveyard
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {hand: [Raigeki, Monster Reborn]}
  B: {spells: [Clay Sentry]}
play:
  - {by: B, activate: Clay Sentry}
  - {by: A, activate: Raigeki}
  - {by: A, activate: Monster Reborn, target: Clay Sentry}
expect: {verdict: illegal, step: 3, rule: target.chosen}
---
title: A Trap Monster turned face-down is Set again
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {hand: [Book of Moon]}
  B: {spells: [Clay Sentry]}
play:
  - {by: B, activate: Clay Sentry}
  - {by: A, activate: Book of Moon, target: Clay Sentry}
  - {by: B, activate: Clay Sentry}
expect:
  verdict: illegal
  step: 3
  rule: set.wait
  B: {monsters: [], spells: [{card: Clay Sentry, position: set}]}
---
title: A Trap Monster turned face-down with no zone free
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {hand: [Book of Moon]}
  B:
    monsters: [{card: Clay Sentry, atk: 1500}]
    spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku, Waboku]
play:
  - {by: A, activate: Book of Moon, target: Clay Sentry}
expect: {B: {graveyard: [Clay Sentry]}}
---
title: A Trap Monster destroyed in response is not Summoned
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {hand: [Mystical Space Typhoon]}
  B: {spells: [Clay Sentry]}
play:
  - {by: B, activate: Clay Sentry}
  - {by: A, chain: Mystical Space Typhoon, target: Clay Sentry}
expect: {B: {monsters: []}}
---
title: A Trap Monster cannot be Summoned under Vanity's Fiend
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {monsters: [Vanity's Fiend]}
  B: {spells: [Clay Sentry]}
play:
  - {by: B, activate: Clay Sentry}
expect: {verdict: illegal, step: 1, rule: effect.cannot}
---
title: A negated Trap Monster goes to the Head Judge
cards:
  - {name: Clay Sentry, stats: {kind: trap, types: [Continuous]}, as_monster: {type: Rock, attribute: EARTH, level: 4, atk: 1500, def: 1800, still: Trap}, effects: [{kind: activation, do: [{special_summon: self}]}]}
players:
  A: {spells: [Royal Decree]}
  B: {spells: [Clay Sentry]}
play:
  - {by: B, activate: Clay Sentry}
  - {by: A, activate: Royal Decree}
expect: {verdict: undecided, rule: zone.trap-monster}
---
example: ritual
expect:
  cites: [summon.ritual]
  A: {monsters: [Rite Keeper], graveyard: [Practice Rite, Battle Ox, Silver Fang]}
---
title: A Ritual Summon with too few Levels
cards:
  - {name: Practice Rite, stats: {kind: spell, types: [Ritual]}, effects: [{kind: activation, do: [{summon: Ritual, using: {is: monster, in: [hand, field], of: you}, levels: at least}]}]}
  - {name: Rite Keeper, stats: {kind: monster, types: [Warrior, Ritual], attribute: LIGHT, level: 6, atk: 2200, def: 2000}, effects: []}
players:
  A: {hand: [Practice Rite, Rite Keeper, Battle Ox]}
play:
  - {by: A, activate: Practice Rite}
expect: {verdict: illegal, step: 1}
---
title: A Ritual Summon may not Tribute more than it needs
cards:
  - {name: Practice Rite, stats: {kind: spell, types: [Ritual]}, effects: [{kind: activation, do: [{summon: Ritual, using: {is: monster, in: [hand, field], of: you}, levels: at least}]}]}
  - {name: Rite Keeper, stats: {kind: monster, types: [Warrior, Ritual], attribute: LIGHT, level: 6, atk: 2200, def: 2000}, effects: []}
players:
  A: {hand: [Practice Rite, Rite Keeper, Dark Magician], monsters: [Silver Fang]}
play:
  - {by: A, activate: Practice Rite, choose: [Rite Keeper, Dark Magician, Silver Fang]}
expect: {verdict: illegal, step: 1}
---
title: A Ritual Monster cannot be Normal Summoned
cards:
  - {name: Rite Keeper, stats: {kind: monster, types: [Warrior, Ritual], attribute: LIGHT, level: 6, atk: 2200, def: 2000}, effects: []}
players:
  A: {hand: [Rite Keeper], monsters: [Battle Ox]}
play:
  - {by: A, summon: Rite Keeper, tribute: [Battle Ox]}
expect: {verdict: illegal, step: 1, rule: summon.normal}
---
title: A discarded Ritual Monster cannot be revived
cards:
  - {name: Rite Keeper, stats: {kind: monster, types: [Warrior, Ritual], attribute: LIGHT, level: 6, atk: 2200, def: 2000}, effects: []}
players:
  A: {hand: [Rite Keeper, Lightning Vortex, Monster Reborn]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Lightning Vortex, cost: [Rite Keeper]}
  - {by: A, activate: Monster Reborn, target: Rite Keeper}
expect: {verdict: illegal, step: 2, rule: summon.proper}
---
example: conjunction-then
expect: {cites: [text.then], B: {lp: 8000}}
---
example: conjunction-also
expect: {B: {lp: 7500}}
---
example: conjunction-if-you-do
expect: {cites: [text.and-if-you-do], B: {lp: 8000}}
---
example: conjunction-and
expect: {B: {lp: 8000}}
---
title: '"Also, after that" goes on after a failure'
cards:
  - {name: One After That Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {also_after_that: {damage: 500}}]}]}
players:
  A: {hand: [One After That Two]}
  B: {monsters: [Battle Ox], spells: [Compulsory Evacuation Device]}
play:
  - {by: A, activate: One After That Two, target: Battle Ox}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
expect: {B: {lp: 7500}}
---
title: '"Then" is later'
cards:
  - {name: One Then Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {then: {damage: 500}}]}]}
players:
  A: {hand: [One Then Two]}
  B: {monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: One Then Two, target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {verdict: illegal, step: 2, rule: trigger.missed-timing}
---
title: '"Also, after that" is later'
cards:
  - {name: One After That Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {also_after_that: {damage: 500}}]}]}
players:
  A: {hand: [One After That Two]}
  B: {monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: One After That Two, target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {verdict: illegal, step: 2, rule: trigger.missed-timing}
---
title: '"Also" is at once'
cards:
  - {name: One Also Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {also: {damage: 500}}]}]}
players:
  A: {hand: [One Also Two]}
  B: {monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: One Also Two, target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {B: {monsters: [Peten the Dark Clown]}}
---
title: '"And if you do" is at once'
cards:
  - {name: One If So Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{destroy: target}, {and_if_you_do: {damage: 500}}]}]}
players:
  A: {hand: [One If So Two]}
  B: {monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: One If So Two, target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {B: {monsters: [Peten the Dark Clown]}}
---
title: '"And" is at once'
cards:
  - {name: One And Two, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, target: {is: monster}, do: [{damage: 500}, {and: {destroy: target}}]}]}
players:
  A: {hand: [One And Two]}
  B: {monsters: [Peten the Dark Clown], deck: [Peten the Dark Clown]}
play:
  - {by: A, activate: One And Two, target: Peten the Dark Clown}
  - {by: B, trigger: Peten the Dark Clown}
expect: {B: {monsters: [Peten the Dark Clown], lp: 7500}}
---
title: '"If" never misses the timing'
cards:
  - {name: Late Clown, stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, optional: true, from: graveyard, after: {sent: self}, do: [{gain_lp: 100}]}]}
players:
  A: {hand: [Summoned Skull], monsters: [Late Clown]}
play:
  - {by: A, summon: Summoned Skull, tribute: [Late Clown]}
  - {by: A, trigger: Late Clown}
expect: {A: {lp: 8100}}
---
example: loop
expect: {verdict: undecided, rule: policy.loop, under: {edison: {verdict: illegal, rule: policy.loop}}}
---
title: A coin's result
cards:
  - {name: Lucky Coin, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, do: [{toss_coin: {heads: [{damage: 1000}], tails: [{gain_lp: 500}]}}]}]}
players:
  A: {hand: [Lucky Coin]}
play:
  - {by: A, activate: Lucky Coin, result: heads}
expect: {B: {lp: 7000}}
---
title: A coin's result is asked for
cards:
  - {name: Lucky Coin, stats: {kind: spell, types: [Normal]}, effects: [{kind: activation, do: [{toss_coin: {heads: [{damage: 1000}], tails: [{gain_lp: 500}]}}]}]}
players:
  A: {hand: [Lucky Coin]}
play:
  - {by: A, activate: Lucky Coin}
expect: {verdict: undecided, step: 1, rule: choice.resolution}
---
example: pendulum-destroyed
expect: {A: {extra: [Low Scale], graveyard: [Dark Hole]}}
---
title: A discarded Pendulum Monster goes to the Graveyard
cards:
  - {name: Low Scale, stats: {kind: monster, types: [Spellcaster, Pendulum, Normal], attribute: DARK, level: 4, atk: 1000, def: 1000, scale: 1}, effects: []}
players:
  A: {hand: [Lightning Vortex, Low Scale]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Lightning Vortex}
expect: {A: {graveyard: [Lightning Vortex, Low Scale]}}
---
title: Activating a Pendulum Monster is not ruled on
cards:
  - {name: Low Scale, stats: {kind: monster, types: [Spellcaster, Pendulum, Normal], attribute: DARK, level: 4, atk: 1000, def: 1000, scale: 1}, effects: []}
players:
  A: {hand: [Low Scale]}
play:
  - {by: A, activate: Low Scale}
expect: {verdict: undecided, step: 1, rule: summon.pendulum}
---
title: A Pendulum Summon is not ruled on
cards:
  - {name: Low Scale, stats: {kind: monster, types: [Spellcaster, Pendulum, Normal], attribute: DARK, level: 4, atk: 1000, def: 1000, scale: 1}, effects: []}
  - {name: High Scale, stats: {kind: monster, types: [Spellcaster, Pendulum, Normal], attribute: DARK, level: 4, atk: 1000, def: 1000, scale: 7}, effects: []}
players:
  A:
    spells: [{card: Low Scale, position: face-up}, {card: High Scale, position: face-up}]
    hand: [Summoned Skull]
play:
  - {by: A, special: Summoned Skull}
expect: {verdict: undecided, step: 1, rule: summon.pendulum}
---
example: unknown-card
expect: {verdict: undecided, step: 1, rule: card.unknown}
---
title: A card banished face-down does not trigger
turn: {phase: battle}
players:
  A: {monsters: [Kashtira Fenrir]}
  B: {monsters: [Reborn Tengu], deck: [Reborn Tengu]}
play:
  - {by: A, attack: Kashtira Fenrir, target: Reborn Tengu}
  - {by: A, trigger: Kashtira Fenrir, target: Reborn Tengu}
expect: {B: {monsters: [], deck: [Reborn Tengu]}}
---
title: A face-down card's Summon is remembered
players:
  A: {hand: [Cyber Dragon, Book of Moon], monsters: [{card: Fossil Dyna Pachycephalo, position: set}]}
  B: {monsters: [Battle Ox], spells: [Call of the Haunted], graveyard: [Feral Imp]}
play:
  - {by: B, activate: Call of the Haunted, target: Feral Imp}
  - {by: A, activate: Book of Moon, target: Feral Imp}
  - {by: A, flip: Fossil Dyna Pachycephalo}
expect: {B: {monsters: [Battle Ox]}}
---
title: Turning face-down frees "once per turn"
players:
  A: {monsters: [Card Trooper], hand: [Book of Moon], spells: [Ceasefire]}
play:
  - {by: A, activate: Card Trooper, declare: 1}
  - {by: A, activate: Book of Moon, target: Card Trooper}
  - {by: A, activate: Ceasefire}
  - {by: A, activate: Card Trooper, declare: 2}
expect: {A: {monsters: [{card: Card Trooper, atk: 1400}]}}
---
title: Control returns to a face-down monster
players:
  A: {hand: [Change of Heart, Book of Moon]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {by: A, activate: Book of Moon, target: Battle Ox}
  - {phase: next-turn}
expect: {B: {monsters: [{card: Battle Ox, position: set}]}}
---
title: A fixed value expires
players:
  A:
    monsters: [Cyber Dragon]
    spells: [{card: Axe of Despair, equipped_to: Cyber Dragon, position: face-up}, Rush Recklessly]
    hand: [Limiter Removal, Mystical Space Typhoon]
play:
  - {by: A, activate: Rush Recklessly, target: Cyber Dragon}
  - {by: A, activate: Limiter Removal}
  - {by: A, activate: Mystical Space Typhoon, target: Axe of Despair}
expect: {A: {monsters: [{card: Cyber Dragon, atk: 7600}]}}
---
title: Halves round up
players:
  A: {monsters: [Blackwing - Gale the Whirlwind], hand: [Shrink]}
  B: {monsters: [Man-Eater Bug]}
play:
  - {by: A, activate: Shrink, target: Man-Eater Bug}
  - {by: A, activate: Blackwing - Gale the Whirlwind, target: Man-Eater Bug}
expect: {B: {monsters: [{card: Man-Eater Bug, atk: 113}]}}
---
title: A negated Equip Spell stays equipped
players:
  A: {monsters: [Battle Ox], hand: [Axe of Despair]}
  B: {spells: [{card: Imperial Order, position: face-up}]}
play:
  - {by: A, activate: Axe of Despair, target: Battle Ox}
expect: {A: {spells: [Axe of Despair], monsters: [{card: Battle Ox, atk: 1700}]}}
---
title: An unaffected monster is removed by Evenly Matched
turn: {phase: battle}
players:
  A: {monsters: [Underworld Goddess of the Closed World, Battle Ox]}
  B: {hand: [Evenly Matched]}
play:
  - {by: B, activate: Evenly Matched, at: end-of-phase, choose: [Underworld Goddess of the Closed World]}
expect: {A: {monsters: [Battle Ox]}}
---
title: A card under the Deck is not the next one drawn
players:
  A:
    hand: [Pot of Avarice, Pot of Greed]
    graveyard: [Battle Ox, Feral Imp, Mystical Elf, Gemini Elf, Silver Fang]
play:
  - {by: A, activate: Pot of Avarice}
  - {by: A, activate: Pot of Greed}
expect: {A: {hand: ['?', '?', '?', '?']}}
---
title: A card shuffled into an unknown Deck is not milled
players:
  A: {monsters: [{card: 'Castel, the Skyblaster Musketeer', materials: [Battle Ox, Feral Imp]}]}
  B: {monsters: [Dark Magician, Card Trooper]}
play:
  - {by: A, activate: 'Castel, the Skyblaster Musketeer', effect: 2, target: Dark Magician}
  - {phase: next-turn}
  - {by: B, activate: Card Trooper, declare: 1}
expect: {B: {graveyard: ['?'], hand: ['?']}}
---
title: Tokens made together need no telling apart
players:
  A: {hand: [Scapegoat]}
  B: {spells: [Compulsory Evacuation Device]}
play:
  - {by: A, activate: Scapegoat}
  - {by: B, activate: Compulsory Evacuation Device, target: Sheep Token}
expect: {A: {monsters: [Sheep Token, Sheep Token, Sheep Token]}}
---
title: A Token that an effect changed is told apart
players:
  A: {hand: [Scapegoat, Rush Recklessly]}
  B: {spells: [Compulsory Evacuation Device]}
play:
  - {by: A, activate: Scapegoat}
  - {by: A, activate: Rush Recklessly, target: Sheep Token}
  - {by: B, activate: Compulsory Evacuation Device, target: Sheep Token}
expect: {verdict: undecided, step: 3}
---
title: A monster that joins and leaves still causes a replay
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Feral Imp], spells: [Call of the Haunted, Mystik Wok], graveyard: [Mystical Elf]}
play:
  - {by: A, attack: Battle Ox, target: Feral Imp}
  - {by: B, activate: Call of the Haunted, target: Mystical Elf}
  - {by: B, activate: Mystik Wok, cost: [Mystical Elf], option: 1}
expect: {B: {monsters: [Feral Imp], lp: 8800}}
---
title: A monster joining the attacker's field causes no replay
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Call of the Haunted], graveyard: [Mystical Elf]}
  B: {monsters: [Feral Imp]}
play:
  - {by: A, attack: Battle Ox, target: Feral Imp}
  - {by: A, activate: Call of the Haunted, target: Mystical Elf}
expect: {B: {monsters: [], lp: 7600}}
---
title: An attack target turned face-down is still fought
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Mystical Elf], spells: [Book of Moon]}
play:
  - {by: A, attack: Battle Ox, target: Mystical Elf}
  - {by: B, activate: Book of Moon, target: Mystical Elf}
expect: {A: {lp: 7700}, B: {monsters: [{card: Mystical Elf, position: defense}]}}
---
title: '"Targeted for an attack" applies after a replay'
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {spells: [Call of the Haunted], graveyard: ['Number 39: Utopia']}
play:
  - {by: A, attack: Battle Ox}
  - {by: B, activate: Call of the Haunted, target: 'Number 39: Utopia'}
  - {by: A, attack: Battle Ox, target: 'Number 39: Utopia'}
expect: {B: {monsters: []}, A: {lp: 8000}}
---
title: A face-down target's continuous effect applies before damage calculation
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [{card: Spirit Reaper, position: set}]}
play:
  - {by: A, attack: Battle Ox, target: Spirit Reaper}
expect: {B: {monsters: [{card: Spirit Reaper, position: defense}]}}
---
title: A destroyed monster's continuous effect is off at the end
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
  B: {monsters: [Banisher of the Radiance]}
play:
  - {by: A, attack: Battle Ox, target: Banisher of the Radiance}
expect: {B: {graveyard: [Banisher of the Radiance]}}
---
title: 0 ATK destroys nothing in Defense Position
turn: {phase: battle}
players:
  A: {monsters: [Ojama Yellow]}
  B: {monsters: [{card: Thousand-Eyes Idol, position: defense}]}
play:
  - {by: A, attack: Ojama Yellow, target: Thousand-Eyes Idol}
expect: {B: {monsters: [Thousand-Eyes Idol]}}
---
title: A Counter Trap in the Damage Step
turn: {phase: battle}
players:
  A: {monsters: [Feral Imp], spells: [Rush Recklessly]}
  B: {monsters: [Battle Ox], spells: [Solemn Judgment]}
play:
  - {by: A, attack: Feral Imp, target: Battle Ox}
  - {by: A, activate: Rush Recklessly, target: Feral Imp, at: before-damage-calculation}
  - {by: B, chain: Solemn Judgment}
expect: {A: {monsters: [], lp: 7600}}
---
title: Honest is too late after damage calculation
turn: {phase: battle}
players:
  A: {monsters: [Mystical Elf], hand: [Honest]}
  B: {monsters: [{card: Battle Ox, position: defense}]}
play:
  - {by: A, attack: Mystical Elf, target: Battle Ox}
  - {by: A, activate: Honest, at: after-damage-calculation}
expect: {verdict: illegal, step: 2}
---
title: Each player's triggers, mandatory then optional
cards:
  - {name: Late Clown, stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, optional: true, from: graveyard, after: {sent: self}, do: [{gain_lp: 100}]}]}
players:
  A: {hand: [Dark Hole], monsters: [Sangan, {card: Late Clown, id: first}], deck: [Feral Imp]}
  B: {monsters: [Witch of the Black Forest, {card: Late Clown, id: theirs}], deck: [Battle Ox]}
play:
  - {by: A, activate: Dark Hole}
  - {by: B, trigger: theirs}
  - {by: A, trigger: first}
expect:
  chains: [[Dark Hole], [Sangan, Witch of the Black Forest, Late Clown, Late Clown]]
  A: {lp: 8100}
  B: {lp: 8100}
---
title: Only the last trigger can be answered
cards:
  - {name: Late Clown, stats: {kind: monster, types: [Fairy, Effect], attribute: LIGHT, level: 1, atk: 0, def: 0}, effects: [{kind: trigger, optional: true, from: graveyard, after: {sent: self}, do: [{gain_lp: 100}]}]}
players:
  A: {hand: [Dark Hole], monsters: [Sangan, Late Clown], deck: [Feral Imp]}
  B: {hand: [Ash Blossom & Joyous Spring]}
play:
  - {by: A, activate: Dark Hole}
  - {by: A, trigger: Late Clown}
  - {by: B, chain: Ash Blossom & Joyous Spring}
expect: {verdict: illegal, step: 3, rule: negate.directly}
---
title: A negated Tribute Summon keeps the Tribute spent
players:
  A: {hand: [Summoned Skull], monsters: [Battle Ox]}
  B: {spells: [Solemn Judgment]}
play:
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
  - {by: B, activate: Solemn Judgment, at: summon-attempt}
expect: {A: {graveyard: [Summoned Skull, Battle Ox]}}
---
title: A negated Xyz Summon sends the materials too
players:
  A: {monsters: [Battle Ox, Feral Imp], extra: [Gem-Knight Pearl]}
  B: {spells: [Black Horn of Heaven]}
play:
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}
  - {by: B, activate: Black Horn of Heaven, at: summon-attempt}
expect: {A: {graveyard: [Gem-Knight Pearl, Battle Ox, Feral Imp]}}
---
title: A Special Summoned monster stays one while face-down
players:
  A: {monsters: [{card: Fossil Dyna Pachycephalo, position: set}], hand: [Book of Moon]}
  B: {spells: [Call of the Haunted], graveyard: [Feral Imp]}
play:
  - {by: B, activate: Call of the Haunted, target: Feral Imp}
  - {by: A, activate: Book of Moon, target: Feral Imp}
  - {by: A, flip: Fossil Dyna Pachycephalo}
expect: {B: {monsters: []}}
---
title: A monster that attacked cannot be flipped back up
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox], spells: [Book of Moon]}
play:
  - {by: A, attack: Battle Ox}
  - {phase: main2}
  - {by: A, activate: Book of Moon, target: Battle Ox}
  - {by: A, flip: Battle Ox}
expect: {verdict: illegal, step: 4}
---
title: A card returns to its owner's hand
players:
  A: {hand: [Change of Heart], spells: [Compulsory Evacuation Device]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
  - {by: A, activate: Compulsory Evacuation Device, target: Battle Ox}
expect: {B: {hand: [Battle Ox]}, A: {hand: []}}
---
title: A Token is a Normal Monster
players:
  A: {monsters: [{card: Sheep Token, token: true, atk: 0}], extra: [Link Spider]}
play:
  - {by: A, special: Link Spider, materials: [Sheep Token]}
expect: {A: {monsters: [Link Spider]}}
---
title: A Link Monster may count as 1
players:
  A: {monsters: ['I:P Masquerena', Battle Ox], extra: [Knightmare Phoenix]}
play:
  - {by: A, special: Knightmare Phoenix, materials: ['I:P Masquerena', Battle Ox]}
expect: {A: {monsters: [Knightmare Phoenix]}}
---
title: A Link Monster cannot count as anything between
players:
  A: {monsters: [Knightmare Unicorn, Battle Ox], extra: [Knightmare Phoenix]}
play:
  - {by: A, special: Knightmare Phoenix, materials: [Knightmare Unicorn]}
expect: {verdict: illegal, step: 1, rule: summon.link}
---
title: A Link Monster cannot change position
players:
  A: {monsters: [Link Spider]}
play:
  - {by: A, switch: Link Spider}
expect: {verdict: illegal, step: 1, rule: position.link}
---
title: A revived Link Monster needs no arrow
players:
  A:
    monsters: [{card: Knightmare Phoenix, zone: extra-left}]
    hand: [Monster Reborn]
    graveyard: [Link Spider]
play:
  - {by: A, activate: Monster Reborn, target: Link Spider}
expect: {A: {monsters: [Knightmare Phoenix, Link Spider]}}
---
title: A taken monster leaves the Extra Monster Zone
players:
  A: {hand: [Change of Heart]}
  B: {monsters: [{card: Link Spider, zone: extra-left}]}
play:
  - {by: A, activate: Change of Heart, target: Link Spider}
expect: {A: {monsters: [Link Spider]}}
---
title: The opponent's arrow opens a zone
players:
  A:
    monsters: [{card: Knightmare Phoenix, zone: extra-left}, {card: Battle Ox, zone: 1}]
    extra: [Link Spider]
  B: {monsters: [{card: Accesscode Talker, zone: extra-left}]}
play:
  - {by: A, special: Link Spider, materials: [Battle Ox], zone: 4}
expect: {A: {monsters: [Knightmare Phoenix, Link Spider]}}
---
title: A monster Set this turn
players:
  A: {monsters: [{card: Mystical Elf, position: set, this_turn: true}]}
play:
  - {by: A, flip: Mystical Elf}
expect: {verdict: illegal, step: 1, rule: position.change}
---
title: A Trap Set this turn
players:
  A: {spells: [{card: Jar of Greed, this_turn: true}]}
play:
  - {by: A, activate: Jar of Greed}
expect: {verdict: illegal, step: 1, rule: set.wait}
---
title: A Special Summon made earlier counts for Scapegoat
players:
  A: {hand: [Scapegoat], earlier: {special_summons: 1}}
play:
  - {by: A, activate: Scapegoat}
expect: {verdict: illegal, step: 1}
---
title: Normal Monsters show no effect
players:
  A: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Battle Ox}
expect: {verdict: illegal, step: 1}
