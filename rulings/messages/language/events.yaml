conditions:
  exists: "{value:presence}"
  none: "{value:presence absent}"
  number: "{value:number} is {bounds:bounds}"
  all: "{value:condition}"
  any: "{value:alternatives}"
  not: "{value:untrue}"
  turn: it is {value:whose} turn
  phase: it is {value:term timings}
  battle_at: a battle is at {value:term timings}
  summoned_again: "{value:reference} has been Normal Summoned a second time"
  just_happened: "{value:past} just now"
  phase_just_began: {true: nothing has been done yet in this phase, false: something has been done in this phase}
  happened:
    - "{value:past}[ {bounds:bounds} times] in one of the last {turns} turns (counting this one)"
    - "{value:past}[ {bounds:bounds} times] this turn"
  fought: the battle was against {value:one monster}
  came_by: "this card is where it is because {value:past}[ {turns_ago:term turns_back}]"
  this_effect: this is {value:source}
  at_activation: "{value:condition} (checked on activation)"
  set_off_by: this was set off because {value:past}
  came_up: "the result is {value:term results}[ ({bounds:bounds} times)]"
  may: "{player=you:player} <is|are> allowed to {value:deed}"
  used_previous:
    activated: this card's previous effect was activated this turn
    _else: this card's previous effect was activated this turn and not negated
  was_marked: "this card has the note {value:quoted}"
  placed_as: {spell: this card is a Continuous Spell, _else: this card is a Continuous Trap}
  chain_names_differ: {true: no two links of the chain have the same name, false: two links of the chain have the same name}
  was_done: {true: the part before was done, false: the part before was not done}

denied_conditions:
  exists: "{value:presence absent}"
  none: "{value:presence}"
  turn: it is not {value:whose} turn
  phase: it is not {value:term timings}

events:
  sent: "{value:held} <is|are> sent[ from {from:zones}] to the Graveyard"
  destroyed: "{value:one} <is|are> destroyed[ {from:place}][ by {cause:term causes}][ with {dealt_by:one monster}][ and sent to {to:zones}]"
  discarded: "{value:held} <is|are> discarded"
  tributed: "{value:one} <is|are> Tributed"
  drawn: "{value:held} <is|are> drawn"
  detached: "{value:held} <is|are> detached"
  used_as_material: "{value:one} <is|are> used as material"
  banished: "{value:held} <is|are> banished"
  added: "{value:held} <is|are> added[ from {from:zones}] to the hand"
  returned_to_deck: "{value:held} <is|are> returned[ from {from:zones}] to the Deck or Extra Deck"
  left_field:
    _by: from
    field: "{value:one} <leaves|leave> the field"
    _else: "{value:one} <leaves|leave> the field"
  summoned:
    - "{by:anyone}[ {how:term summons}] <Summons|Summon> {value:one monster}"
    - "{value:one monster} <is|are>[ {how:term summons}] Summoned"
  would_summon:
    - "{by:anyone} would[ {how:term summons}] Summon {value:one monster}"
    - "{value:one monster} would be[ {how:term summons}] Summoned"
  flipped: "{value:one monster} <is|are> flipped face-up"
  position_changed: "{value:one monster} <changes|change> battle position"
  attack:
    _by: direct
    true: "{value:one monster} <declares|declare> a direct attack"
    _else: "{value:one monster} <declares|declare> an attack"
  attacked: "{value:one monster} <is|are> targeted for an attack"
  battled: "{value:one monster} <battles|battle> another monster"
  activated: "{value:activation}"
  resolved: "{value:source} <is|are> resolved"
  damaged: "{value:anyone} <takes|take>[ {cause:term damage_kinds}] damage"
  gained_lp: "{value:anyone} <gains|gain> LP"
  battle: a battle reaches {value:term timings}
  phase_ends: "{value:term timings} is ended"
  moved: "{value:held} <is|are> moved"
  set: "{value:held} <is|are> Set"
  equipped: "{value:one} <is|are> equipped"
  counter_placed: a counter is placed on {value:one}
  control_changed: "{value:one monster} <changes|change> control"
  zone_changed: "{value:one monster} <changes|change> zone"
  negated: "{value:source} <is|are> negated"

event_keys:
  from: from {value:zones}
  to: to {value:zones}
  cause: by {value:term causes}
  for_summon: for a {value:term summons} Summon
  for_monster: to Summon {value:one monster}
  from_position: from {value:term positions}
  lost_monster: because its monster left (when {value:pattern})
  but_not: (except when {value:pattern})
  dealt_by: from {value:one monster}
  direct: {true: by a direct attack, false: other than by a direct attack}
  how: (by way of {value:term summons})
  was: while {value}
  source: through {value:source}
  by: (caused by {value:anyone})
  in_phase: during {value:term timings}
  onto: to {value:one monster}
  now: (arriving as {value:one})
  amount: ({value:bounds} in amount)
  detached_from: from {value:one monster}
  witnessed: while this card is face-up on the field
  provided: while {value:condition}
  what: (as to its {value})
  counter: ({value} Counters only)
  excavated: after being excavated
  alone: (and no other card with it)
  at_once: ({value:bounds} at once)

past_tense:
  {is: was, are: were, activates: activated, activate: activated, Summons: Summoned, Summon: Summoned, takes: took,
   take: took, gains: gained, gain: gained, leaves: left, declares: declared, battles: battled, changes: changed,
   reaches: reached}

source_kinds: {monster: monster, spell: Spell, trap: Trap, spell/trap: Spell/Trap, token: Token}
source_nouns:
  anything: <card or effect|cards or effects>
  card or effect: <Card or effect|Cards or effects>
  card: <Card|Cards>
  card activation: Card <activation|activations>
  effect: <effect|effects>
  use: <effect|effects> (not a card's activation)
source_before:
  activated: {true: activated, false: non-activated}

sources:
  card: of {value:one}
  by: used by {value:anyone}
  was_set: {true: activated from a Set card, false: not activated from a Set card}
  from: "{value:place}"
  in_position: activated in {value:term positions}
  includes: that could {value:term includes}
  moves_from: that would move a card out of {value:zones}
  targets: that <targets|target> {value:one}
  damages: that would inflict damage on {value:anyone}
  targets_only: that <targets|target> only {value:one}
  responds_to: in response to {value:source}
  destroys: that would destroy {value:victims}
  provided: (while {value:condition})
  any: (being {value:any_source})
  not: (other than {value:source})

includes:
  draw: draw cards
  damage: inflict damage
  special summon: Special Summon
  add from deck: add a card from the Deck to the hand
  return from graveyard: return a card from the Graveyard to the hand or Deck
  send from deck: send a card from the Deck to the Graveyard
  banish from graveyard: banish a card from the Graveyard
  special summon from deck: Special Summon from the Deck
  special summon from graveyard: Special Summon from the Graveyard
