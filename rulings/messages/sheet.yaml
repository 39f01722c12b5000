# The wording of printouts, and what the players' copy may say about hidden cards.
players: {A: Player A, B: Player B}
opening:
  legal: The play stands
  legal-provided: The play stands, on the assumptions below
  illegal: That play is not allowed.
  undecided: No ruling can be given yet.
  resolved: "{cards} {cards:resolves|resolve}"
  negated: "{cards} {cards:is|are} negated"
  no-effect: "{cards} {cards:does|do} nothing"
  many-resolved: "{number} links resolve"
  many-negated: "{number} links are negated"
  many-no-effect: "{number} links do nothing"
  missed: "{cards} {cards:misses|miss} the timing"
  destroyed: "{cards} {cards:is|are} destroyed by battle"
  survives: no monster is destroyed by battle
  lp: "{player} goes from {before} to {after} LP"
  wins: "{player} wins the Duel"
  draw: both players lose at once, which is a draw
# By the verb of the illegal step.
refused:
  activate: "{player} may not activate {name} here."
  chain: "{player} may not chain {name} here."
  trigger: "{player} may not activate the effect of {name} here."
  summon: "{player} may not Normal Summon {name} like this."
  flip: "{player} may not Flip Summon {name} here."
  special: "{player} may not Special Summon {name} like this."
  set: "{player} may not Set that card like this."
  switch: "{player} may not make that change of position."
  attack: "{player} may not make that attack."
  other: "{player} may not make that play."
play:
  activate: "{player} activates {name}"
  chain: "{player} chains {name}"
  trigger: "{player} uses the effect of {name}"
  summon: "{player} Normal Summons {name}"
  set: "{player} Sets {name}"
  flip: "{player} Flip Summons {name}"
  special: "{player} Special Summons {name}"
  switch: "{player} changes the position of {name}"
  attack: "{player} attacks with {name}"
  apply: "{player} applies {name}"
  phase: "Play moves to {phase}."
  next-turn: The next turn begins.
  tribute: "Tributing {name}"
  materials: "using {name}"
  cost: "paying with {name}"
  target: "targeting {name}"
  choose: "choosing {name}"
remedy:
  rewind: That play is taken back, with its cost and anything that followed it. Everything before it stands.
  undecided: Leave the cards as they are until the judge has settled this point.
link:
  by: "{name}, Spell Speed {speed}."
  cost: "Cost: {name}."
  target: "Target: {name}."
  tried: "Tried by {player}."
  waiting: Has not resolved yet.
  refused: Never joins the chain.
  order: The last link added was the first to resolve.
outcome: {negated: negated, no-effect: no effect, refused: not allowed}
assumed:
  provided: "The ruling holds provided {fact}."
  stated: "The judge stated the effects of {name}."
  read: "The effects of {name} were read from the printed text."
board:
  monster: Monster
  card: Card
  set-monster: Face-down monster
  set-card: Set card
  set: Set
  face-down: face-down
  defense: Defense
  cards: "{number} {number:card|cards}"
  others: "{number} other {number:card|cards}"
  more: perhaps more
  partial: Only as far as stated
heading:
  before: Before
  after: After
  last-legal: Where play resumes
  so-far: Where the ruling stops

# The frame of every page. The log does not store these, so they hold no part of a ruling.
page:
  title: "Judge's ruling"
  numbered: "Ruling {number}"
  handout: Rule handout
  judge-copy: "JUDGE'S COPY: shows hidden cards. Do not hand it to a player."
  upheld: Upheld on appeal.
  overturned: OVERTURNED on appeal. The ruling below is shown as it was first given.
  head-judge: Head Judge
  remedy: What happens now
  story: Step by step
  built: Built from the bottom up
  resolved: Resolved from the top down
  footnotes: Rules relied on
  assumptions: Assumed
  no-assumptions: Nothing beyond the board and the plays shown.
  remarks: For the judge
  note: Note from the judge
  appeal: Either player may appeal this ruling to the Head Judge before play goes on. The Head Judge's word is final.
  minutes: "{number} min"
  footer: "Unofficial. Prepared with judge {version}."
  page: "Page {number} of {total}"
  take-care: Take care
  unsure: Not settled
  differences: How the rule sets differ
  unsettled: "not settled for {names}: ask the Head Judge"
  example: Example
  source: Source
verdict: {legal: LEGAL, illegal: ILLEGAL, undecided: UNDECIDED}
form:
  event: Event
  round: Round
  table: Table
  player-A: Player A
  player-B: Player B
  judge: Judge
  time: Time
  extension: Time extension
  number: Ruling number
  rules: Rule set
  signature: "Judge's signature"
zone: {monsters: Monsters, spells: Spells/Traps, field: Field Zone, extra_monsters: Extra Monster Zone}

# The players' wording of reasons that are written for the judge.
reasons:
  sheet/not-activated: "The effect of {card} is not activated."
  sheet/withheld: The reason concerns a card that is still hidden, so it is not printed here.
  sheet/withheld-fact: a fact about a hidden card is as the judge was told
  activation.condition/event-not-stated: "{card} answers an earlier play, and the judge has not been told which."
  activation.location/taken-to-be: "{card} is taken to have been {card:where}."
  choice.resolution/chance: "{card} depends on chance, and the result has not been stated."
  choice.resolution/which-copy: "It is not clear which copy of a card was picked for {card}."
  choice.resolution/how-many: "The number of cards for {card} has not been stated."
  choice.resolution/missing: "A choice for {card} has not been stated: {selector}."
  choice.resolution/unused: "{picked} was named for {card}, which asks for no such choice."
  choice.resolution/declare: "What was declared for {card} has not been stated."
  choice.resolution/effect: "It has not been stated which effect of {card} is meant."
  choice.resolution/option: "It has not been stated which option of {card} was chosen."
  choice.resolution/earlier-target: "It has not been stated what {card} was used on earlier in the turn."
  stats.original/not-given: "{card} has no printed ATK, and is taken to start from 0."
  turn.hand-limit/which: "{player} must discard {number} {number:card|cards} at the end of the turn, and has not said which."
  zone.columns/arrows-not-given: No Link Monsters are taken to be co-linked.
  zone.columns/column-not-given: "{card} and {other} are taken to be in different columns."
spoken:
  judge does not: the rules program does not
  judge cannot: the rules program cannot
  judge could not: the rules program could not
  to judge: to the rules program
  that judge: that the rules program

# Rules and reasons that would read the same whichever card the hidden one were.
harmless:
  - battle.attacker-gone
  - battle.declare
  - battle.direct
  - battle.replay
  - card.new-object
  - choice.resolution/missing
  - control.change
  - control.return
  - damage-step.timings
  - position.change
  - position.face-down
  - summon.flip
  - summon.special/face-down-material
  - summon.normal/already-used
  - summon.special/no-materials
  - target.lost/gone
  - timing.open-state/main-phase-only
  - timing.open-state/not-turn-player
  - zone.limits
wrong-choices:
  - choice.resolution/does-not-fit
  - choice.resolution/not-together
  - choice.resolution/not-wanted
  - summon.special/wrong-materials
# What a player could have done.
advice:
  - trigger.optional/not-used
unused-triggers:
  - trigger.optional/not-used
  - trigger.wait/not-activated
# Said only when a card was, or was not, there to pick; so never said of a hand, a Deck or an Extra Deck.
telltale:
  - chain.resolution/unnamed-spared
  - choice.resolution/declined
  - choice.resolution/only-one-named
  - choice.resolution/taken-as-declined
  - trigger.wait/not-activated
