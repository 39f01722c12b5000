# How people ask for each rule, by its id. Model-written. They are searched, and never shown.
match.result:
  - how do you win a match
  - best of three
  - how many duels are in a match
  - one win and two draws
  - each won a game and the third was a draw
  - when is a match a draw
  - can a match end in a tie
  - do we play game 3 or a fourth duel
  - match score
  - how many wins to take the round
  - score is 1-1 with a draw
  - is it first to two games
  - 1-0 with two ties
match.first-player:
  - who goes first
  - who starts game two
  - does the loser choose who goes first in the next duel
  - coin toss or dice roll to decide who starts
  - who goes first after a drawn duel
  - can I choose to go second
  - winner of the last game picks first or second
  - rock paper scissors
  - I lost the last game do I start
  - who won the roll decides
duel.setup:
  - how many cards in the starting hand
  - how many LP do we start with
  - do I have to let my opponent cut my deck
  - can I shuffle my opponent's deck
  - opening hand size
  - starting life total
  - what to do before the duel begins
  - can I mulligan a bad hand
  - how many cards do I draw at the start of the game
  - handshake
  - set up the game
  - redraw my opening hand
  - do we begin on 8000
  - pile shuffle and present the deck
  - five or six cards to begin
win.lp:
  - how do you win a duel
  - LP hit 0
  - both players go to 0 LP at the same time
  - is the duel a draw
  - ways to win or lose the game
  - when does a duel end
  - win conditions
  - both lose all their LP at once who wins
  - can a duel end in a tie
  - both players drop to 0 from the same effect
  - burn damage finishes both players
  - double knockout
win.draw-out:
  - deck out
  - no cards left in my deck do I lose
  - empty deck
  - ran out of cards to draw
  - cannot draw
  - milled my last card
  - deck has 0 cards
  - must draw two with only one card left in the deck
  - unable to draw for my turn
  - deck is out of cards
  - forced to draw more cards than the deck holds
win.card-effect:
  - Exodia
  - all five pieces in hand
  - do I win at once with Exodia in the middle of a chain
  - draw the last piece then discard
  - alternate win condition
  - can the opponent respond to an Exodia win
  - instant win
deck.size:
  - how many cards in a deck
  - minimum deck size
  - maximum deck size
  - is a 39 card deck legal
  - can I play more than 60 cards
  - how big can the extra deck be
  - does the extra deck count toward the 40
  - fusion deck limit
  - deck construction
  - smallest legal main deck
  - 42 cards in the main deck
  - submitted a 61 card list
  - is 16 in the extra deck too many
  - too few cards in a deck
deck.copies:
  - how many copies of a card can I play
  - can I run 4 of the same card
  - three copy limit
  - do side deck copies count toward the limit of three
  - max copies in a deck
  - playset
  - same name different artwork
  - three in the main and one in the side
  - four of a card
deck.limits:
  - banlist
  - what does limited mean
  - semi-limited
  - can I play a forbidden card
  - how many copies of a limited card
  - is this card banned
  - forbidden and limited list
  - restricted cards in my deck
deck.side:
  - how many cards in the side deck
  - side deck size
  - does the side deck need exactly 15
  - can I have 10 cards in my side deck
  - do I need a side deck
  - counting the side deck
deck.siding:
  - siding between games
  - swap cards between duels
  - can I side in more cards than I take out
  - when can I use my side deck
  - can I side before game 1
  - how long to side
  - change my deck after game one
  - does my deck have to be the same size after siding
  - exchange cards between games of a match
  - sided in 3 and took out 2
  - side extra deck monsters
  - put in more cards than I remove
  - which cards may I change between games
info.public:
  - what is public knowledge
  - can I ask how many cards are in my opponent's hand
  - do I have to tell how many cards are left in my deck
  - can I lie about my LP
  - must I answer truthfully
  - can I see their banished cards
  - count their extra deck
  - opponent refuses to say hand size
  - what information can I ask for
  - must I be honest when asked
  - am I entitled to know their deck count
  - how many cards are they holding
  - is the banished pile open information
  - do I have to say my life total
info.graveyard:
  - can I look through my opponent's graveyard
  - check their graveyard
  - can I rearrange the order of my graveyard
  - pick up the other player's graveyard
  - opponent won't let me see the graveyard
  - read the cards in their graveyard
  - is the graveyard public
  - reorder or sort the graveyard
info.hidden:
  - can I look at my opponent's hand
  - private knowledge
  - can I see their set cards
  - look at their extra deck
  - do I have to show my hand
  - peek at a face-down card
  - hidden information
turn.phases:
  - order of phases
  - what are the phases of a turn
  - turn structure
  - what comes after the draw phase
  - can I skip the battle phase
  - what is the standby phase
  - is standby before main phase
  - what can I do in main phase 1
  - list all phases in sequence
  - do I have to enter the battle phase
turn.draw:
  - do I draw on the first turn
  - does the player going first draw
  - draw phase
  - can I skip my draw
  - turn 1 draw
  - does the starting player draw a sixth card
turn.first-battle-phase:
  - can I attack on the first turn
  - battle phase on turn 1
  - can the player going first attack
  - can the player going second attack on their first turn
turn.main2:
  - main phase 2 without a battle phase
  - can I go to main phase 2 if I skip battle
  - is there a second main phase on turn 1
  - what can I do in main phase 2
  - go back to main phase after attacking
turn.hand-limit:
  - hand size limit
  - how many cards can I hold in my hand
  - discard at the end of the turn
  - seven cards in hand at the end phase
  - maximum hand size
  - too many cards in hand
  - discard down to six
turn.phase-effects:
  - order of end phase effects
  - two effects in the standby phase
  - who resolves end phase effects first
  - do standby phase effects chain together
  - during the end phase effects
timing.open-state:
  - what is an open game state
  - closed game state
  - when can the turn player summon or set
  - when may I take an action that is not a fast effect
timing.fast-effects:
  - fast effect timing
  - who has priority
  - who gets to act first after a chain resolves
  - response window after a summon
  - when can I activate a quick effect in my opponent's turn
  - can I use a trap in the draw phase or standby phase
  - what is a fast effect
  - passing priority
  - opponent played on without giving me a chance to respond
  - who responds first to a summon
  - flowchart
  - can I respond to a card being set
  - who may act first once a summon succeeds
  - can I activate a card during their draw phase
  - when do I get a window on their turn
  - who can use a quick effect first
  - summon was successful who acts now
  - when is the non-turn player allowed to act
  - what is priority
timing.phase-end:
  - opponent says end of main phase can I respond
  - activate something before they enter the battle phase
  - if I respond when they move to the next phase are they still in main phase
  - do both players have to agree to change phase
  - declared end turn and I chain a card
  - leaving a phase
  - opponent rushed to the next phase before I could use my trap
  - they said battle phase can I still use a hand trap in main phase
  - skipped ahead without asking
  - at the end of the main phase
timing.ignition-priority:
  - ignition priority
  - can I use my monster's effect right after summoning before Bottomless Trap Hole
  - do I have priority on summon
  - call priority
  - does the turn player keep priority to activate an ignition effect
timing.turn-player-first:
  - both players have to choose at the same time who picks first
  - both must discard who goes first
  - a card makes both players act at once
  - each player selects a monster who chooses first
  - simultaneous actions
  - who decides first when an effect applies to both players
  - both players summon or draw simultaneously
  - Creature Swap or Morphing Jar who does it first
  - each player has to reveal or tribute who is first
  - neither player wants to choose first
summon.normal:
  - how many normal summons per turn
  - can I set a monster and normal summon in the same turn
  - can I normal summon in face-up defense position
  - does setting count as a summon
  - normal summon twice
  - can I normal summon in main phase 2
  - second normal summon
  - set a monster face-down
  - summon two monsters from my hand in one turn
  - summon in face-up defense
  - already summoned this turn can I set one
summon.tribute:
  - how many tributes for a level 7
  - tribute summon
  - level 5 or 6 monster needs a tribute
  - does a tribute summon use my normal summon
  - can I tribute set
  - summon a level 8 monster
  - can I tribute a face-down monster for a summon
  - can I tribute my opponent's monster
  - high level monster without tributes
  - tribute a monster summoned this turn
summon.flip:
  - what is a flip summon
  - can I flip summon the turn I set it
  - how many flip summons per turn
  - does a flip summon use my normal summon
  - flip summon into defense position
  - is being flipped by an attack a flip summon
  - turn my set monster face-up
trigger.flip:
  - does a flip effect activate when attacked
  - flipped by a card effect does the flip effect trigger
  - Man-Eater Bug flipped face-up
  - flip monster destroyed while face-down
  - when do flip effects activate
summon.special:
  - how many special summons per turn
  - is there a limit on special summoning
  - what position can I special summon in
  - special summon in defense position
  - does a special summon use my normal summon
  - special summon face-down
  - what is a special summon
  - special summon as well as my normal summon
  - special summon several times in a turn
summon.proper:
  - can I Monster Reborn a fusion that was never properly summoned
  - revive a synchro sent straight from the extra deck to the graveyard
  - revival limit
  - special summon a discarded ritual monster from the graveyard
  - properly summoned
  - nomi and semi-nomi
  - must first be special summoned
  - bring back an Xyz or link monster from the graveyard
  - summoning conditions
summon.fusion:
  - how to fusion summon
  - fusion materials
  - Polymerization
  - where do fusion materials go
  - can fusion materials come from the hand
summon.ritual:
  - how to ritual summon
  - ritual spell tributes
  - do ritual monsters go in the extra deck
  - ritual levels
summon.synchro:
  - how to synchro summon
  - do the levels have to add up exactly
  - do I need a tuner
  - two tuners
  - face-down monster as synchro material
  - does a synchro summon start a chain
summon.xyz:
  - how to Xyz summon
  - do Xyz monsters have levels
  - is rank the same as level
  - two level 4 monsters
  - use an Xyz monster for a synchro summon
summon.link:
  - how to link summon
  - does a link 2 count as two materials
  - link rating
  - link monster as material for a link 3
  - how many materials does a link monster need
link.linked:
  - what does co-linked mean
  - link arrows
  - points to
  - linked zone
summon.pendulum:
  - how to pendulum summon
  - pendulum scales
  - which levels with scales 1 and 8
  - how many pendulum summons per turn
pendulum.cards:
  - where does a destroyed pendulum monster go
  - pendulum zones
  - face-up in the extra deck
  - place a pendulum scale
summon.negation-window:
  - which summons can be negated
  - can Solemn Judgment negate a fusion summon
  - negate the summon from Monster Reborn
  - inherent summon
  - can I negate a synchro or Xyz or link summon
  - when do I negate a summon
  - Black Horn of Heaven against a summon by a card effect
  - negate a ritual summon
  - too late to negate the summon
  - can a flip summon be negated
  - can a special summon be negated
  - negate a pendulum summon
  - Solemn on a monster being summoned
  - negating a Flip Summon or a Tribute Summon
summon.negated:
  - my normal summon was negated can I summon again
  - do I get my tributes back if the summon is negated
  - can I revive a monster whose summon was negated
  - was a negated summon ever on the field
  - do on summon effects trigger if the summon is negated
  - materials after a negated summon
  - Solemn Warning negated my summon
  - synchro or Xyz summon was negated where do the materials go
  - revive a monster that Solemn stopped
position.change:
  - can I change battle position the turn I summoned it
  - switch to defense after attacking
  - how many times can I change position
  - switch from attack position to defense position
  - change position in main phase 2
  - can I turn my monster sideways
  - change position twice in a turn
  - manually change position in the battle phase
  - put a face-up monster back face-down
  - it attacked can it go to defense in main phase 2
  - turn it to defense after battle
  - switch to attack the turn it was special summoned
  - change position on the opponent's turn
  - rotate a monster
position.face-down:
  - what happens when a monster is flipped face-down
  - Book of Moon resets effects
  - what does a monster forget when set again
position.link:
  - can a link monster be in defense position
  - Book of Moon on a link monster
  - do link monsters have DEF or a level
  - can link monsters be set face-down
zone.limits:
  - how many monsters can I have on the field
  - all my monster zones are full
  - can I activate a spell with five cards in my backrow
  - sixth monster
  - how many spell and trap zones
  - no free zone
  - field is full
  - maximum number of set cards
  - no room to play a card
  - limit on monsters on the field
  - can I control more than five monsters
  - already have 5 monsters can I summon another
  - six spells and traps at once
  - maximum monsters I can control
  - all five spell and trap zones are taken by set cards
zone.extra-monster:
  - extra monster zone
  - can I use both extra monster zones
  - where do link monsters have to be summoned
  - can a synchro or fusion go to a main monster zone
  - master rule
  - which zone for a monster from the extra deck
zone.field-spell:
  - does a field spell take a spell and trap zone
  - where does a field spell go
  - can both players have a field spell
  - replace my field spell
  - field zone
  - two field spells at once
zone.columns:
  - what is a column
  - same column
  - which zones are in a column
equip.zone:
  - whose zone does an equip spell go in
  - equip my spell to the opponent's monster
  - does an equip spell take up a zone
  - where do I put an equip card
equip.rules:
  - what happens to an equip card when the monster leaves
  - equipped monster is flipped face-down
  - can I equip a face-down monster
  - union monsters
  - move an equip to another monster
spell.timing:
  - can I activate a normal spell the turn I set it
  - can I use a normal spell in my opponent's turn
  - when can I play spell cards
  - normal spell in the battle phase
  - how many spells per turn
  - set a spell and flip it right away
spell.quick-play:
  - can I activate a quick-play from my hand in my opponent's turn
  - when can I use quick-play spells
  - quick-play from hand during my battle phase
  - does a quick-play have to be set
trap.set-first:
  - can I activate a trap from my hand
  - do traps have to be set first
  - play a trap without setting it
set.wait:
  - can I activate a trap the turn I set it
  - set a quick-play and use it the same turn
  - how long must a set card wait
  - just set this trap can I flip it now
  - when can I use a set trap
set.spell-trap:
  - when can I set spells and traps
  - how many cards can I set per turn
  - is setting a card an activation
  - set a trap in main phase 2
control.change:
  - can I attack with a monster I took control of
  - tribute a stolen monster
  - take control with no free monster zone
  - Change of Heart
  - what happens to equips when control changes
  - steal my opponent's monster
  - use a borrowed monster as material
  - swap control
  - does the equip follow the monster when control switches
  - monster moves to the other side of the field with an equip
  - opponent takes my equipped monster
control.return:
  - when does a stolen monster go back
  - control returns but the field is full
  - taken monster flipped face-down does it return
  - give the monster back at the end phase
control.owner:
  - whose graveyard does a stolen monster go to
  - owner vs controller
  - monster I took is destroyed where does it go
  - stolen monster returned to the hand
  - who owns the card
  - my monster dies on the opponent's side of the field
token.rules:
  - what is a token
  - can I tribute a token
  - can tokens be Xyz material
  - do tokens go to the graveyard
  - can a token be flipped face-down
  - token returned to the hand or banished
  - what can I use to represent a token
  - are tokens normal monsters
  - Scapegoat sheep tokens
  - do tokens take a zone
  - token as link or synchro material
  - can tokens attack
  - Book of Moon on a token
  - coin or dice as a token
counter.rules:
  - what happens to counters when a monster is flipped face-down
  - can I use spell counters for another type of counter
  - do counters stay when the card leaves the field
  - different kinds of counters
  - how to track counters with dice
  - remove counters to pay
  - place a counter on a card
  - does it keep its counters
  - Book of Moon on a monster with counters
  - does Breaker lose its counter
  - two counter types on a card
xyz.materials:
  - are Xyz materials on the field
  - what happens to the materials when the Xyz monster leaves the field
  - Xyz monster flipped face-down keeps its materials
  - take control of an Xyz do the materials come too
  - where does a detached material go
  - can I target or destroy Xyz material
  - cards attached under an Xyz monster
  - does detaching Sangan trigger it
  - Xyz monster is banished or bounced
  - what about the cards under it when it is destroyed
  - monsters underneath an Xyz
  - do materials count as leaving or being on the field
card.extra-deck-return:
  - fusion monster returned to the hand
  - bounce a synchro
  - where does an extra deck monster go when shuffled into the deck
card.new-object:
  - target left the field and came back
  - is it the same card after being banished and returned
  - blinked monster
card.text-beats-rules:
  - card text contradicts the rulebook
  - which wins the card or the rules
  - card says it can attack twice but the rules say once
  - do card effects override game rules
  - golden rule
  - card lets me break a rule
  - conflict between a card and a rule
  - card text takes precedence
  - card or rules which has priority
  - the card says otherwise
  - the rules say no but the card says I can
  - which do I follow the card or the rulebook
card.unknown:
  - why is the verdict undecided
  - the program does not know this card
  - unknown card behaviour
chain.build:
  - how do chains work
  - what is a chain
  - can I chain to my own card
  - who responds next in a chain
  - opponent passes can I add another link
  - when is the chain finished
  - how long can a chain be
  - who gets to respond after I activate a card
  - both players pass
  - two links in a row
  - what is a chain link
chain.not-a-link:
  - does a summon start a chain
  - is an attack a chain link
  - is my trap chain link 1 in response to a summon
  - can you chain to a summon
chain.spell-speed:
  - what are the spell speeds
  - can I chain a quick-play to a counter trap
  - what can respond to a counter trap
  - can I chain a normal spell
  - what spell speed is a trap
  - spell speed of a quick effect
  - chain a normal trap to Solemn Judgment
  - can spell speed 1 respond to spell speed 1
  - chain an ignition effect in response
  - is it fast enough to chain
  - monster effect in response to a counter trap
  - slower card
  - counter trap against counter trap
  - can I chain a trap to a spell
  - how fast is a flip effect
  - can a normal spell like Dark Hole be chained
  - what can stop or beat a counter trap
  - can an ignition effect be chain link 2
  - can a hand trap answer a counter trap
  - respond to Solemn with a quick effect
  - chain a field or equip or continuous spell in response
  - respond with an equal speed
chain.reverse-order:
  - what order does a chain resolve in
  - which card resolves first
  - last in first out
  - does chain link 1 resolve last
  - resolve backwards
  - chain resolution order
chain.no-interruption:
  - can I activate a card while the chain is resolving
  - add to a chain in the middle of resolution
  - respond between chain links
  - chain already started resolving
chain.cards-stay:
  - when does a normal spell go to the graveyard after resolving
  - does a used trap stay on the field until the chain ends
  - bounce an activated spell back to the hand
chain.resolution:
  - resolve as much as possible
  - effect can only partly resolve
  - the board changed before my effect resolves
chain.first-example:
  - Heavy Storm, Threatening Roar and Seven Tools of the Bandit
  - first worked example
chain.second-example:
  - Magic Cylinder, Mystik Wok and Anti-Fusion Device
  - second worked example
activation.condition:
  - activation requirement
  - does the condition still have to be true at resolution
  - what is checked when I activate a card
activation.possible:
  - can I activate a search with nothing in the deck to find
  - activate a card that would do nothing
  - fail to find
  - can I activate Raigeki with no monsters on the field
  - legal activation
  - activate a card with no effect just to get rid of it
  - search card with no legal card remaining in the deck
  - activate a searcher with none left
  - no valid card for the effect can I still play it
  - activate Monster Reborn with empty graveyards
activation.location:
  - what is a hand trap
  - can I use a monster effect from the graveyard or the hand
  - can a face-down monster activate its effect
cost.paid:
  - when do I pay the cost
  - do I get the cost back if it is negated
  - are LP refunded
  - do I still discard if my card gets negated
  - pay on activation or on resolution
  - can my opponent respond before I pay
  - what is a cost
  - tribute as a cost
  - my Solemn was negated do I get the LP back
  - negated so do I get my discarded card back
  - do I still pay if it is negated
cost.not-effect:
  - cost vs effect
  - does discarding for a cost trigger Dark World
  - is a cost a card effect
  - can a cost be negated
  - is the discard a cost or an effect
  - sent to the graveyard as a cost
cost.payable:
  - can I pay a send to the graveyard cost under Macro Cosmos
  - discard cost under Dimensional Fissure
  - activate without being able to pay the cost
  - no cards in hand to discard for the cost
cost.lp:
  - can I pay LP down to 0
  - not enough LP to pay
  - pay 1000 with exactly 1000 left
  - pay more life than I have
cost.maintenance:
  - maintenance cost
  - pay every standby phase to keep a card
  - does an upkeep payment start a chain
target.chosen:
  - does this card target
  - when do I choose targets
  - can I change my target
  - what counts as targeting
  - declare the target on activation
  - do equip spells target
  - does select mean target
  - need a legal target
target.lost:
  - the target is gone when the effect resolves
  - does my card fizzle
  - target left the field
  - can I pick a new target
  - that target vs it
  - one of two targets is removed
  - target flipped face-down before resolution
  - target no longer valid
  - tribute the targeted monster in response
  - both targets
  - dodge a targeting effect
  - retarget
  - target was destroyed or banished in response
choice.resolution:
  - non-targeting removal
  - cannot be targeted by card effects
  - does choosing at resolution target
  - does Raigeki hit a monster that cannot be targeted
  - untargetable
once.per-copy:
  - soft once per turn
  - can a second copy use its once per turn effect
  - does once per turn reset if it leaves the field and comes back
  - use the effect again after it is flipped face-down or resummoned
  - can I use the effect twice
  - revived the same monster can it use its effect again
  - it came back can I use it again
once.per-name:
  - hard once per turn
  - you can only use this effect once per turn with two copies
  - negated can I use another copy's effect
  - each effect once per turn
  - only 1 of these effects per turn
  - hard vs soft once per turn
  - does a negated effect count as used
once.activate:
  - you can only activate 1 per turn
  - activation was negated can I activate a second copy
  - use vs activate once per turn
  - play another copy after the first was negated
negate.activation:
  - negate the activation vs negate the effect
  - what happens when an activation is negated
  - does a negated card count as activated
  - is a negated spell sent from the field
  - what does negate mean
negate.effect:
  - negate the effect
  - does Ash Blossom negate the activation or the effect
  - does negating also destroy the card
  - effect negated but card stays
negate.directly:
  - chain blocking
  - can I negate chain link 1 when there is a chain link 2
  - must a negate respond directly
  - Ash Blossom an earlier link
  - protect my effect from a negate by putting another link on top
  - can a counter trap skip a link
negate.monster:
  - can I activate a monster effect under Skill Drain
  - Effect Veiler and the monster leaves the field
  - tribute itself to dodge Infinite Impermanence
  - can a negated monster still activate and pay costs
  - Skill Drain vs Effect Veiler
  - Book of Moon to dodge Veiler
  - monster's effects are negated
negate.destroy-is-not:
  - does MST negate
  - does destroying a card stop its effect
  - chain MST to a normal spell or trap
  - destroy a trap in response does it still resolve
  - monster destroyed after activating its effect does it still resolve
  - destroy vs negate
  - MST on Mirror Force
  - does removing the card cancel it
negate.must-stay:
  - MST on a continuous spell in response to its activation
  - field spell destroyed before it resolves
  - continuous trap destroyed in the chain does it still resolve
  - must remain face-up to resolve
  - destroy Call of the Haunted in response
  - equip spell destroyed in response
trigger.wait:
  - an effect triggers in the middle of a chain
  - when does a trigger activate if the chain is still resolving
  - do triggers start a new chain afterwards
trigger.order:
  - SEGOC
  - two effects trigger at the same time
  - which trigger is chain link 1
  - order of simultaneous triggers
  - mandatory before optional
  - both players have triggers at once
  - can I choose the order of my own triggers
  - both monsters' effects activate together who goes first
  - several on summon effects
  - both Sangans die at the same time
  - arrange my triggers in any order
  - both monsters were destroyed together and both have effects
  - multiple effects go off at once
  - how to stack triggers on a chain
trigger.mandatory:
  - do I have to activate a mandatory effect
  - mandatory vs optional trigger
  - is this effect compulsory
trigger.optional:
  - can I decline an optional trigger
  - save a trigger for later
trigger.missed-timing:
  - missing the timing
  - when vs if
  - when you can effect
  - does it miss timing if tributed for a summon
  - destroyed at chain link 2 can it still activate
  - can mandatory effects miss timing
  - can an if effect miss the timing
  - not the last thing to happen
  - Peten the Dark Clown
  - sent as a cost or as material can my when effect trigger
  - why can't I use my optional when trigger
  - '"when" effect was met at chain link 2'
  - does it miss timing as synchro or link material
  - Dupe Frog or Yang Zing misses timing
  - tributed for a summon do I get its effect
  - '"if" you can vs "when" you can'
trigger.moved:
  - trigger monster left the graveyard before it could activate
  - card changed location before its trigger activates
  - banished face-down trigger
trigger.leaves-field:
  - when does a leaves the field effect activate
  - does being banished count as leaving the field
  - shuffled into the deck does its leaves the field effect trigger
  - does becoming Xyz material count as leaving the field
  - returned to the hand or extra deck does it trigger
  - Absolute Zero bounced
  - is flipping face-down leaving the field
  - if this card leaves the field
  - spun into the deck or extra deck does it still trigger
  - leaves the field effect when used for an Xyz summon
trigger.hand-summon:
  - two hand triggers that special summon themselves in one chain
  - Gorz and Tragoedia together
text.structure:
  - what does the colon mean
  - what does the semicolon mean
  - PSCT
  - how to read card text
  - which part of the text is the cost
  - what comes before the semicolon
  - punctuation on cards
  - colon vs semicolon
text.starts-chain:
  - how can I tell from the text if an effect starts a chain
  - no colon or semicolon
  - text in parentheses
  - is it an activated effect
text.marks:
  - what does (Quick Effect) in the text mean
  - quotation marks in card text
  - bullet points
  - during either player's turn wording
  - flavor text
  - archetype name in quotes
  - what does "you can" mean on a card
text.old:
  - old card text without semicolons
  - card printed before PSCT
  - never reprinted wording
text.conjunctions:
  - conjunctions
  - difference between "then" and "and if you do"
  - '"then" vs "and"'
  - '"also" vs "then"'
  - if the first part of an effect fails does the second part happen
  - do both parts happen at the same time
  - first half cannot be done do I still do the rest
text.then:
  - what does "then" mean
  - card says destroy then draw
  - is "then" simultaneous or sequential
text.also:
  - what does "also" mean
  - also after that
text.and-if-you-do:
  - what does "and if you do" mean
  - is "and if you do" simultaneous
text.and:
  - what does "and" mean in an effect
  - must both parts joined by "and" be possible
term.send:
  - is sending the same as destroying
  - does discarding count as sent to the graveyard
  - send vs destroy
  - banished card returned to the graveyard
term.tribute:
  - is tributing destroying
  - does a tribute count as destroyed
term.reveal:
  - what does excavate mean
  - does revealing a card activate it
  - shuffle after searching
  - what is reveal
effect.continuous:
  - do continuous effects start a chain
  - can I chain to a continuous effect
  - when does a continuous effect start to apply
  - does Jinzo apply in the middle of a chain
  - passive effect
  - floodgate
  - respond to an always on monster effect
effect.lingering:
  - lingering effect
  - does the effect still apply after the card leaves the field
  - lasts until the end of the turn
  - for the rest of this turn
  - can I stop Maxx C after it resolved
  - the card is gone does its effect last for the turn
  - effect keeps applying after its source is destroyed
effect.replacement:
  - replacement effect
  - does an instead effect start a chain
  - would be destroyed instead
  - can I respond to a substitute effect
  - banished instead
effect.cannot:
  - cannot beats can
  - one card forbids what another tells me to do
  - prohibition
effect.unaffected:
  - can I target an unaffected monster
  - unaffected by card effects
  - can I tribute an unaffected monster with a Kaiju
  - Evenly Matched against an unaffected monster
  - immune to spells and traps
  - how to get rid of an unaffected monster
  - can an unaffected monster be destroyed by battle
  - use an unaffected monster as a cost
effect.indestructible:
  - cannot be destroyed by card effects can it be banished
  - can an indestructible monster be tributed or sent to the graveyard
  - cannot be destroyed by battle do I still take damage
  - destruction protection
  - bounce a monster that cannot be destroyed
stats.changes:
  - can ATK go below 0
  - negative ATK
  - do ATK boosts stack
  - how do ATK modifiers combine
  - round up or down when halving ATK
  - gains and loses ATK
  - two buffs on one monster
  - ATK reduced by more than it has
  - half of an odd number
stats.fixed:
  - ATK is halved then boosted
  - double ATK with an equip
  - Gale halves ATK
  - Limiter Removal
  - ATK becomes 0 and then gains
  - order of ATK changes
  - current ATK set to a value
stats.original:
  - Shrink on a boosted monster
  - original ATK vs current ATK
  - halve the original ATK
  - base ATK
stats.own-boost:
  - does a monster lose its ATK gain when negated
  - Card Trooper boost
battle.declare:
  - can a monster attack the turn it was summoned
  - can a defense position monster attack
  - do I have to attack
  - who chooses the attack target
  - how do attacks work
  - summoning sickness
  - attack with two monsters together
battle.once:
  - how many times can a monster attack
  - attack twice with the same monster
  - how many attacks per turn
battle.direct:
  - when can I attack directly
  - direct attack while they have a monster
  - how much damage does a direct attack do
  - opponent has no monsters
  - attack the player's LP
battle.attack-position:
  - both monsters have the same ATK
  - equal attack who is destroyed
  - I attack a stronger monster
  - how is battle damage calculated
  - crash two monsters
  - 1800 attacks 1500 in attack position
  - who takes damage in a battle
  - battle table
  - attack a weaker monster
  - 2000 attacks 2000
  - 1200 ATK runs into 2400 ATK
  - same ATK battle
  - tie in battle
  - how much LP do I lose when my monster is run over
battle.defense-position:
  - attack a monster with higher DEF
  - do I take damage attacking a defense position monster
  - ATK equals DEF
  - is my attacker destroyed if the DEF is higher
  - no damage when my defense monster is destroyed
  - attack into a wall
  - ATK lower than the set monster's DEF
  - 1600 attacks a 2100 defender
  - 1900 ATK into 1900 DEF
  - does the defending monster deal damage
battle.zero-atk:
  - both monsters have 0 attack
  - 0 ATK vs 0 ATK
  - can a 0 ATK monster destroy anything by battle
  - 0 ATK attacks 0 DEF
  - can a monster with 0 ATK attack
  - two 0 ATK tokens battle
  - two monsters with no attack points crash
  - neither monster has any ATK are they destroyed
  - both at 0 ATK in battle
battle.piercing:
  - piercing damage
  - trample
  - damage through a defense position monster
battle.steps:
  - steps of the battle phase
  - what is the battle step
  - start step and end step
battle.replay:
  - what is a replay
  - the attack target left the field
  - opponent summons a monster during my attack
  - can I choose a new attack target
  - can I stop attacking after a replay
  - number of monsters changes during an attack
  - the monster I attacked was destroyed or bounced before damage can I attack another
  - redeclare the attack
  - Scapegoat during a direct attack
  - a new monster appears while I am attacking
  - the defender disappeared can I attack something else
  - call off the attack after the monster is removed
  - redirect my attack
battle.attacker-gone:
  - attacker is switched to defense during the attack
  - attacking monster leaves the field
  - does the attack continue
  - Book of Moon or Enemy Controller on the attacking monster
  - attacker changes control mid attack
battle.negated-attack:
  - attack was negated can it attack again
  - negate an attack
  - stopped attack
battle.response:
  - when can I activate Mirror Force
  - attack declaration window
  - too late to respond to the attack
  - second chain after an attack is declared
battle.battled:
  - what counts as having battled
  - did it battle if the attack was stopped
damage-step.timings:
  - what is the damage step
  - parts of the damage step
  - substeps
  - when is damage calculation
  - before and after damage calculation
  - start of the damage step
  - when is battle damage dealt
damage-step.activation:
  - what can I activate in the damage step
  - can I use Ash Blossom in the damage step
  - can I activate a trap or quick-play during damage calculation
  - Honest timing
  - ATK boost in the damage step
  - counter trap in the damage step
  - Book of Moon or Mirror Force in the damage step
  - last chance to change ATK in a battle
  - Effect Veiler or a hand trap during the damage step
  - can I negate in the damage step
  - Forbidden Lance or Shrink in damage calculation
damage-step.one-chain:
  - how many chains in damage calculation
  - second chain in the damage step
damage-step.flip:
  - when is an attacked face-down monster turned over
  - at what point in the battle does the flip effect resolve
  - flip effect before or after damage calculation
damage-step.destroyed:
  - when does a monster destroyed by battle go to the graveyard
  - when do destroyed by battle effects activate
  - is it still on the field after damage calculation
policy.head-judge:
  - can I appeal a ruling
  - I disagree with the judge
  - is the head judge's decision final
  - who has the last word
  - overrule a floor judge
  - second opinion
  - the judge got it wrong
  - appeal the head judge
  - player is unhappy with a ruling
  - challenge or dispute a judge's call
policy.judge-answers:
  - what can I ask a judge
  - can a judge give advice
  - can the judge tell me what to play
  - will a judge explain how a card works
  - strategy help from a judge
  - call a judge
  - ask if my play is legal
policy.rewind:
  - illegal play noticed later
  - can we rewind
  - take back a move
  - illegal activation how to fix it
  - repair the game state
  - player normal summoned twice by mistake and we noticed afterwards
  - undo
  - roll back
  - irreparable game state
  - accidentally made an illegal summon
  - realised a turn later that a play was not legal
  - too late to go back
  - wrong play already resolved
policy.forgotten-effects:
  - forgot a mandatory effect
  - forgot to activate my optional trigger can I go back
  - do I have to remind my opponent of their effect
  - who is responsible for the game state
  - we both overlooked an effect last turn
policy.loop:
  - infinite loop
  - endless loop of mandatory effects
  - is a loop a draw
  - effects repeat forever
  - how to end a loop nobody can stop
policy.time:
  - time is called
  - end of match procedure
  - how long is a round
  - what happens when time runs out
  - extra turns
  - overtime
  - who wins in time
  - round timer
  - does higher LP win at time
policy.penalties:
  - what are the penalties
  - list of penalties in order
  - warning vs game loss
  - procedural error
  - when is it a match loss
  - what penalty should I give
  - infractions
  - penalty guidelines
  - punishment for an illegal play
policy.who-penalizes:
  - who can disqualify a player
  - can a floor judge DQ
  - upgrade a penalty
  - repeated warnings
  - downgrade
  - who gives penalties
  - third warning for the same thing
policy.slow-play:
  - slow play
  - opponent is stalling
  - taking too long to think
  - time extension
  - playing too slowly
policy.marked-cards:
  - marked cards
  - damaged or bent sleeves
  - marked sleeves with a pattern
policy.tardiness:
  - late to the round
  - opponent has not shown up
  - tardiness
  - player arrives five minutes late
  - no show
policy.deck-errors:
  - drew an extra card
  - decklist error
  - deck does not match the list
  - forgot to de-side
  - penalty for an illegal deck
  - drew too many cards by accident
policy.conduct:
  - cheating
  - unsporting conduct
  - rude or insulting opponent
  - caught stacking the deck
  - bribery
rules.sets:
  - differences between formats
  - TCG vs OCG
  - what is different in Goat format
  - Edison rules
  - which rule sets are there
  - old rules vs modern rules
  - retro formats
  - classic rules
  - how does Edison differ from Goat
  - what changed since 2005
  - is this rule different in Goat or Edison
  - does that apply in the OCG
  - under old format rules
rules.errata:
  - errata
  - pre-errata Sangan
  - which text do we use in Goat or Edison
  - old printing has different text
  - Ring of Destruction in Goat
rules.sources:
  - sources
  - where do these rules come from
  - is this official
magic.turn-history:
  - history of Magic's turn
  - how has Magic's turn structure changed
  - Magic phases in each era
  - Magic eras
magic.alpha:
  - what were the phases in Alpha
  - Magic's original turn in 1993
  - how many phases did early Magic have
  - first Magic rulebook
  - could you use a land the turn you played it in Alpha
magic.sixth:
  - what did Sixth Edition change
  - Magic's turn in 1999
  - Classic edition phases and steps
  - when did Magic get steps
magic.m10:
  - what did Magic 2010 change
  - M10 rules changes
  - Magic's current turn structure
  - the 2009 rules update
magic.mana-burn:
  - what is mana burn
  - when was mana burn removed
  - do you lose life for unused mana
  - does mana burn still exist
  - leftover mana damage
magic.mana-pool:
  - when does the mana pool empty
  - floating mana from upkeep to draw step
  - does mana carry over between steps or phases
  - rule 500.4
  - rule 300.4
magic.end-step:
  - end of turn step renamed end step
  - when did the end phase become the ending phase
  - history of the end step
magic.discard-phase:
  - why do Magic players say go to discard
  - was there a discard phase
  - go to discard
magic.cleanup:
  - cleanup step
magic.upkeep:
  - was upkeep a phase or a step
  - untap upkeep draw
  - beginning phase
magic.main-phase:
  - did Alpha have a second main phase
  - precombat and postcombat main phase
magic.combat-phase:
  - when did combat become its own phase
  - how did attacking work in Alpha
  - Magic's combat steps
  - declare attackers and declare blockers
magic.stack:
  - when was the stack introduced
  - what did Magic use before the stack
  - what were interrupts
  - batches
  - what happened to interrupts
  - when did Magic add the stack
  - which edition brought in the stack
magic.damage-on-the-stack:
  - does combat damage use the stack
  - damage on the stack
  - when was combat damage taken off the stack
  - Mogg Fanatic sacrifice with damage on the stack
magic.vs-yugioh:
  - differences between Magic and Yu-Gi-Oh
  - I am a Magic judge what is different here
  - coming from Magic
  - Magic equivalent
  - cross-game map
  - compare the two games
  - a Magic player learning Yu-Gi-Oh
  - used to Magic what should I watch for
magic.vs-resolution-order:
  - is the chain the same as the stack
  - chain vs stack
  - does a chain resolve like Magic's stack
magic.vs-between-resolutions:
  - can I add to a chain midway like the stack in Magic
  - priority between resolutions as in Magic
magic.vs-first-response:
  - can I hold priority like in Magic
  - who responds first in Magic vs Yu-Gi-Oh
magic.vs-priority:
  - does priority work like in Magic
  - priority in Magic vs Yu-Gi-Oh
magic.vs-speed:
  - are quick-play spells like instants
  - what is the Yu-Gi-Oh equivalent of an instant or sorcery
  - instant speed vs spell speed
magic.vs-waiting-triggers:
  - do triggers work like in Magic
  - does Magic have missing the timing
  - triggered abilities in both games
magic.vs-simultaneous-triggers:
  - APNAP vs SEGOC
  - is trigger order the same as in Magic
magic.vs-lost-targets:
  - do spells fizzle like in Magic
  - illegal targets in Magic vs Yu-Gi-Oh
magic.vs-combat:
  - is there blocking in Yu-Gi-Oh
  - can I block an attack like in Magic
  - combat in Magic vs Yu-Gi-Oh battle
  - a Magic player wants to block or declare a blocker here
  - can the defender choose which monster is attacked as in Magic
magic.vs-phases:
  - is the standby phase like upkeep
  - Magic phases vs Yu-Gi-Oh phases
  - Yu-Gi-Oh version of upkeep
zone.trap-monster:
  - do trap monsters take two zones
  - which zone does a trap monster use
text.effect-kinds:
  - what is an ignition effect
  - what is a trigger effect
  - what is a quick effect
  - types of monster effects
term.banish:
  - what does banish mean
