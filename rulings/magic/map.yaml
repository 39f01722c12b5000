# Today's Magic beside Yu-Gi-Oh!. A rule names its row with `magic:`. The Magic side is general knowledge.
resolution-order:
  title: Stack and chain
  magic: The stack resolves last in, first out.
  yugioh: A chain resolves last in, first out.
  from_magic: The order is the same, but a chain is built in full before any of it resolves.
  from_yugioh: The order is the same, but the stack can grow again after part of it has resolved.

between-resolutions:
  title: Between resolutions
  magic: Players get priority after each object resolves, and may add more.
  yugioh: The whole chain resolves, and nothing is added.
  from_magic: Do not let a player wait for one link to resolve and then respond to the next.
  from_yugioh: Do not resolve the whole stack at once. Offer priority after each object.

first-response:
  title: Who responds first
  magic: The player who cast the spell may respond first.
  yugioh: The other player may respond first.
  from_magic: A player cannot hold priority. They add to their own link only after the opponent passes.
  from_yugioh: A player may hold priority and cast several spells before the opponent can act.

priority:
  title: Priority
  magic: The active player gets priority first. A step ends when all pass with the stack empty.
  yugioh: The turn player may act first. A phase or step ends when both pass in an open game state.
  from_magic: After a chain or a Summon, only fast effects may be used until both players have passed.
  from_yugioh: Once the stack is empty in their main phase, the active player may cast a sorcery straight away.

speed:
  title: Speed
  magic: There is instant timing and sorcery timing.
  yugioh: There are three Spell Speeds, and a response is never slower than the last link.
  from_magic: A Quick-Play Spell is not quite an instant. It cannot answer a Counter Trap, or come from the hand in the opponent's turn.
  from_yugioh: A counterspell is no faster than any other instant, so any instant can answer it.

waiting-triggers:
  title: Triggers during resolution
  magic: They are put on top of the stack as soon as the current object has resolved.
  yugioh: They wait for a new chain, and some miss their timing.
  from_magic: Finish the chain first, then check whether each "when ... you can" trigger is still in time.
  from_yugioh: A trigger goes on top of what is still waiting, and a later event never makes it miss its timing.

simultaneous-triggers:
  title: Simultaneous triggers
  magic: The active player's go on first, then the other player's.
  yugioh: Mandatory ones go on before optional ones, the turn player's first in each group.
  from_magic: The opponent's mandatory trigger goes on the chain before the turn player's optional one.
  from_yugioh: Whether a trigger is optional has no bearing on the order.

lost-targets:
  title: Every target gone
  magic: The whole spell does nothing.
  yugioh: The effect may still do whatever does not depend on the target.
  from_magic: Do not cancel the whole effect. Read its conjunctions.
  from_yugioh: Even the parts that do not target are lost.

combat:
  title: Combat
  magic: All attackers attack together, and the defender picks blockers.
  yugioh: Monsters attack one at a time, and the attacker picks the target.
  from_magic: There is no blocking, and each attack is finished before the next is declared.
  from_yugioh: An attacker cannot pick a creature to fight, and there is one declaration for all attackers.

phases:
  title: Phases
  magic: Upkeep comes before the draw, and there is always a second main phase.
  yugioh: The draw comes before the Standby Phase, and Main Phase 2 needs a Battle Phase.
  from_magic: The Standby Phase is like an upkeep after the draw. Skipping the Battle Phase also skips Main Phase 2.
  from_yugioh: Upkeep costs are paid before the card is seen. A player who does not attack still has a second main phase.
