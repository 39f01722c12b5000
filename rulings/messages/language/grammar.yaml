# The small phrases that hold the rest together.
grammar:
  plural references:
    [all targets, those cards, cards it equipped, its equip cards, its materials, materials used, paid earlier, paid,
     them, away, holders]
  monster words: [effect, fusion, synchro, xyz, link, pendulum, flip, tuner, gemini, spirit, toon, union]
  positional: [Attack Position, Defense Position]
  monster classes: [Normal, Effect, Fusion, Ritual, Synchro, Xyz, Link, Pendulum, Flip]
  and: and
  or: or
  a: a {noun}
  an: an {noun}
  the: the {noun}
  it: it
  your: your
  their: their
  card: <card|cards>
  monster: <monster|monsters>
  holder: <the|each> affected card
  they: they
  held: one of {whose} {cards}
  provided that: provided that {condition}
  that of: that of {cards}
  original of: the original one of {cards}
  partly unread: the rest of this effect is not known
  target: the <target|targets>
  total: "total "
  quoted: '"{text}"'
  named: the "{name}" cards
  done: the {participle} <card|cards>
  declared: what was declared
  as declared: the declaration[ ({declared})]
  that target: "{cards} (if still fitting the description)"
  all targets: "{cards} (only if all are still there)"
  possessive: "{owner}'s"
  owned: "{whose} {noun}"
  controller: the controller of {cards}
  in: in {place}
  from: from {place}
  among: among {place}
  on the field: on the field
  on a field: on {whose} field
  of player: of {whose} own
  controlled: that {player} <controls|control>
  non: non-{word}
  is: <is|are> {what}
  that: that {predicate}
  fails: "does not meet this: {predicate}"
  provided: "{card} (if it {predicate})"
  some of: "{count} of {cards}"
  top: the top {cards} of {whose} Deck
  off the top: "{cards} from the top of {whose} Deck"
  random: random {cards}
  count all: all
  count any: 1 or more
  as many as: " (as many as {number})"
  no more than: " (no more than {number})"
  up to: up to {max}
  range: "{min} to {max}"
  exactly: exactly {min}
  between: "{min} to {max}"
  min plain: "{number} or more"
  max plain: "{number} or fewer"
  min stat: "{number} or more"
  max stat: "{number} or less"
  min scale: "{number} or higher"
  max scale: "{number} or lower"
  min computed: at least {number}
  max computed: at most {number}
  times: "{factor} times {number}"
  half: half of {number} (rounded up)
  equal to: "{unit} equal to {number}"
  material: <material|materials>
  untrue: it is not the case that {clause}
  controls: "{player} <controls|control> {cards}"
  controls none: "{player} <controls|control> no {cards}"
  there is: there <is|are> {cards}
  there are none: there are no {cards}
  one of: one of {cards} {predicate}
  none of: none of {cards} {predicate}
  present: is still there
  activates: "{player} <activates|activate> {effect}"
  is activated: "{effect} is activated"
  of a card: of a card that {predicate}
  any effect: card effects
  nth: "{nth} {phase}"
  have: have {player} {action}
  optionally: optionally {action}
  only if: "{action} (only if {condition}[; otherwise {other}])"
  otherwise: "{action} (or else {other})"
  nothing: do nothing
  either: either {actions}
  numbered: ({number}) {action}
  outcome: "on {faces}, {action}"
  token: >-
    {name:quoted} (Level {level:number} {attribute:new_value} {type:new_value}; ATK: {atk:number}; DEF: {def:number})
  cannot: "{subject} cannot {deeds}"
  applied to: "{text} (this applies to {cards})"
  neither can: neither player can {deeds}
  until: until {end}
  flipped: if {card} is flipped face-up
  if: if {condition}
  while: while {condition}
  unread occasion: at a time that judge has not read
  may: " (optional)"
  must: " (mandatory)"
  lead: "{lead}: {text}"
  on resolution: on resolution, {action}
  choose option: choose one option
  option: "option {number}: {text}"
  no action: nothing happens on resolution
  unread: what this effect does is not known
  limit times: "limit: {limit:limits}, but with the number of uses being {times:number}"
  any capacity: "{counter} Counters"
  capacity: up to {most} {counter} <Counter|Counters>
  from hand: >-
    it can be activated from the hand[ if {if:condition}][; to do so, {cost:costs}][; after that, for the rest of the
    Duel, {for_the_duel:statics}]
  when set: "it can be activated in the turn it was Set[ if {if:condition}][; to do so, {cost:costs}]"
  material for: >-
    as {kind} Material, it can be used only[ for {only:one monster}][ together with {with_only:such monster}]
  as monster: >-
    in a Monster Zone, it is a Level {level:number} {attribute} {type} (ATK: {atk:number}; DEF: {def:number})[{normal:term normals}][ and still a {still}][{tuner:term tuners}]
  grants: "once it is {once} as material, {to:one monster} gains this: {effects:gained}"
  as material: "a monster that is {kind} Summoned with it gains this: {gives:given}"
  adding up: "(total {stat:term stats}:[ at least {min:number}][ at most {max:number}])"
  name of: the name of {name_of:one}
  further materials: >-
    (also using[ up to {up_to:number} of] {cards:every}[, which go to {goes_to:zones}][, for {monster:one monster}][,
    together with {beside:one monster}][, if {if:condition}])
