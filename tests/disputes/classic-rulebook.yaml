example: first-chain
expect:
  chains: [[Heavy Storm, Threatening Roar, Seven Tools of the Bandit]]
  negated: [Threatening Roar]
  A: {lp: 7000}
  B: {spells: []}
  cites: [chain.reverse-order]
---
example: second-chain
expect: {negated: [Anti-Fusion Device], A: {lp: 10500}, B: {lp: 7000, monsters: [Gaia the Dragon Champion]}}
---
example: zero-lp
expect: {cites: [win.lp], winner: A, B: {lp: 0}}
---
title: Both players reach 0 LP at once
players:
  A: {lp: 500, hand: [Tremendous Fire]}
  B: {lp: 1000}
play:
  - {by: A, activate: Tremendous Fire}
expect: {winner: draw}
---
example: empty-deck
expect: {cites: [win.draw-out], winner: A}
---
title: An empty Deck alone does not lose
players:
  A: {hand: [Pot of Greed], deck: [Battle Ox, Feral Imp]}
play:
  - {by: A, activate: Pot of Greed}
  - {phase: end}
expect: {winner: null, A: {deck: []}}
---
example: exodia
expect: {cites: [win.card-effect], winner: A, A: {lp: 400}}
---
title: Exodia is not checked in the middle of a link
players:
  A:
    hand: [Graceful Charity, Left Arm of the Forbidden One, Right Arm of the Forbidden One, Left Leg of the Forbidden One, Right Leg of the Forbidden One]
    deck: [Exodia the Forbidden One, Battle Ox, Feral Imp]
play:
  - {by: A, activate: Graceful Charity, choose: [Exodia the Forbidden One, Battle Ox]}
expect: {winner: null}
---
example: first-turn-battle
expect: {verdict: illegal, step: 2, rule: turn.first-battle-phase}
---
example: main-phase-2
expect: {verdict: illegal, step: 2, rule: turn.main2}
---
title: No going back to an earlier phase
turn: {phase: main2}
players:
  A: {monsters: [Battle Ox]}
play:
  - {phase: battle}
expect: {verdict: illegal, step: 1, rule: turn.phases}
---
example: second-normal-summon
expect: {verdict: illegal, step: 2, rule: summon.normal}
---
title: No Normal Summon in the Battle Phase
turn: {phase: battle}
players:
  A: {hand: [Battle Ox]}
play:
  - {by: A, summon: Battle Ox}
expect: {verdict: illegal, step: 1, rule: timing.open-state}
---
title: No Normal Summon in the other player's turn
players:
  B: {hand: [Battle Ox]}
play:
  - {by: B, summon: Battle Ox}
expect: {verdict: illegal, step: 1, rule: timing.open-state}
---
example: tribute-summon
expect: {verdict: illegal, step: 1, rule: summon.tribute}
---
example: tribute-face-down
expect: {A: {monsters: [Summoned Skull], graveyard: [Man-Eater Bug]}, B: {monsters: [Battle Ox]}, chains: []}
---
title: A Tribute Set takes Tributes too
players:
  A: {hand: [Blue-Eyes White Dragon], monsters: [Battle Ox, Feral Imp]}
play:
  - {by: A, set: Blue-Eyes White Dragon, tribute: [Battle Ox, Feral Imp]}
expect: {A: {monsters: [{card: Blue-Eyes White Dragon, position: set}], graveyard: [Battle Ox, Feral Imp]}}
---
title: The opponent's monster is no Tribute
players:
  A: {hand: [Summoned Skull]}
  B: {monsters: [Battle Ox]}
play:
  - {by: A, summon: Summoned Skull, tribute: [Battle Ox]}
expect: {verdict: illegal, step: 1, rule: summon.tribute}
---
title: A Set is not a Summon
players:
  A: {hand: [Battle Ox]}
  B: {spells: [Torrential Tribute]}
play:
  - {by: A, set: Battle Ox}
  - {by: B, activate: Torrential Tribute}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
example: flip-summon
expect: {cites: [summon.flip], verdict: illegal, step: 2, rule: position.change}
---
title: Any number of Flip Summons
players:
  A:
    monsters: [{card: Mystical Elf, position: set}, {card: Battle Ox, position: set}]
    hand: [Feral Imp]
play:
  - {by: A, flip: Mystical Elf}
  - {by: A, flip: Battle Ox}
  - {by: A, summon: Feral Imp}
expect: {A: {monsters: [{card: Mystical Elf, position: attack}, {card: Battle Ox, position: attack}, Feral Imp]}}
---
title: No Flip Summon in the turn of the Set
players:
  A: {hand: [Mystical Elf]}
play:
  - {by: A, set: Mystical Elf}
  - {by: A, flip: Mystical Elf}
expect: {verdict: illegal, step: 2, rule: position.change}
---
example: flipped-by-attack
expect: {cites: [damage-step.flip], A: {monsters: []}, B: {monsters: []}, chains: [[Man-Eater Bug]]}
---
title: Turned over by an effect is no Flip Summon
players:
  A: {hand: [Swords of Revealing Light], spells: [Trap Hole]}
  B: {monsters: [{card: Dekoichi the Battlechanted Locomotive, position: set}]}
play:
  - {by: A, activate: Swords of Revealing Light}
  - {by: A, activate: Trap Hole, target: Dekoichi the Battlechanted Locomotive}
expect: {verdict: illegal, step: 2, rule: activation.condition}
---
example: change-position
expect: {verdict: illegal, step: 2, rule: position.change}
---
title: One change of position a turn
players:
  A: {monsters: [Battle Ox]}
play:
  - {by: A, switch: Battle Ox}
  - {by: A, switch: Battle Ox}
expect: {verdict: illegal, step: 2, rule: position.change, A: {monsters: [{card: Battle Ox, position: defense}]}}
---
title: No change of position after attacking
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
play:
  - {by: A, attack: Battle Ox}
  - {phase: main2}
  - {by: A, switch: Battle Ox}
expect: {verdict: illegal, step: 3, rule: position.change}
---
title: No change of position in the Battle Phase
turn: {phase: battle}
players:
  A: {monsters: [Battle Ox]}
play:
  - {by: A, switch: Battle Ox}
expect: {verdict: illegal, step: 1, rule: timing.open-state}
---
example: full-zones
expect: {verdict: illegal, step: 1, rule: zone.limits}
---
title: A Tribute frees a zone
players:
  A:
    hand: [Summoned Skull]
    monsters: [Feral Imp, Mystical Elf, Silver Fang, Gemini Elf, Luster Dragon]
play:
  - {by: A, summon: Summoned Skull, tribute: [Feral Imp]}
expect: {A: {graveyard: [Feral Imp]}}
---
title: There is no sixth Spell and Trap Zone
players:
  A: {hand: [Pot of Greed], spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku, Waboku]}
play:
  - {by: A, activate: Pot of Greed}
expect: {verdict: illegal, step: 1, rule: zone.limits}
---
title: A Field Spell is outside the five
players:
  A:
    hand: [Yami]
    spells: [Jar of Greed, Jar of Greed, Jar of Greed, Waboku, Waboku]
    monsters: [Feral Imp, Mystical Elf, Honest]
play:
  - {by: A, activate: Yami}
expect:
  A: {field: [Yami], monsters: [{card: Feral Imp, atk: 1500, def: 1600}, {card: Mystical Elf, atk: 1000}, {card: Honest, atk: 900, def: 1700}]}
---
example: equip-zone
expect: {A: {spells: [Axe of Despair]}, B: {spells: [], monsters: [{card: Battle Ox, atk: 2700}]}}
---
example: trap-from-hand
expect: {verdict: illegal, step: 1, rule: trap.set-first}
---
example: take-control
expect: {cites: [control.change, control.owner], A: {monsters: [Summoned Skull]}, B: {graveyard: [Battle Ox]}}
---
title: Taking a monster needs a free zone
players:
  A:
    hand: [Change of Heart]
    monsters: [Feral Imp, Mystical Elf, Silver Fang, Gemini Elf, Luster Dragon]
  B: {monsters: [Battle Ox]}
play:
  - {by: A, activate: Change of Heart, target: Battle Ox}
expect: {verdict: illegal, step: 1, rule: control.change}
---
example: control-keeps-equip
expect:
  cites: [control.return]
  B: {lp: 5300, spells: [Axe of Despair], monsters: [{card: Battle Ox, atk: 2700}]}
---
example: attack-once
expect: {verdict: illegal, step: 2, rule: battle.once, B: {lp: 6300}}
---
title: A Defense Position monster cannot attack
turn: {phase: battle}
players:
  A: {monsters: [{card: Battle Ox, position: defense}]}
play:
  - {by: A, attack: Battle Ox}
expect: {verdict: illegal, step: 1, rule: battle.declare}
---
example: direct-attack
expect: {verdict: illegal, step: 1, rule: battle.direct}
---
example: attack-position
expect: {cites: [battle.attack-position], A: {monsters: [], lp: 8000}, B: {monsters: [], lp: 8000}}
---
example: defense-position
expect:
  cites: [battle.defense-position]
  A: {lp: 7700, monsters: [Battle Ox]}
  B: {monsters: [{card: Mystical Elf, position: defense}]}
---
title: ATK equal to DEF does nothing
turn: {phase: battle}
players:
  A: {monsters: [Curse of Dragon]}
  B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {by: A, attack: Curse of Dragon, target: Giant Soldier of Stone}
expect: {A: {monsters: [Curse of Dragon], lp: 8000}, B: {monsters: [Giant Soldier of Stone], lp: 8000}}
---
title: ATK above DEF deals no damage
turn: {phase: battle}
players:
  A: {monsters: [Red-Eyes Black Dragon]}
  B: {monsters: [{card: Giant Soldier of Stone, position: defense}]}
play:
  - {by: A, attack: Red-Eyes Black Dragon, target: Giant Soldier of Stone}
expect: {B: {monsters: [], lp: 8000}}
---
title: A weaker attacker is destroyed
turn: {phase: battle}
players:
  A: {monsters: [Celtic Guardian]}
  B: {monsters: [Gaia The Fierce Knight]}
play:
  - {by: A, attack: Celtic Guardian, target: Gaia The Fierce Knight}
expect: {A: {monsters: [], lp: 7100}}
---
example: zero-atk
expect:
  cites: [battle.zero-atk]
  A: {monsters: [Ojama Yellow]}
  B: {monsters: [Thousand-Eyes Idol]}
  under: {'classic, ocg': {A: {monsters: [Ojama Yellow]}, B: {monsters: [Thousand-Eyes Idol]}}, 'edison, goat': {A: {monsters: []}, B: {monsters: []}}}
---
example: spell-speed
expect: {verdict: illegal, step: 3, rule: chain.spell-speed}
---
example: spell-speed-1
expect: {verdict: illegal, step: 2, rule: chain.spell-speed}
---
example: answer-a-summon
expect: {chains: [[Trap Hole]], A: {graveyard: [Battle Ox]}}
---
title: A player may add to their own link
players:
  A: {hand: [Ookazi], spells: [Jar of Greed]}
play:
  - {by: A, activate: Ookazi}
  - {by: A, chain: Jar of Greed}
expect: {chains: [[Ookazi, Jar of Greed]], B: {lp: 7200}, A: {hand: ['?']}}
---
example: token
expect: {cites: [token.rules], B: {monsters: [], hand: []}}
---
title: A Token is never face-down
players:
  A: {hand: [Scapegoat, Book of Moon]}
play:
  - {by: A, activate: Scapegoat}
  - {by: A, activate: Book of Moon, target: Sheep Token}
expect: {verdict: illegal, step: 2, rule: token.rules}
---
title: A Token is no Xyz material
players:
  A:
    monsters: [Battle Ox, {card: Doll, token: true, level: 4, atk: 0, def: 0}]
    extra: [Gem-Knight Pearl]
play:
  - {by: A, special: Gem-Knight Pearl, materials: [Battle Ox, Doll]}
expect: {verdict: illegal, step: 1, rule: token.rules}
---
example: acting-at-once
expect:
  chains: [[Dark Hole], [Sangan, Witch of the Black Forest]]
  A: {hand: [Feral Imp]}
  B: {hand: [Battle Ox]}
---
example: text-beats-rules
expect: {cites: [card.text-beats-rules], B: {lp: 6000}}
---
title: A second attack is not a third
turn: {phase: battle}
players:
  A: {monsters: [Hayabusa Knight]}
play:
  - {by: A, attack: Hayabusa Knight}
  - {by: A, attack: Hayabusa Knight}
  - {by: A, attack: Hayabusa Knight}
expect: {verdict: illegal, step: 3, rule: battle.once}
---
example: counters
expect:
  cites: [counter.rules]
  A: {monsters: [{card: Breaker the Magical Warrior, position: set, counters: {}}]}
---
title: One type of counter cannot pay for another
players:
  A: {monsters: [{card: Breaker the Magical Warrior, counters: {Kaiju: 1}}]}
  B: {spells: [Jar of Greed]}
play:
  - {by: A, activate: Breaker the Magical Warrior, target: Jar of Greed}
expect: {verdict: illegal, step: 1, rule: counter.rules}
---
example: xyz-materials
expect:
  cites: [xyz.materials]
  A: {graveyard: [Witch of the Black Forest, Battle Ox], extra: [Gem-Knight Pearl]}
  chains: [[Compulsory Evacuation Device]]
---
title: Materials stay through a change of control and turning face-down
players:
  A: {hand: [Change of Heart, Book of Moon]}
  B: {monsters: [{card: Gem-Knight Pearl, materials: [Battle Ox, Feral Imp]}]}
play:
  - {by: A, activate: Change of Heart, target: Gem-Knight Pearl}
  - {by: A, activate: Book of Moon, target: Gem-Knight Pearl}
expect: {A: {monsters: [{card: Gem-Knight Pearl, position: set, materials: [Battle Ox, Feral Imp]}]}}
---
example: leaves-the-field
expect:
  A: {monsters: []}
  B: {extra: [Elemental HERO Absolute Zero]}
  under: {'tcg, ocg': {A: {monsters: [Battle Ox]}}, 'edison, goat': {A: {monsters: []}}}
---
title: Leaving for the hand
players:
  A: {spells: [Compulsory Evacuation Device]}
  B: {monsters: [Reborn Tengu], deck: [Reborn Tengu]}
play:
  - {by: A, activate: Compulsory Evacuation Device, target: Reborn Tengu}
expect: {B: {monsters: [Reborn Tengu], hand: [Reborn Tengu]}}
---
title: Leaving by being banished
turn: {phase: battle}
players:
  A: {monsters: [Reborn Tengu], deck: [Reborn Tengu]}
  B: {spells: [Dimensional Prison]}
play:
  - {by: A, attack: Reborn Tengu}
  - {by: B, activate: Dimensional Prison}
expect: {A: {monsters: [Reborn Tengu], banished: [Reborn Tengu]}}
---
title: Leaving for the Main Deck
players:
  A: {spells: [Phoenix Wing Wind Blast], hand: [Battle Ox]}
  B: {monsters: [Reborn Tengu], deck: [Reborn Tengu]}
play:
  - {by: A, activate: Phoenix Wing Wind Blast, cost: [Battle Ox], target: Reborn Tengu}
expect:
  B: {monsters: []}
  under: {'classic, edison': {B: {monsters: []}}, goat: {B: {monsters: [Reborn Tengu]}}}
---
title: Becoming Xyz material is not leaving
players:
  A: {monsters: [Reborn Tengu, Battle Ox], extra: [Gem-Knight Pearl], deck: [Reborn Tengu]}
play:
  - {by: A, special: Gem-Knight Pearl, materials: [Reborn Tengu, Battle Ox]}
expect: {chains: [], A: {monsters: [{card: Gem-Knight Pearl, atk: 2600}]}}
