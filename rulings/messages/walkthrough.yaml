# The wording of events and of the walkthrough around them. docs/architecture.md lists the placeholders.
words:
  and: and
  or: or
  it: it
  itself: itself
  own-text: its own effect
  unnamed: an unnamed card
  several-unnamed: "{number} unnamed cards"
  hidden: a card
  several-hidden: "{number} cards"
  hidden-monster: a face-down monster
  hidden-set: a Set card
  copies: "{number} × {name}"
  owned: "{player}'s {name}"
  nothing: something else
where:
  hand: "in {player}'s hand"
  monsters: "on {player}'s field"
  spells: "in {player}'s Spell & Trap Zone"
  field: "in {player}'s Field Zone"
  graveyard: "in {player}'s Graveyard"
  banished: banished
  deck: "in {player}'s Deck"
  extra: "in {player}'s Extra Deck"
  materials: under an Xyz Monster
  nowhere: gone
  face-down: "face-down, {name}"
place:
  hand: the hand
  monsters: the field
  spells: the Spell & Trap Zone
  field: the field
  graveyard: the Graveyard
  banished: the banished cards
  deck: the Deck
  extra: the Extra Deck
  materials: the Xyz materials
  nowhere: nowhere
in-place:
  hand: in the hand
  monsters: in a Monster Zone
  spells: in a Spell & Trap Zone
  field: on the field
  graveyard: in the Graveyard
  banished: among the banished cards
  deck: in the Deck
  extra: in the Extra Deck
zone:
  monsters: Monsters
  spells: Spells/Traps
  field: Field Spell
  hand: Hand
  graveyard: Graveyard
  banished: Banished
  deck: Deck
  extra: Extra Deck
phase:
  draw: the Draw Phase
  standby: the Standby Phase
  main1: Main Phase 1
  battle: the Battle Phase
  main2: Main Phase 2
  end: the End Phase
position:
  attack: Attack Position
  defense: Defense Position
  set: face-down Defense Position
  face-up: face-up
window:
  open: in an open game state
  response: in response to what last happened
  chain: in response to the last link
  summon-attempt: before the Summon succeeds
  attack-declaration: in response to the attack
  battle-step: in the Battle Step
  damage-step-start: at the start of the Damage Step
  before-damage-calculation: before damage calculation
  damage-calculation: during damage calculation
  after-damage-calculation: after damage calculation
  damage-step-end: at the end of the Damage Step
  end-of-phase: at the end of the phase
  hand-limit: after the discard down to six cards
change:
  none: none is taken
  half: it is halved
  double: it is doubled
# By how the cards moved, then by the cause where that changes the sentence.
moved:
  destroy: "{source} destroys {cards:object}."
  destroy/battle: "The Damage Step ends, and {cards} {cards:goes|go} to the Graveyard."
  destroy/rule: "{cards} {cards:is|are} destroyed, because under these rules only one Field Spell can be face-up."
  destroy/lost monster: "{cards} {cards:has|have} no face-up monster to be equipped to any more, and {cards:is|are} destroyed."
  destroy/no room: "There is no free Monster Zone for {cards} to go to, so it is destroyed."
  destroy/only one: "{cards} {cards:is|are} destroyed, because a player can control only one."
  destroy/maintenance: "{cards} is destroyed."
  send: "{source} sends {cards:object} from {origin} to the Graveyard."
  send/cost: "{player} sends {cards} from {origin} to the Graveyard."
  send/rule: "{cards} {cards:goes|go} to the Graveyard."
  return to graveyard: "{source} returns {cards:object} to the Graveyard. That is not sending {cards:it|them} there."
  discard: "{holder} discards {cards}."
  discard/hand limit: "{holder} discards {cards}, to end the turn with six cards."
  tribute: "{player} Tributes {cards}."
  banish: "{source} banishes {cards:object} from {origin}{face}."
  banish/cost: "{player} banishes {cards} from {origin}{face}."
  to hand: "{source} returns {cards:object} to the hand."
  to hand/search: "{source} adds {cards:object} from {origin} to {holder}'s hand."
  to hand/cost: "{player} returns {cards} to the hand."
  lend: "{source} adds {cards:object} from {origin} to {holder}'s hand."
  deck shuffle: "{source} shuffles {cards:object} into the Deck."
  deck shuffle/cost: "{player} shuffles {cards} into the Deck."
  deck top: "{source} places {cards:object} on top of the Deck."
  deck top/cost: "{player} places {cards} on top of the Deck."
  deck bottom: "{source} places {cards:object} on the bottom of the Deck."
  deck bottom/cost: "{player} places {cards} on the bottom of the Deck."
  draw: "{holder} draws {cards}."
  detach: "{player} detaches {cards}."
  attach: "{cards} {cards:becomes|become} Xyz material."
  lose host: "The Xyz {cards:material|materials} {cards} {cards:goes|go} to the Graveyard too."
  material: "{player} uses {cards} as material."
  equip: "{cards} {cards:goes|go} to {holder}'s Spell & Trap Zone."
  set: "{holder} Sets {cards}."
  place: "{holder} places {cards} face-up on the field. That is no activation."
  spent: "The chain is over, and {cards} {cards:goes|go} to the Graveyard."
  no room: "There is no free zone for {cards} to come back to, so {cards:it goes|they go} to the Graveyard."
  go back: "{cards} {cards:goes|go} back to where {cards:it was|they were} banished from."
  to extra: "{cards} {cards:is|are} added to the Extra Deck face-up."
  come back: "{cards} {cards:comes|come} back to the field. That is no Summon."
  control: "{source} gives {holder} control of {cards}."
  control/rule: "Control of {cards} returns to {holder}."
  set monster: "{player} Sets {cards}."
  normal summon: "{player} Normal Summons {cards}."
  tribute summon: "{player} Tribute Summons {cards}."
  special summon: "{player} Special Summons {cards} from {origin} in {position}{side}."
  special summon/token: "{player} Special Summons {cards} in {position}{side}."
  fusion summon: "{player} Fusion Summons {cards} in {position}."
  ritual summon: "{player} Ritual Summons {cards} in {position}."
  synchro summon: "{player} Synchro Summons {cards} in {position}."
  xyz summon: "{player} Xyz Summons {cards} in {position}."
  link summon: "{player} Link Summons {cards}."
  face-down: ", face-down"
  other-side: ", to {holder}'s field"
  to-owner: "{cards} {cards:goes to its|go to their} owner's side."
cost:
  send: "send {cards}"
  discard: "discard {cards}"
  tribute: "Tribute {cards}"
  banish: "banish {cards}"
  detach: "detach {cards}"
  other: "return {cards}"
  lp: "{amount} LP"
  counters: "{number} {counter} {number:Counter|Counters}"
  reveal: "reveal {cards}"
turned:
  effect: "{source} changes {cards:object} to {position}."
  effect/flip: "{source} turns {cards} face-up, in {position}."
  effect/spell: "{source} Sets {cards:object} face-down again."
  cost: "{holder} changes {cards} to {position}."
  switch: "{holder} changes {cards} to {position}."
  flip summon: "{holder} Flip Summons {cards}."
  attack: "{cards} is turned face-up before damage calculation."
life:
  payment: "{player} pays {amount} LP, and has {total} left."
  effect damage: "{source} inflicts {amount} damage on {player}, who has {total} LP left."
  battle damage: "{player} takes {amount} battle damage, and has {total} LP left."
  gain: "{source} gives {player} {amount} LP, for a total of {total}."
  loss: "{player} loses {amount} LP, and has {total} left."
event:
  counters-added: "{card} gets {number} {counter} {number:Counter|Counters}, and now has {total}."
  counters-removed: "{card} loses {number} {counter} {number:Counter|Counters}, and has {total} left."
  revealed: "{player} reveals {cards}."
  stats: "{card} now has {values}."
  stat: "{after} {stat} (was {before})"
  lingers: "{statics}."
  lingers-until: "{until}, {statics}."
  scheduled: "{later}, {source} will {action}."
  link: "Chain Link {number}: {player} activates {card} (Spell Speed {speed})."
  link-effect: "Chain Link {number}: {player} activates the effect of {card} (Spell Speed {speed})."
  link-mandatory: "Chain Link {number}: the mandatory effect of {player}'s {card:bare} activates (Spell Speed {speed})."
  targets: "{card} targets {cards}."
  declares: "{player} declares {word}."
  backwards: "Both players pass, and the chain resolves backwards, last link first."
  attack: "{player} attacks {target} with {card}."
  attack-direct: "{player} attacks directly with {card}."
  replay: "{card} attacks {target} instead."
  replay-direct: "{card} attacks directly instead."
  phase: "Play moves on to {phase} of {player}'s turn."
  wins: "{why} {player} wins the Duel."
  draw: "Both players lose at the same moment, so the Duel is a draw."
battle:
  direct: "{card} strikes directly, with {power} ATK."
  versus: "{card}, with {power} ATK, meets {target}, with {resistance} {stat}: {result}."
  none: neither is destroyed
  one: "{cards} loses, and is destroyed"
  zero-both: under these rules both are destroyed
  both: both are destroyed
  zero: "a monster with 0 ATK destroys nothing"
verdict:
  legal: LEGAL
  illegal: ILLEGAL
  undecided: UNDECIDED
  error: ERROR
summary:
  provided: "provided {facts}"
  at-step: "Step {step}: {why}"
  resolves: "{cards} {cards:resolves|resolve}."
  negated: "{cards} {cards:is|are} negated."
  no-effect: "{cards} {cards:does|do} nothing."
  missed: "{card} misses the timing."
  no-such-type: "{name} is played as it was stated, but {cause}"
  taken-that: "It is taken that {why}."
  nothing: "Nothing is played."
  stands: "The play stands."
  lp: "{player} goes from {before} to {after} LP."
  graveyard: "To the Graveyard: {cards}."
  banished: "Banished: {cards}."
  hand: "To the hand: {cards}."
  deck: "To the Deck: {cards}."
  extra: "To the Extra Deck: {cards}."
  materials: "Now Xyz material: {cards}."
  nowhere: "Gone from the field: {cards}."
  field: "Now on {player}'s field: {cards}."
  turned: "Now in {position}: {cards}."
  differs: "Under {sets} the ruling would differ: {how}"
  differs-board: "the play is legal, but goes otherwise (see --compare)."
  differs-verdict: "it would be {verdict}."
  differs-step: "it would be {verdict} at step {step}."
  resolved: '"{typed}" is read as {name}.'
remedy:
  official-answers: "The card's official Q&As, in Japanese: {link}"
  rewind: "Take back step {step}, and any after it: its card goes back to where it was, and its cost is not paid."
  stands-none: "Nothing else has happened."
  stands: "{number:Step 1 stands|The steps before it stand}."
  resume-chain: "Play resumes with the chain open, at {card}."
  resume: "Play resumes {timing}."
  legal-there: "{player} could have activated {cards:or} there, or passed."
  other-choices: "{card} itself could have been activated, with a legal choice."
  only-pass: "{player} had nothing that could be activated there."
  only-pass-listed: "Of the cards listed, {player} had nothing that could be activated there."
  add-step: "Add a step for it: {step_text}."
  cards: "To go on, fetch the card database with `judge cards update` if it is missing, or state what the card does under `cards:`."
  board: "To go on, name the card, or give its `atk`, `def` and `level` on the board."
# What would have been legal instead, where the reason alone does not say.
advice:
  summon.negation-window/too-late: "It had to be activated before the Summon succeeded (`at: summon-attempt`)."
  summon.negation-window/only-negation: "Other effects must wait until the Summon has succeeded."
  battle.declare/not-battle-phase: "The turn player must first enter the Battle Phase (`phase: battle`)."
  turn.main2/no-battle-phase: "The turn player may enter the Battle Phase first (`phase: battle`), or stay in Main Phase 1."
  turn.first-battle-phase/first-turn: "The turn player may stay in Main Phase 1, or go to the End Phase."
  battle.direct/monsters-in-the-way: "An attack on {cards:or} would have been legal."
  chain.spell-speed/never-responds: "It can start a new chain in its player's own Main Phase, once this one has resolved."
  chain.spell-speed/too-slow: "Only Spell Speed {other_speed} can answer {other}."
  trap.set-first/from-hand: "It can be Set in its player's Main Phase, and activated from the next turn on."
  damage-step.activation/too-late: "It could have been activated at the start of the Damage Step, or before damage calculation."
  summon.normal/already-used: "Flip Summons and Special Summons are still possible."
  summon.tribute/wrong-number: "With exactly {number} {number:Tribute|Tributes} the Summon could have been made."
options:
  heading: "What could be activated {timing}"
  effect: "{card}, effect {number}"
  "yes": "yes"
  "no": "no"
  unknown: "?"
  no-cards: no card to activate
  can: "can be activated"
  can-provided: "can be activated, provided {facts}"
heading:
  before: The board
  after: The board afterwards
  last-legal: The last legal board
  so-far: The board where the ruling stops
  turn: "{player}'s turn, {phase}"
  rules: Rules
  compare: Under each rule set
  chain: "Chain {number}"
  only-chain: The chain
  chain-at: "{chain}, {timing}"
  remedy: What to do
  assumptions: Assumed
  origins: "Card behaviour: {facts}."
  origin-rest-shipped: shipped with judge for the rest
  origin-all-shipped: shipped with judge
  origin-read: "read from the printed text for {cards}"
  origin-stated: "stated by the judge for {cards}"
  columns: [Link, Player, Card, Speed, Cost, Target]
board:
  lp: LP
  unknown: not given
  more: and more
  attack: "{name} (ATK {atk})"
  defense: "{name} (DEF {def}, Defense)"
  set-monster: "{name} (DEF {def}, face-down)"
  set: "{name} (Set)"
  face-down: "{name} (face-down)"
  host: "on {name}"
  materials: "over {cards}"
  counters: "{number} {counter} {number:Counter|Counters}"
# What `judge chain` filled in, by zone and position.
placed:
  hand: "{name} is in {player}'s hand."
  monsters attack: "{name} is on {player}'s field, in Attack Position."
  monsters face-up: "{name} is face-up on {player}'s field."
  monsters defense: "{name} is on {player}'s field, in Defense Position."
  monsters set: "{name} is face-down on {player}'s field."
  spells set: "{player} Set {name} on an earlier turn."
  spells face-up: "{name} is face-up on {player}'s field."
  field face-up: "{name} is face-up in {player}'s Field Zone."
  field set: "{name} is Set in {player}'s Field Zone."
  graveyard: "{name} is in {player}'s Graveyard."
  banished: "{name} is among {player}'s banished cards."
  deck: "{name} is in {player}'s Deck."
  extra: "{name} is in {player}'s Extra Deck."
  materials: "{name} has {number} {number:material|materials}."
  counters: "{name} has {number} {counter} {number:Counter|Counters}."
  atk: "{name} has {number} ATK."
  atk unprinted: '{name}, which prints "?", has the ATK shown.'
  attack: "{player} has just declared an attack."
  attack named: "{player} has just declared an attack with {name}."
  attacked: "the attack is on a monster of {player}'s that was not named."
  summon: "{player} has just Summoned a monster."
  summon named: "{player} has just Summoned {name}."
  turn: "it is {player}'s turn, in {phase}."
  lp: "{player} started with 8000 LP."
