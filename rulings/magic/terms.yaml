# The parts of Magic's turn. `eras` gives each one in the era where it changed: what it `was` from then on, and
# `why` the change matters in play. Comparisons of eras are worked out from these. `general` marks general knowledge.
turn-history:
  title: Shape of the turn
  names: [turn structure, phases, steps]
  topic: magic-turn-history
  statement: Magic's turn began in Alpha as six phases with no steps. Sixth Edition (1999) regrouped it into five phases with steps, and Magic 2010 (2009) changed two names and when mana empties.
  eras:
    alpha: {was: "Six phases, no steps"}
    sixth:
      was: Five phases, with steps
      why: Something that lasts until the end of a phase can now span several steps.

upkeep:
  title: Untap, upkeep and draw
  names: [upkeep, untap, draw, upkeep step, untap step, draw step, upkeep phase, untap phase, draw phase, beginning phase]
  topic: magic-turn-history
  statement: Untap, Upkeep and Draw were three phases in Alpha. Since Sixth Edition they have been the steps of one Beginning Phase.
  eras:
    alpha: {was: Three separate phases}
    sixth:
      was: Three steps of the Beginning Phase
      why: Upkeep and draw now share a phase, so until Magic 2010 mana made in one was still there in the other.

main-phase:
  title: Main phase
  names: [main, precombat main, postcombat main, precombat main phase, postcombat main phase, second main phase]
  topic: magic-turn-history
  statement: Alpha had one Main phase, with the attack inside it. Since Sixth Edition there has been one main phase before combat and one after.
  eras:
    alpha: {was: "One, for a land, spells and an attack in any order"}
    sixth:
      was: Two, before and after combat
      why: Lands and spells can still come before or after the attack, but those are now different phases.

combat-phase:
  title: Combat
  names: [combat phase, attack, declare attackers, declare blockers, beginning of combat, end of combat]
  topic: magic-turn-history
  statement: In Alpha the attack was an action within the Main phase. Sixth Edition made combat a phase, with steps for beginning of combat, declare attackers, declare blockers, combat damage and end of combat.
  eras:
    alpha: {was: "Not a phase: declare attack, declare defense, fast effects, damage"}
    sixth:
      was: A phase of five steps
      why: Mana empties around combat as it does around any phase, so the attack needs no special rule for that.

discard-phase:
  title: Discard phase
  names: [discard, go to discard]
  topic: magic-turn-history
  statement: Alpha had a Discard phase, in which the player went down to seven cards. Sixth Edition renamed it the End Phase, but players still say "go to discard".
  eras:
    alpha: {was: "A phase, for going down to seven cards"}
    sixth:
      was: Gone as a name
      why: A player who says "go to discard" is using Alpha's name for the close of the turn.

end-step:
  title: End step
  names: [end, end of turn, end of turn step, end phase, ending phase, eot]
  topic: magic-turn-history
  statement: Alpha closed the turn with Discard and End phases. Sixth Edition had an End Phase that opened with the end of turn step. Magic 2010 renamed these the Ending Phase and the end step.
  eras:
    alpha: {was: "An End phase, after Discard"}
    sixth:
      was: The end of turn step, in the End Phase
      why: The turn closes in one phase of two steps, where it had two phases.
    m10:
      was: The end step, in the Ending Phase
      why: Only the names changed. Older texts that say "end of turn step" mean the end step.

cleanup:
  title: Cleanup step
  names: [clean up]
  topic: magic-turn-history
  statement: Alpha had no cleanup step. Under Sixth Edition and Magic 2010 it is the last step of the turn.
  eras:
    alpha: {was: None}
    sixth:
      was: The last step of the turn
      why: The end of turn step is not the turn's last moment, because cleanup follows it.

mana-pool:
  title: Mana pool
  names: [mana, floating mana, float mana]
  topic: mana-burn
  statement: Alpha emptied the mana pool after each phase, and as an attack began and ended. Sixth Edition emptied it after each phase but not each step. Since Magic 2010 it empties after every step and phase.
  eras:
    alpha: {was: "Empties after each phase, and as an attack begins and ends"}
    sixth:
      was: Empties after each phase, but not each step (rule 300.4)
      why: Until July 2009, mana made in the upkeep lasted into the draw step. A player could answer an effect that tapped their land by taking its mana, and use it after seeing their draw.
    m10:
      was: Empties after each step and phase, without using the stack (rule 500.4)
      why: Mana taken in the upkeep is gone before the draw, so it cannot pay for the card drawn.

mana-burn:
  title: Mana burn
  names: [burn, unused mana, manaburn]
  topic: mana-burn
  statement: Until Magic 2010 (July 2009), a player lost 1 life for each unused mana when their pool emptied. Alpha had the rule but not yet the name "mana burn". Today unused mana costs nothing.
  eras:
    alpha: {was: "1 life for each unused mana, with no name yet"}
    sixth:
      was: 1 life for each unused mana, called mana burn
      why: The loss is the same as in Alpha, under a name of its own.
    m10:
      was: No life is lost
      why: Making more mana than is needed is now harmless, and cannot be used to lower one's own life.

stack:
  title: The stack
  names: [batch, batches, interrupt, interrupts]
  topic: magic-stack-history
  general: true
  statement: Early Magic resolved spells in batches, with interrupts as a faster kind of spell. Sixth Edition (1999) replaced both with the stack.
  eras:
    alpha: {was: "None: batches and interrupts"}
    sixth:
      was: Spells and abilities use the stack
      why: Players can act again after each object resolves, and interrupts no longer have timing of their own.

damage-on-the-stack:
  title: Combat damage
  names: [damage on the stack, combat damage on the stack]
  topic: magic-stack-history
  general: true
  statement: Sixth Edition (1999) put combat damage on the stack, so players could respond after it was assigned. Magic 2010 (2009) took it off again.
  eras:
    alpha: {was: Does not use a stack}
    sixth:
      was: Uses the stack
      why: From 1999 to 2009, a creature could assign its damage, be sacrificed in response, and still deal it.
    m10:
      was: Does not use a stack
      why: A creature has to stay in combat to deal its damage.
