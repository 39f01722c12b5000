# The subjects that rules are filed under, in the order listed. `words` only help the search.
match:
  title: Matches
  words: match round game duel two three best loser first coin tie score time
duel-setup:
  title: Starting a Duel
  words: start begin opening shuffle cut hand five 8000 LP
winning:
  title: Winning and losing
  words: win lose loss draw tie duel end 0 LP Exodia empty deck
deck-building:
  title: Building a Deck
  words: deck size copies forbidden limited 40 60 legal build run minimum maximum
side-deck:
  title: The Side Deck
  words: side deck siding swap between duels 15
turn-phases:
  title: The turn and its phases
  words: phase turn first draw standby main end hand limit skip
normal-summon:
  title: Normal Summons and Tributes
  words: normal summon set tribute level
flip-summon:
  title: Flip Summons and Flip effects
  words: flip summon effect face-down face-up
special-summon:
  title: Special Summons
  words: special summon revive properly graveyard
battle-position:
  title: Battle positions
  words: change switch position attack position defense position
zones:
  title: Zones, Field Spells and Equips
  words: zone full space five field spell equip room
control:
  title: Control and ownership
  words: control take steal owner controller
battle:
  title: Attacks and battle damage
  words: attack battle damage ATK DEF higher lower equal direct destroyed
zero-atk:
  title: Battles with 0 ATK
  words: 0 ATK battle
chains:
  title: Chains
  words: chain link resolve order respond pass
spell-speed:
  title: Spell Speed
  words: spell speed chain respond counter trap quick-play fast slow
tokens:
  title: Tokens
  words: token
public-knowledge:
  title: Public knowledge
  words: ask look see tell public private truthfully count check know
simultaneous-actions:
  title: Acting at the same time
  words: both players choose act simultaneous first
text-beats-rules:
  title: Card text against the rules
  words: card text says rules conflict override rulebook
counters:
  title: Counters
  words: counters
xyz-materials:
  title: Xyz materials
  words: Xyz material detach attach under
leaves-the-field:
  title: Leaving the field
  words: leaves the field
fast-effect-timing:
  title: Fast effect timing and priority
  words: priority window open game state fast effect respond chance
set-cards:
  title: Set cards, Spells and Traps
  words: set trap quick-play same turn from hand activate
activation-and-costs:
  title: Activation and costs
  words: cost pay activate refund requirement discard
negation:
  title: Negation
  words: negate activation effect
destroy-is-not-negate:
  title: Destroying is not negating
  words: destroy still resolve stop response
summon-negation:
  title: Negating a Summon
  words: negate summon
targets:
  title: Targets
  words: target gone fizzle
trigger-order:
  title: Triggers and their order
  words: trigger order simultaneous mandatory optional
missed-timing:
  title: Missing the timing
  words: miss timing optional last thing
conjunctions:
  title: Conjunctions
  words: conjunction part half wording
battle-phase:
  title: The Battle Phase and replays
  words: replay attack declared battle step attacker continue
damage-step:
  title: The Damage Step
  words: damage step damage calculation
continuous-effects:
  title: Effects that start no chain
  words: continuous lingering replacement apply
protection:
  title: Unaffected and indestructible
  words: unaffected immune cannot be destroyed protection
stat-changes:
  title: ATK and DEF changes
  words: ATK DEF halve double boost gain lose original
once-per-turn:
  title: Once per turn
  words: once per turn again copy twice
extra-deck:
  title: Extra Deck, Ritual and Pendulum
  words: fusion ritual synchro Xyz link pendulum tuner material
rule-sets:
  title: Rule sets and errata
  words: format TCG OCG Edison Goat classic differ
card-text:
  title: Reading card text
  words: text colon semicolon read wording mean
judges-and-appeals:
  title: Judges and appeals
  words: judge appeal ruling head judge
game-state-repair:
  title: Repairing the game
  words: rewind forgot illegal mistake noticed fix loop
penalties:
  title: Penalties
  words: penalty warning game loss disqualification
magic-turn-history:
  title: Magic's turn through its eras
  words: MTG Alpha Sixth Edition M10 phase step turn history
mana-burn:
  title: Magic's mana pool and mana burn
  words: MTG mana burn pool unused
magic-stack-history:
  title: Magic's stack through its eras
  words: MTG stack interrupt batch history
magic-vs-yugioh:
  title: Magic beside Yu-Gi-Oh!
  words: MTG Yu-Gi-Oh like vs equivalent differ
