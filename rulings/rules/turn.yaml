turn.phases:
  title: The phases of a turn
  topic: turn-phases
  statement: A turn runs through the Draw Phase, Standby Phase, Main Phase 1, Battle Phase, Main Phase 2 and
    End Phase, in that order. The turn player may leave out the Battle Phase, and then has no Main Phase 2.
  sources: [classic]
  example: main-phase-2
  related: [turn.draw, turn.main2, turn.phase-effects, timing.phase-end]
  magic: phases

turn.draw:
  title: The draw for the turn
  topic: turn-phases
  statement: The turn player draws one card in their Draw Phase. Whether the player who goes first draws on
    the Duel's first turn depends on the rule set.
  sources: [classic, rulebook, old-formats]
  example: draw
  related: [turn.phases, win.draw-out]
  switches: [first_player_draws]
  magic: phases

turn.first-battle-phase:
  title: No Battle Phase on the first turn
  topic: turn-phases
  statement: The player who goes first has no Battle Phase on the Duel's first turn, so cannot attack in it.
  sources: [classic]
  example: first-turn-battle
  related: [turn.phases, battle.declare]

turn.main2:
  title: Main Phase 2
  topic: turn-phases
  statement: A turn has a Main Phase 2 only if it had a Battle Phase. Without one, Main Phase 1 leads straight
    to the End Phase.
  sources: [classic]
  example: main-phase-2
  related: [turn.phases]
  magic: phases

turn.hand-limit:
  title: The hand limit
  topic: turn-phases
  statement: At the very end of the End Phase, a turn player with more than six cards in hand discards down
    to six.
  sources: [rulebook, community, old-formats]
  example: hand-limit
  related: [turn.phase-effects]
  switches: [after_hand_limit]
  magic: phases
  points:
    - Under today's rules a single chain may follow, and only if the discard triggers something.

turn.phase-effects:
  title: Standby and End Phase effects
  topic: turn-phases
  statement: Each effect that is due in the Standby Phase or End Phase starts a chain of its own, once in
    that phase. The players take them in any order, and the turn player acts or passes first. The phase cannot
    end while a mandatory one remains.
  sources: [classic, community, old-formats]
  example: end-phase
  related: [turn.phases, cost.maintenance, turn.hand-limit]
  switches: [negated_phase_trigger_repeats]
  points:
    - If both players pass with mandatory effects left, the turn player has to take theirs first.

timing.open-state:
  title: The open game state
  topic: fast-effect-timing
  statement: The game state is open when no chain or response is pending, as at the start of a phase or step.
    As a rule, the turn player needs an open game state to attack, to use an Ignition effect or a Spell Speed
    1 Spell, and for any draw, Summon, Set or position change that no effect makes.
  sources: [fast-effect-timing]
  example: priority
  related: [timing.fast-effects, timing.phase-end, spell.timing]
  magic: priority
  points:
    - Spell Speed 1 Spells and Ignition effects also need the player's own Main Phase.
    - Some older rule sets let an Ignition effect in earlier (timing.ignition-priority).

timing.fast-effects:
  title: Priority, and who may act next
  topic: fast-effect-timing
  statement: After a chain has resolved, or an action that starts no chain, any triggered effects go first.
    Otherwise the first chance at a fast effect (Spell Speed 2 or higher) is the turn player's, and the second
    is the opponent's. Two passes reopen the game state.
  sources: [fast-effect-timing, classic]
  example: priority
  related: [timing.open-state, timing.ignition-priority, trigger.wait, timing.phase-end]
  magic: priority
  points:
    - During the opponent's turn a player acts only in these windows, or in response to a chain link.

timing.phase-end:
  title: Ending a phase or step
  topic: fast-effect-timing
  statement: A phase or step is over only when both players pass in an open game state. Announcing that it
    ends counts as the turn player's pass. If the opponent starts a chain in reply, the phase or step goes
    on afterwards.
  sources: [fast-effect-timing]
  example: phase-end
  related: [timing.open-state, turn.phases]
  magic: priority

timing.ignition-priority:
  title: Ignition effects right after a Summon
  topic: fast-effect-timing
  statement: Under today's rules the opponent may respond to a Summon before the turn player can use an Ignition
    effect. Some older rule sets let the turn player use one first, provided nothing triggered.
  sources: [fast-effect-timing, old-formats]
  example: priority
  related: [timing.fast-effects, timing.open-state, rules.sets]
  switches: [ignition_priority]
  magic: priority

timing.turn-player-first:
  title: The turn player goes first
  topic: simultaneous-actions
  statement: When both players have to act or choose at the same time, the turn player does so first.
  sources: [classic]
  example: acting-at-once
  related: [trigger.order]
  magic: simultaneous-triggers
