# The wording of every reason that the engine gives, by rule and case. docs/architecture.md lists the placeholders.
activation.condition:
  may-count-itself: "The condition of {card} is met only if the card itself no longer counts as being in the hand, and judge has no ruling on that. Check its official Q&As; once it is Set, the question does not arise."
  waived: "No target or cost is given for {card}, so it is taken to be activated without its optional effect."
  wrong-link: "{card} can only be activated when {patterns}, and this activation of {other} is not that."
  no-event: "{card} can only be activated when {patterns}, and that has not just happened."
  unmet: "{card} can only be activated if {condition}, and that condition is not met."
  holds: "{condition}"
  oath-broken: "{card} demands that for this whole turn {static}, and that has already been broken."
  oath-kept: "{you} has kept so far this turn to what {card} demands: {static}"
  no-effect: "{card} has no effect that can be activated."
  would-destroy: "{other} would destroy at least {selector}"
  event-not-stated: "{card} answers something that the dispute does not state. Add the play that came before it."
  no-trigger: "{card} has no Trigger or Flip effect."
  wrong-timing: "{card} can only be activated {timings}."
activation.location:
  already-active: "{card} is already face-up, and has no effect to activate from there."
  card-elsewhere: "{card} is {card:where}; a Spell or Trap Card is activated from the hand or after being Set."
  elsewhere: "That effect of {card} works only {places}, and the card is {card:where}."
  face-down: "{card} is face-down, so its effects cannot be activated."
  not-yet-there: "{card} has not finished arriving on the field, so its effects cannot be activated yet."
  not-on-board: "{name} is not on the board. Add it to {player}'s cards."
  not-in-zone: "this step needs {card} {places} on {player}'s side, but it is {card:where}."
  has-moved: "By then {card} is {card:where}, so this play cannot be made."
  another-copy: "a further copy of {card:bare}, which nobody listed, is on {player}'s field"
  taken-to-be: "{card} was not listed, and is taken to be {card:where}."
activation.possible:
  already-gained: "{player} already has the extra Normal Summon of {card} this turn, and cannot gain it twice."
  no-damage-due: "{player} would take no damage from this battle, so {card} has none to prevent."
  deck-too-small: "{player} has fewer than {number} {number:card|cards} in the Deck, so the draw could not be carried out."
  nothing-to-count: "{card} would do nothing, because {amount_of} is 0."
  nothing-there: "{card} needs {selector}, and there is none."
  no-summon-after: "{card} must go on to Summon {selector} with those materials, and none can be Summoned with them."
  summon-after-unsure: "{card} can Summon nothing with those materials now, and judge cannot tell whether it could when it was activated."
  too-low: "{card} has too low a Level or ATK for {source} to lower it like that."
  no-battle-left: "{card} only matters to attacks this turn, and no Battle Phase is left in it."
battle.attacker-gone:
  nothing-to-negate: "{card} has already left the field, so there is no attack left to negate."
  left: "{card} has left the field, so there is no battle."
  position: "{card} is no longer in Attack Position, so there is no battle."
  control: "{card} has changed sides, so there is no battle."
  no-longer-allowed: "The effect that let {card} make this attack no longer applies, so the attack stops."
battle.declare:
  not-in-attack-position: "{card} is not in Attack Position, so it cannot attack."
  not-turn-player: "It is not {player}'s turn, so {player} cannot attack."
  not-battle-phase: "Attacks are declared in the Battle Phase, and this is {phase}."
  own-monster: "{name} is on the attacker's own side, so it cannot be attacked."
battle.direct:
  monsters-in-the-way: "{card} cannot attack directly while {player} controls a monster."
  no-monsters: "{player} controls no monsters"
battle.negated-attack:
  over: "The attack of {card} is over, and there is no battle."
  no-attack: "No attack is under way, so there is none to negate."
  already-over: "The attack of {card} has already been stopped, so it cannot be negated."
  negates: "{source} negates the attack of {card}."
battle.once:
  used-up: "{card} has already used its attack this turn."
  not-that-target: "{card} has used its ordinary attack, and its effect does not allow this further one."
  taken-as-used: "{card} must attack if able, so it is taken to have attacked earlier in this Battle Phase."
  no-monster-left: "There is no monster left for {card} to attack."
battle.piercing:
  whose: "{source} gives piercing to {card}, which the other player controls. Who then takes the damage is for the Head Judge."
battle.replay:
  redirected: "{source} makes {card} the target of the attack."
  happens: "The monsters that {card} could attack on {player}'s field have changed, so there is a replay."
  used-up: "{card} declared its attack, and has used it, although it stopped at the replay."
  may-attack-later: "Under these rules {card} may still attack later in this Battle Phase."
  stops: "No new target is named, so {card} does not attack."
  made-direct: "{source} makes the attack a direct attack."
battle.response:
  too-late: "{card} must be in the first chain after an attack is declared, and that moment has passed."
  replay: "{card} answers the declaration of an attack, and picking a target after a replay is no new declaration."
card.extra-deck-return:
  instead: "{cards} {cards:goes|go} back to the Extra Deck instead."
card.new-object:
  not-where-activated: "{cards} is no longer where it was activated, so {source} does nothing more to it."
  gone: "{cards} {cards:has|have} moved since, so {source} can no longer reach {cards:it|them}."
card.text-beats-rules:
  unnegatable: "The text of {card} keeps {source} from negating it."
  summon-unnegatable: "This Summon of {card} cannot be negated."
  attacks-again: "{card} may attack again, because its text says so."
  rewritten: "{source} changes what {card} will do on resolution."
  copies: "{source} applies the effect of {card}, without its cost."
card.unknown:
  battle-left-out: "The battle itself is left out, because a monster in it was not named."
  stats-needed: "The ruling needs the ATK, DEF or Level of {card}, and judge does not know it."
  needed: "The ruling depends on what {card} is, and judge does not know that card."
  idle: "{cards} {cards:is|are} not known to judge, and {cards:is|are} taken to do nothing from outside the field."
  on-field: "{card} is face-up on the field, and judge does not know what it does there."
  moved: "{card} is now {card:where}, and judge does not know whether that sets off an effect."
  activated: "judge does not know the effects of {card}."
  earlier: "{card} was used earlier this turn, and judge does not know what it does."
  summoned: "judge does not know how {card} may be Summoned."
  resolves: "{card} is next to resolve, and judge does not know what it does."
  unread-applies: "{card} may be affecting the game, and judge cannot read this sentence of it: {sentence}"
  unread-moved: "{card} is now {card:where}, and judge cannot read whether that sets off this sentence: {sentence}"
  unread-summoned: "judge cannot read this sentence on how {card} may be Summoned: {sentence}"
  unread-activated: "The ruling depends on a sentence of {card} that judge cannot read: {sentence}"
  unread-earlier: "{card} was used earlier this turn, and judge cannot read this sentence of it: {sentence}"
  unread-resolves: "{card} is next to resolve, and judge cannot read this sentence of it: {sentence}"
  unread-negated: "{card} was negated, and is taken to have been able to do what this unread sentence says: {sentence}"
  taken-as-plain: "{name} is no card that judge knows, and is taken as a monster without effects."
  declared: "judge does not know what kind of card {name} is, and so whether it can be declared."
  not-copied: "{source} would apply the effect of {card}, and judge cannot tell how that effect works when it is copied."
chain.build:
  no-response: "The text of {other} does not allow {card} to be activated in response to it."
  starts-chain: "No chain is open, so {card} starts one as Chain Link 1."
chain.cards-stay:
  cannot-return: "{card} is on its way to the Graveyard with this chain, so it cannot be returned to the hand or Deck."
  still-there: "{cards} had already resolved, but a used Spell or Trap stays on the field until the chain ends."
chain.resolution:
  may-ask-again: "{card} could be activated only if {condition}, which is no longer so. Its older wording does not show whether that must still hold on resolution. Ask the Head Judge."
  no-level: "{card} has no Level to change."
  banished-too: "{cards} {cards:is|are} banished instead of going to the Graveyard."
  not-destroyable-there: "{card} is {card:where}, where it cannot be destroyed."
  not-on-field: "{card} is not a card on the field that this can be done to."
  already-there: "{card} is already in that position."
  comes-to-zero: "No LP change, because {amount_of} is 0."
  none-left: "{card} needs {selector}, and there is none now, so that part does nothing."
  no-longer: "{cards} {cards:is|are} not, or no longer, as {card} needs {cards:it|them} for that part."
  none-at-all: "{card} looks for {uncounted} to act on, and there is none."
  none-named: "{card} applies to {selector}; none was named."
  deck-order: "{player}'s Deck was shuffled, and is taken to be still in the order listed."
  unnamed-spared: "Unnamed cards are taken not to be among {selector}."
  condition-unmet: "{card} would {action} only if {condition}. That is not so, and this part is skipped."
  no-others: "the cards named are all that count as {uncounted}"
  nothing: "{card} has nothing to do, and changes nothing."
  needs-unmet: "{card} only resolves if {condition}. That is no longer so, and it does nothing."
  shuffles: "{player} shuffles their Deck."
  same-order: "{cards} {cards:stays|stay} on top of the Deck, in the same order."
  how-deep: "{card} excavates until it finds {selector}. List {player}'s Deck from the top, down to that card."
  swaps-lp: "{source} exchanges the players' LP."
  no-room-for-all: "There is not room for all of {cards}, so none of them is Summoned."
chain.spell-speed:
  never-responds: "{card} has Spell Speed 1, which can never respond to anything, so it cannot be chained to {other}."
  too-slow: "{card} has Spell Speed {speed}, so it cannot be chained to {other}, which has Spell Speed {other_speed}."
choice.resolution:
  chance: "{card} depends on chance, and needs its `result`: {words}."
  chance-gave: "The result is {word}."
  which-copy: "The `{key}` for {card} could be more than one card of that name. Give each an `id`, and name that."
  can-pay: "{player} can pay for {card} with {selector}"
  has-target: "{card} has {selector} to target"
  has-cards: "{card} can find {selector}"
  does-not-fit: "{card} needs {selector}, and {picked} ({picked:where}) is not one."
  how-many: "{card} needs the number of cards, under `declare`: {numbers}."
  missing: "{card} needs its `{key}`: {selector}. It could be {cards:or}."
  not-together: "{card} needs {selector}, and {cards} together are not that."
  unused: "{picked} is named under `{key}` for {card}, but nothing asked for that choice."
  too-many-ways: "There are too many ways to pick the cards for judge to try them all. Name them under `{key}`."
  can-act: "there is {uncounted} for {card} to act on"
  unused-key: "`{key}` is given for {card}, but nothing asked for it."
  too-few: "{card} needs {selector}, and that is not available."
  only-one-named: "{card} is taken to pick {cards}, the only choice among the cards named."
  not-on-board: "{name} is named under `{key}`, but is not on the board."
  not-wanted: "{card} cannot take {picked} as well: that is more than it asks for, or not what it asks for."
  declare: "{card} needs what was declared, under `declare`."
  not-declarable: "{word} is not something that {card} lets a player declare."
  declined: "{you} chooses not to {action}."
  taken-as-declined: "{card} lets {you} {action}. No card was named, so that is taken as not done."
  effect: "More than one effect of {card} could be meant. Say which, under `effect`: {words}."
  no-such-option: "{card} has only {number} options."
  option: "{card} offers a choice of effects. Say which, under `option`: {words}."
  earlier-effect: "More than one effect of {card} could be the one from earlier in the turn. Say which, under `effect`: {words}."
  earlier-target: "{card} is in force from earlier in the turn, and needs its `{key}`."
  how-much: "{card} needs the amount, under `declare`: {number} or a multiple of it, up to {amount}."
  declares: "{player} declares {word}."
control.change:
  already-yours: "{player} already controls {card}."
  no-room: "{player} has no free Monster Zone to put {card} in."
control.return:
  until: "That lasts {until}."
cost.lp:
  too-little: "{card} costs {amount} LP, and {player} has only {lp}."
  not-to-zero: "{card} costs {amount} LP, all that {player} has, and these rules do not let a player pay down to 0."
cost.maintenance:
  compulsory: "The maintenance cost of {card} is not optional: a player who can pay it must."
  unpaid: "The maintenance cost of {card} is not paid."
  paid: "The maintenance cost of {card} is due. It starts no chain."
cost.paid:
  changed: "{source} changes the cost of {card}, and what then counts as paid is not settled."
  as-printed: "The cost of {card} is taken to be paid as printed. Name the card under `cost` to use {source} instead."
  substituted: "Because of {source}, something else is paid for {card}."
  attacker-paid: "{card} left the field as the cost of {source}, paid on activation, so there is no attack left to negate."
cost.payable:
  no-level: "{source} goes by the Level of the monster that is paid, and {card} has none."
  not-face-down: "{card} is banished face-up when it leaves the field, so it cannot be banished face-down as a cost."
  already-revealed: "{card} cannot be revealed, since {source} already keeps it revealed."
  diverted: "The cost needs {card} to reach {place}, and {source} would send it elsewhere, so the cost cannot be paid."
  cannot-arrive: "The cost needs {card} to reach {place}, which it cannot, so the cost cannot be paid."
counter.rules:
  cannot-hold: "No {counter} Counter can be placed on {card}."
  too-few: "{card} needs {number} {counter} {number:Counter|Counters} to remove, and there are not that many."
  negated: "{card} holds {word} Counters by its own effect, which is negated, so it loses them."
damage-step.activation:
  not-allowed: "{card} is not among the effects that may be activated in the Damage Step."
  negates-effect: "{card} negates an effect and not an activation, so it cannot be activated in the Damage Step."
  too-late: "{card} changes ATK or DEF, and the last moment for that is before damage calculation."
damage-step.destroyed:
  no-quick-effect: "{card} has been destroyed by battle, so it can no longer choose to activate a Quick Effect."
  cannot-return: "{card} has been destroyed by battle, so it cannot be returned to the hand or Deck."
  no-cost: "{card} has been destroyed by battle, so it cannot be used for a cost."
  no-target: "{card} has been destroyed by battle, so it cannot be targeted."
damage-step.one-chain:
  second-chain: "Only one chain may be started {timing}, and it has resolved, so {card} cannot start another."
damage-step.timings:
  target-gone: "{card} is no longer there to be fought, so there is no damage calculation, and no replay."
effect.cannot:
  only-one: "The text of {card} lets {you} control only {selector}."
  only-one-on-field: "The text of {card} allows only {selector} on the field."
  static: "{static}, because of {source:own}."
  which-way: "{source} allows only face-down Special Summons, and {card} can Summon either way."
effect.continuous:
  tied: "{card} is now tied to {host}."
  begins: "{card} stays face-up on the field, and from now on {statics}."
  stays: "{card} stays face-up on the field."
  reacts: "{patterns}, so the effect of {card} applies at once, without a chain."
effect.indestructible:
  by-battle: "{card} cannot be destroyed by battle, because of {shield:own}."
  not-used-yet: "{card} is taken not to have used up its limited protection before the first step."
  by-effect: "{card} cannot be destroyed by this effect, because of {shield:own}."
  which-first: "{source} saves only the first such card, and {cards} would be destroyed together."
effect.lingering:
  must-tribute: "If {player} Tributes a monster this turn, {card} must be among the Tributes."
  ends: "The {cards:effect|effects} of {cards} {cards:wears|wear} off."
  will-return: "{cards} will come back {later}."
  from-earlier: "The effect of {card} is in force from earlier in the turn."
  turns-not-on-record: "How long {card} has been on the field is not on record, so it is taken not to run out."
effect.replacement:
  may-not-reach: "{card} cannot be banished by card effects, and whether that stops {source} is not settled."
  order: "{cards} each change this, and their order is not settled."
  fixed: "{source} changes the {amount} damage to {player} to {number}."
  no-damage: "{player} would take damage, but the effect of {source} applies instead."
  several: "{source} must save all of {cards} or none, and judge only plays that out for one card."
  damage: "{source} changes the {amount} damage to {player}: {change}."
  passed-on: "Because of {source}, the other player takes the battle damage in place of {player}."
  shared: "Because of {source}, both players take the battle damage that is due to {player}."
  instead: "{card} would be destroyed, but the effect of {source} applies instead."
  taken-as-used: "{card} is taken to use its optional protection. An `apply` step with `decline: true` turns it down."
  banished: "Because of {source:own}, {cards} {cards:is|are} banished instead."
  diverted: "Because of {source:own}, {cards} {cards:goes|go} to {place} instead."
  placed: "By its own effect, {card} is placed in the Spell & Trap Zone as a Continuous {word} instead."
  reflected: "Because of {source}, the other player takes the damage that {player} would take."
  goes-too: "{card} is being destroyed, and whether {source} can Tribute it instead is not settled."
effect.unaffected:
  for-now: "That does not apply yet: {card} is unaffected by {source}, because of {shield:own}."
  shielded: "{card} is unaffected by {source}, because of {shield:own}."
equip.rules:
  may-stay-negated: "{source} negates {card} as it resolves, and judge cannot tell whether it stays negated while it is equipped. Ask the Head Judge."
  no-monster: "{card} has no face-up monster left to be equipped to."
  equipped: "{card} is equipped to {host}."
  which-host: "{card} is `equipped_to` {name}, which must be exactly one monster on the field. Give it an `id`."
  unsuitable: "By its own text, {card} cannot be equipped to {host}."
  host-negated: "{host} had equipped {card} by its own effect, which is now negated."
negate.activation:
  negates: "{source} negates the activation of {card}."
  does-nothing: "The activation of {card} was negated, so it does nothing."
negate.destroy-is-not:
  still-resolves: "{card} has left the field, but that does not negate it."
negate.directly:
  nothing: "{card} has nothing to negate."
  not-next: "{card} does not directly follow {other}, so it cannot negate it."
  blocked: "{card} must directly follow {wanted} to answer it, and {other} is in between."
negate.effect:
  may-be-used: "{source} may negate {card} as it resolves. Add an `apply` step for it, with `decline: true` if it does not."
  negates: "{source} negates the effect of {card}."
  does-nothing: "The effect of {card} is negated by {source}, so it does nothing."
negate.monster:
  left-negated: "{source} had negated {card} when it left the field, so its effect is still negated."
  on-field: "{card} is still face-up on the field, where {source} negates its effects, so it does nothing."
  face-down: "{card} is now face-down, so {source} no longer negates it."
  arrives-negated: "{source} was there first, so it negates the continuous effects of {card}."
  escaped: "{card} is no longer on the field, so {source} does not negate it."
negate.must-stay:
  left: "{card} must be face-up on the field to resolve. It is not, so it does nothing."
once.per-copy:
  used-up: "That effect of {card} has been used up. Its limit: {limit}."
  no-uses: "As this {card} was Summoned, that effect has no uses."
once.per-name:
  summoned: "{player} has already Special Summoned {card} this turn, and its text allows that only once."
  not-used-yet: "{player} has not already used that effect of {card} this turn"
policy.head-judge:
  unsure-switch: "This ruling rests on a point that the sources do not settle ({switch}). Refer it to the Head Judge."
policy.loop:
  endless: "The mandatory effects of {cards} repeat without end. Such a loop runs once; then the judge names its primary cause, and sends that card to the Graveyard."
  may-not-start: "This play starts an endless loop of {cards}, and these rules do not let a player choose to start one."
position.change:
  just-arrived: "{card} was Summoned or Set this turn, so its position cannot be changed by hand."
  already-changed: "The position of {card} has already been changed by hand this turn."
  has-attacked: "{card} has attacked this turn, so its position cannot be changed by hand."
position.face-down:
  cannot-apply: "{card} is face-down, so {source} cannot apply to it."
position.link:
  never: "{card} is a Link Monster, which is never in Defense Position or face-down."
  no-def: "{card} is a Link Monster, so it has no DEF to switch with its ATK."
set.wait:
  same-turn: "{card} was Set this turn, so it cannot be activated until the next."
spell.quick-play:
  opponents-turn: "{card} is in the hand, and in the opponent's turn a Quick-Play Spell can only be activated if it was Set."
spell.timing:
  not-your-turn: "That activation of {card} has Spell Speed 1, so {player} can only make it in their own turn."
  not-main-phase: "That activation of {card} has Spell Speed 1, so it needs a Main Phase, and this is {phase}."
stats.original:
  not-given: "{card} has no printed ATK, and none was given under `atk`, so it starts from 0."
stats.changes:
  order: "How {cards} combine on {card} is not settled."
summon.flip:
  not-face-down: "{card} is already face-up, so it cannot be Flip Summoned."
  is-face-down: "{card} is face-down. Turning it over by hand is a Flip Summon."
  not-on-record: "{card} is taken never to have been flipped face-up, since the board does not say."
summon.link:
  wrong-rating: "The materials for {card} must add up to its Link Rating of {rating}, and these do not."
summon.negated:
  negates: "{source} negates the Summon of {card}, which counts as never having arrived."
  negates-flip: "{source} negates the Flip Summon of {card}, so no Flip effect activates."
  flip-unsure: "After its Flip Summon is negated, {card} is taken to stay properly Summoned. That is confirmed only for the OCG; if it matters, refer it to the Head Judge."
summon.negation-window:
  too-late: "The Summon has already succeeded, so it is too late for {card} to negate it."
  not-a-summon: "{card} negates only a Summon that starts no chain, so it cannot answer {other}."
  only-negation: "The Summon has not succeeded yet. Only an effect that would negate it can be activated here, and {card} is not one."
summon.normal:
  cannot-be: "{card} cannot be Normal Summoned or Set."
  already-used: "{player} has already used this turn's Normal Summon or Set."
  not-summoned-again: "{card} is taken not to have been Normal Summoned a second time, unless a step uses its effect."
  again: "{card} is Normal Summoned a second time, and becomes an Effect Monster."
  already-again: "{card} has already been Normal Summoned a second time."
  not-used-yet: "{player} has not already Normal Summoned or Set this turn"
summon.pendulum:
  to-extra-deck: "{cards}, being {cards:a Pendulum Monster|Pendulum Monsters}, {cards:goes|go} face-up to the Extra Deck instead."
  not-covered: "This play of {card} may be a Pendulum play, and judge does not rule on those."
summon.proper:
  never: "{card} cannot be Special Summoned."
  only-properly: "{card} can only be Special Summoned in the way that its text names."
  not-yet: "{card} must first be Summoned properly, so it cannot be Special Summoned in this way."
summon.special:
  already-there: "{card} is already on the field."
  has-materials: "{player} has the materials for {card}"
  not-from-hand: "No card text lets these materials for {card} come from the hand."
  no-materials: "The materials for {card} are not there."
  not-a-monster: "{card} is not a monster."
  not-in-this-game: "{card} cannot be Summoned, because these rules have no {word} Monsters."
  face-down-material: "{card} is face-down, so it cannot be material for this Summon."
  no-level: "{card} has no Level that could count toward this Summon."
  material-limit: "The text of {card} does not let it be used like this for {monster}."
  wrong-materials: "{card} needs {selectors}, and {cards} {cards:is|are} not that."
  must-include: "{card} must itself be one of the materials."
  wrong-levels: "The Levels of the materials add up to {total}, and {card} needs {level}."
  condition-unmet: "{card} can only be Special Summoned in this way if {condition}, and that condition is not met."
  no-procedure: "{card} has no way of Special Summoning itself from where it is, {card:where}."
  origin-not-on-record: "Where {card} was Summoned from is not on record, so it is taken to be the usual place."
  arrival-not-on-record: "How {card} came to its place is not on record, so its effect that asks about that is taken not to apply."
  materials-not-on-record: "The materials of {card} are not on record, so its effects that ask about them count none."
  not-together: "This effect cannot use {cards} together for {card}."
summon.tribute:
  wrong-number: "{card} is Level {level}, so it takes {number} {number:Tribute|Tributes}, not {given}."
  not-such: "{card} is not a Tribute that the text of {source} allows here."
  too-few: "{card} is Level {level}, so it takes {number} {number:Tribute|Tributes}, which {player} does not have."
target.chosen:
  none: "{card} has no legal target once its cost is paid."
target.lost:
  gone: "{cards} {cards:has|have} moved since {source} targeted {cards:it|them}, and {cards:is|are} out of its reach."
  needs-all: "{source} needs all of its targets, and {cards} {cards:has|have} moved, so it does nothing to the others either."
  no-longer-fits: "{cards} no longer {cards:fits|fit} what {source} asks of its target."
text.then:
  skipped: "Since that did not happen, {card} does not go on to {action}."
timing.fast-effects:
  moment-passed: "{card} can only be activated right when {patterns}, and play has moved on since."
  never-came: "{name} is to be activated {timing}, and play never reaches that moment from here."
timing.ignition-priority:
  goes-first: "Under these rules {player} may use the Ignition effect of {card} before the opponent can respond."
timing.open-state:
  not-turn-player: "Only the turn player may Summon, Set or change a position without an effect, and it is not {player}'s turn."
  main-phase-only: "That play needs a Main Phase, and this is {phase}."
  not-open: "That activation of {card} has Spell Speed 1, so it must wait for an open game state."
token.rules:
  never-face-down: "{card} is a Token, which can never be face-down."
  no-material: "{card} is a Token, which cannot be Xyz material."
  vanishes: "{card} is a Token, and vanished when it left the field."
  vanish: "A Token that leaves the field vanishes."
trap.set-first:
  from-hand: "{card} is a Trap in the hand, and a Trap must be Set before it is activated."
  exception-unmet: "{card} can only be activated from the hand if {condition}, and that condition is not met."
trigger.hand-summon:
  second: "A player may use only one trigger per chain that Summons its own card from the hand, so {card} cannot join."
trigger.leaves-field:
  flip-summon-negated: "The Flip Summon of {card} was negated, and judge cannot tell whether it still counts as Summoned in the way that it first was. Ask the Head Judge."
  as-material: "{card} became Xyz material, which sets off no \"leaves the field\" effect."
  never-arrived: "{card} was negated on its way to the field, so it did not leave the field, and its effect does not trigger."
  was-material: "{card} was Xyz material, which is not on the field, so its effect does not trigger."
  to-deck: "{card} is now {card:where}, and under these rules its effect does not activate from there."
trigger.missed-timing:
  not-last: "{card} can only be activated right when {patterns}, and the last thing to happen was {last}."
  missed: "{card} misses the timing. Its optional effect works only right when {patterns:it}, and after that came {last}."
  # What can be the last thing to happen.
  attack: "the attack of {card}"
  timing: "play moving on in the Damage Step"
  then: "a later part of the effect of {card}"
  summon: "the Summon of {card}"
  applied: "the effect of {card}"
  draw: "the turn's draw"
  hand-limit: "the discard down to six cards"
  switch: "the change of position of {card}"
  link: "{card} resolving as Chain Link {number}"
trigger.moved:
  moved: "{card} moved again before its trigger could be activated, so the trigger is lost."
  face-down: "{card} was turned face-down before its trigger could be activated, so the trigger is lost."
trigger.optional:
  not-used: "{player} could activate the optional effect of {card} here, and does not."
trigger.order:
  ordered: "These triggers form one chain, in this order: {cards}. Mandatory ones go before optional ones, the turn player's first in each, and each player orders their own."
  earlier-first: "Under these rules a player has no choice where one of their effects triggered earlier: that one goes first."
  hand-last: "Under these rules an optional trigger in the hand comes after all the others."
  corrected: "The triggers cannot go in the order asked for. The rules put them in this one: {cards}."
  not-given: "Nobody said where {cards} {cards:goes|go} among that player's triggers, so the order shown is assumed. `trigger` steps set it."
trigger.wait:
  never-offered: "The effect of {card} triggers only {effects:it}, and that did not come about."
  mandatory: "{card} has a mandatory effect for when {patterns:it}."
  optional: "{you} uses the optional effect that {card} has for when {patterns:it}."
  mandatory-waited: "{card} has a mandatory effect for when {patterns:it}. It had to wait until now."
  optional-waited: "{you} uses the optional effect that {card} has for when {patterns:it}. It had to wait, but an \"if\" effect does not miss the timing."
  has-triggered: "the effect of {card} has just triggered, which it does {effects:it}"
  changed-sides: "{card} changed control while its trigger was waiting, so the effect is taken to be {player}'s. That is confirmed only for the OCG; if it matters, refer it to the Head Judge."
  banished-face-down: "{card} was banished face-down, so its effect does not trigger."
  not-activated: "The effect of {card} is not activated. {why}"
turn.first-battle-phase:
  first-turn: "The player who goes first has no Battle Phase in the first turn."
turn.hand-limit:
  which: "{player} must discard {number} {number:card|cards} at the end of the turn. Name {number:it|them} under `choose` on the `phase` step."
  mandatory-only: "Under these rules only mandatory effects can follow the discard down to six cards, so {card} cannot."
turn.main2:
  no-battle-phase: "Main Phase 2 exists only after a Battle Phase, and there has been none."
turn.phase-effects:
  delayed: "The delayed effect of {card} is due. It starts no chain."
  not-due: "{name} has no delayed effect or maintenance cost that is due at this point."
turn.phases:
  battle-ended: "{source} ends the Battle Phase."
  backwards: "The turn has reached {other_phase}, and cannot go back to {phase}."
  skipped: "{source} makes {player} skip {phase}."
  turn-ended: "{source} ends the turn: once this chain is over, it is the End Phase."
win.card-effect:
  wins: "{player} meets the winning condition of {card}."
win.draw-out:
  empty: "{player} must draw and cannot."
win.lp:
  zero: "{player} has 0 LP."
  already-over: "The Duel is already over, so no further play can be made."
xyz.materials:
  stay: "{card} keeps its Xyz materials."
zone.columns:
  arrows-not-given: "Not every Link Monster's `zone` was given, so none is taken to be co-linked."
  column-not-given: "The `zone` of {card} or {other} was not given, so they are taken to be in different columns."
  moves: "{card} moves to another Main Monster Zone."
  no-such-zone: "{card} can be Summoned this way only to certain zones, and this is not such a free zone."
  such-zone: "a free zone is such as {card} must be Summoned to"
  first-such-zone: "No `zone` was given for {card}, so it is taken to go to zone {number}."
  swap: "{cards} change places."
  taken-as-near: "The `zone` of {card} or {other} was not given, so they are taken to be within a column of each other."
zone.extra-monster:
  no-zone: "There is no free zone that {card} may be Summoned to."
  not-allowed: "{card} cannot go to that Extra Monster Zone: it takes only Summons from the Extra Deck, one for each player."
zone.trap-monster:
  no-monster-zone: "No Monster Zone is left for {card}, so it does not stay on the field."
  set-again: "{card} is face-down, so it is no longer a monster: it is a Set Trap again."
  no-room: "{card} is face-down, so it is no longer a monster, and no Spell & Trap Zone is free for it."
  negated: "{source} negates the Trap that makes {card} a monster. This program's sources do not say where it then goes: ask the Head Judge."
zone.limits:
  field-spell-only: "All five of {player}'s Spell & Trap Zones are taken, so only a Field Spell could be Set. Name the card under `choose`."
  banished-no-room: "No Monster Zone is left for {card}, and judge cannot tell whether it stays banished or goes to the Graveyard. Ask the Head Judge."
  spells-full: "All five of {player}'s Spell & Trap Zones are taken."
  too-few-zones: "{player} needs {number} free Monster {number:Zone|Zones} for this, and has fewer."
  monsters-full: "All five of {player}'s Main Monster Zones are taken."
  occupied: "{other} already stands in the zone named for {card}."
  pendulum-full: "{player} has no free Pendulum Zone."
  cannot-move-there: "{card} cannot move to that zone."
info.hidden:
  looks: "{player} looks at {cards}."
summon.fusion:
  substitute-unsure: "judge cannot tell whether the text of {card} allows a substitute for its materials."
