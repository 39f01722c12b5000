trigger.wait:
  title: Triggers wait for a new chain
  topic: trigger-order
  statement: An effect that is triggered during a chain, a cost or a Summon does not interrupt it. It waits
    until that is over, and all the waiting effects then form one new chain.
  sources: [fast-effect-timing, community]
  example: trigger-waits
  related: [trigger.order, trigger.missed-timing, chain.no-interruption]
  magic: waiting-triggers

trigger.order:
  title: The order of simultaneous triggers
  topic: trigger-order
  statement: 'Triggers that wait together are chained in four groups: the turn player''s mandatory effects,
    the opponent''s mandatory effects, the turn player''s optional effects, then the opponent''s optional
    effects. Responses come only after all of them are on the chain.'
  sources: [rulebook, community, old-formats]
  example: trigger-order
  related: [trigger.wait, negate.directly, timing.turn-player-first]
  switches: [earlier_triggers_first, hand_triggers_last]
  magic: simultaneous-triggers
  points:
    - Players call this SEGOC. Under today's rules each player chooses the order within their own group.
    - Mandatory Quick Effects, such as Doomcaliber Knight's, are added next by themselves.
    - Only the last link can be answered, and its player's opponent has the first chance.

trigger.mandatory:
  title: Mandatory triggers
  topic: trigger-order
  statement: A trigger that does not say "you can" must be activated when its condition is met, even if it
    would do nothing. It cannot miss the timing.
  sources: [card-text, community]
  example: trigger-waits
  related: [trigger.optional, trigger.order, policy.forgotten-effects]

trigger.optional:
  title: Optional triggers
  topic: trigger-order
  statement: A trigger that says "you can" is its player's choice. It has to be activated at the first chance
    after its condition is met, and cannot be saved for later.
  sources: [card-text, community]
  example: trigger-order
  related: [trigger.mandatory, trigger.missed-timing, trigger.order]

trigger.missed-timing:
  title: Missing the timing
  topic: missed-timing
  statement: An optional trigger worded "when ... you can" may be activated only if its condition was the
    last thing to happen. Triggers worded with "if", and mandatory triggers, never miss the timing.
  sources: [card-text, community]
  example: missed-timing
  related: [trigger.optional, text.then, trigger.wait]
  magic: waiting-triggers
  points:
    - The timing is missed when the event comes from any link but Chain Link 1, from paying a cost, from being
      a Tribute or material for a Summon, or from the part of an effect before a "then".
    - A link whose activation was negated does not count as something happening afterwards.

trigger.moved:
  title: A trigger whose card has moved
  topic: trigger-order
  statement: Under today's rules, a waiting trigger is lost if its card leaves the place where it triggered
    before it can be activated. Some older rule sets let it activate anyway.
  sources: [update-2021, community, old-formats]
  example: trigger-moved
  related: [trigger.wait, card.new-object]
  switches: [moved_trigger_activates]
  points:
    - A card that is banished face-down triggers nothing.

trigger.leaves-field:
  title: '"Leaves the field" effects'
  topic: leaves-the-field
  statement: A "leaves the field" effect activates when its card goes to the Graveyard or the hand, or is
    banished face-up. It does not activate when the card becomes Xyz material. A return to the Main or Extra
    Deck depends on the rule set.
  sources: [classic, update-2021, project-ignis]
  example: leaves-the-field
  related: [xyz.materials, card.extra-deck-return, summon.negated]
  switches: [leaves_field_to_extra, leaves_field_to_deck]

trigger.hand-summon:
  title: Triggers that Summon from the hand
  topic: trigger-order
  statement: In one chain, a player may use only one optional trigger that Special Summons its own card from
    the hand.
  sources: [community]
  example: hand-summons
  related: [trigger.order, trigger.optional]
  switches: [hand_triggers_last]

trigger.flip:
  title: Flip effects
  topic: flip-summon
  statement: A Flip effect activates whenever its monster is turned face-up, whether by a Flip Summon, an
    attack or a card effect.
  sources: [classic, rulebook]
  example: flipped-by-attack
  related: [summon.flip, damage-step.flip]
  points:
    - A monster that is destroyed or Tributed while face-down was never turned face-up, so its Flip effect
      does not activate.
