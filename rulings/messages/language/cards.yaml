durations:
  end of turn: the end of this turn
  end phase: the End Phase
  end of duel: the end of the Duel
  end of next turn: the end of the next turn
  end of your next turn: the end of {player=you:whose} next turn
  end of opponent's turn: the end of {player=opponent:whose} turn
  end of opponent's next turn: the end of {player=opponent:whose} next turn
  end of battle phase: the end of the Battle Phase
  end of your turn: the end of {player=you:whose} turn
  next standby phase: the next Standby Phase
  your next standby phase: "{player=you:whose} next Standby Phase"
  source leaves: "{card=self:reference} is no longer face-up on the field"
  end of damage step: the end of the Damage Step
  end of damage calculation: the end of damage calculation

limits:
  per turn: once per turn for each copy
  one effect per turn: once per turn for each copy, shared with its other such effects
  union: once per turn, whether to equip or to unequip
  per chain: once per chain
  per battle: once per battle
  while face-up: once while the card stays face-up
  per turn by name: once per turn across all copies
  one effect per turn by name: once per turn across all copies, shared with the card's other such effects
  per chain by name: once per chain across all copies
  one effect per chain by name: once per chain across all copies, shared with the card's other such effects
  each option per turn by name: each option once per turn, across all copies
  per duel: once per Duel
  one activation per duel: one activation per Duel across all copies
  one activation of it per turn: one activation of this effect per turn across all copies
  one activation per turn: one activation per turn across all copies

phase_names:
  {draw: Draw Phase, standby: Standby Phase, main: Main Phase, main1: Main Phase 1, battle: Battle Phase,
   main2: Main Phase 2, end: End Phase}
moment_keys:
  point: {start: (at its start), end: (at its end)}
  turn: {next: of a later turn, this: ""}

timings:
  draw: the Draw Phase
  standby: the Standby Phase
  main: the Main Phase
  main1: Main Phase 1
  battle: the Battle Phase
  main2: Main Phase 2
  end: the End Phase
  open: an open game state
  response: the window to respond
  summon-attempt: the window to negate a Summon
  attack-declaration: the attack declaration
  battle-step: the Battle Step
  damage-step-start: the start of the Damage Step
  before-damage-calculation: the point before damage calculation
  damage-calculation: damage calculation
  after-damage-calculation: the point after damage calculation
  damage-step-end: the end of the Damage Step
  end-of-phase: the end of the phase
  hand-limit: the discard for the hand limit

occasions:
  when: when {value:pattern}
  after: if {value:pattern}
  during: during {value:moment}

steps:
  cost: "{value:costs} (cost)"
  declare: declare {value:declarable}
  target: target {value:cards}
  do: "{value:actions}"

# Kinds of effect that are not activated and resolved.
kind_steps:
  procedure: >-
    {user=you:player} may Special Summon {card=self:reference} from {from=hand:zones}[ to {side:whose} field][ in
    {position:term positions}][ on top of {on_top_of:cards}, whose materials it takes over][; to do so,
    {cost:costs}][; with that Summon, {do:grouped}]
  maintenance:
    true: "{cost:costs}, or choose not to and destroy {card=self:reference}"
    false: "{cost:costs}; if that cannot be done, destroy {card=self:reference}"

effect_keys:
  from: works {value:place}
  needs: both on activation and on resolution, it requires that {value:condition}
  at: "usable only at this point: {value:term timings}"
  damage_step: {true: usable in the Damage Step, false: not usable in the Damage Step}
  into: it must be Summoned to {value:zone_choice}
  when_set: "{value:inner when set}"
  quick_if: it is a Quick Effect while {value:condition}
  each: it is activated once for each time that this happened
  mandatory: {true: it must be activated, false: ""}
  optional: {true: it is optional, false: ""}
  always_possible: {true: it can be activated even if it would do nothing, false: ""}
  while_destroyed: {true: it still applies once the card has been destroyed by battle, false: ""}
  unnegatable: its {value:all_terms negatables} cannot be negated
  not_an_effect: {true: it cannot be negated, false: ""}
  no_response: "{value:sources activating} cannot be activated in response"
  oath: for the whole turn in which it is used (before it too), {value:statics}
  from_hand: "{value:inner from hand}"
  includes: it counts as an effect that could {value:term includes}
  marks: under older rules, {value:all_terms marks}
  limit: "limit: {value:limits}"
  unread: {true: "", _else: "not read: {value:quoted}"}
  unread_in: "in doubt: its {value:all_terms parts}"
  on_leaving: {true: it may react to the card being moved, false: ""}
  only_on_leaving: {true: it matters only when the card is moved, false: ""}
  may_miss_timing: {true: it can miss the timing, false: it cannot miss the timing}
  matters: it can matter only {value:term concerns}
  about: it bears only on {value:term matters}
  text: ""
  times: it can be used {value:number} <time|times>

parts: {kind: kind of effect, condition: condition, cost: cost, resolution: resolution}
matters:
  {summoning: how the card is Summoned, procedure: the card's own way of being played, materials: materials,
   pendulum: the card in a Pendulum Zone}
concerns:
  {battle: in a Battle Phase, draw phase: in a Draw Phase, standby phase: in a Standby Phase, end phase: in an End Phase,
   summon: to a Summon, its summon: when this card is Summoned, material: to a Tribute or material,
   attack: to an attack, its battle: to a battle of this card, special summon: to a Special Summon,
   its move: to this card being moved, departure: to a card leaving the field, banishing: to banishing,
   discard: to discarding, monster effect: to a monster's activated effect, spell effect: to a Spell's activated effect,
   trap effect: to a Trap's activated effect, cost: to a cost, equip: to an Equip Card,
   effect destruction: to destruction by an effect, its effect: when this card uses an effect,
   its destruction: when this card would be destroyed, being targeted: when this card is targeted,
   negation: to an effect that negates, being material: when this card is material,
   activation: to an activated effect, other effects: to another card's lasting effect,
   targeting: to an effect that targets, destruction: when a card would be destroyed, damage: to damage,
   position: to a change of battle position, movement: when a card is moved}

negatables: {activation: activation, effect: effect}
marks:
  usable in damage calculation: it can be used during damage calculation
  triggers from the deck: it triggers even from the Deck

card_keys:
  normal_summon: {false: cannot be Normal Summoned or Set, true: ""}
  special_summon:
    never: cannot be Special Summoned
    properly first: must be Summoned by its own method before it can be Special Summoned in another way
    properly only: can be Special Summoned only by its own method
    by effect only: can be Special Summoned by a card effect without a proper Summon first
  tributes: takes {value:number} <Tribute|Tributes> to Normal Summon
  summoned_once_per_turn: {true: a player can Special Summon it only once per turn, false: "", _else: "a player can {value:term summons} Summon it only once per turn"}
  only_one: a player can control only one face-up card that is {value:one}
  summon_unnegatable: its {value:term summons} Summon cannot be negated
  only_one_on_field: only one face-up card on the field can be {value:one}
  summoned_by:
    procedure: its own method is the procedure in its text
    _else: its own method is being Summoned by {value:source}
  extra_materials: its materials can include {value:cards}
  material_for: "{value:inner material for}"
  as_material: "{value:inner as material}"
  as_monster: "{value:inner as monster}"
  grants: "{value:inner grants}"
  set_as_spell: {true: can be Set in a Spell & Trap Zone as a Spell, false: ""}
  stays: {true: stays on the field after it resolves, false: ""}
  holds: can hold {value:capacity}
  treated_as: its name is always treated as {value:quoted}
  archetypes: always counts as part of {value:quoted}
  not_archetypes: does not count as part of {value:quoted}
