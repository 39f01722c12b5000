# Magic's eras, oldest first. `began` is as exact as the source is. `turn` lists each phase with its steps.
alpha:
  title: Alpha
  names: [alpha, original, first edition]
  began: "1993"
  statement: Alpha's turn (1993) had six phases and no steps. They were Untap, Upkeep, Draw, Main, Discard and End, and the one attack was made during the Main phase.
  turn:
    - {phase: Untap}
    - {phase: Upkeep}
    - {phase: Draw}
    - phase: Main
      note: The player plays a land, casts spells and attacks once, in whichever order they like. The attack goes declare attack, declare defense, fast effects, damage.
    - {phase: Discard, note: Discard down to seven cards.}
    - {phase: End}
  points:
    - Whatever the rules did not mark with "may" had to be done.
    - A land could be used in the turn it arrived. A creature could not.
  limit: Revisions between Alpha and Sixth Edition are not covered.

sixth:
  title: Sixth Edition
  names: [sixth, sixth edition, sixth ed, 6th, 6th edition, 6th ed, 6ed, 6e, classic, classic edition]
  began: 1999-04
  statement: Sixth Edition, also called Classic (April 1999), gave Magic five phases, with steps. Combat became a phase of its own, with a main phase on each side.
  turn:
    - {phase: Beginning, steps: [untap, upkeep, draw]}
    - {phase: Precombat Main}
    - phase: Combat
      steps: &combat [beginning of combat, declare attackers, declare blockers, combat damage, end of combat]
    - {phase: Postcombat Main}
    - {phase: End, steps: [end of turn, cleanup], note: Alpha's Discard phase under a new name.}
  points:
    - Mana lasted until the end of the phase, and each unused mana then cost 1 life (mana burn).

m10:
  title: Magic 2010
  names: [m10, magic 2010, m2010, current, today, now]
  began: 2009-07
  statement: Magic 2010 (July 2009) kept the five phases, and renamed the End Phase to Ending Phase and the end of turn step to end step. Mana began to empty after every step, and mana burn was dropped.
  turn:
    - {phase: Beginning, steps: [untap, upkeep, draw]}
    - {phase: Precombat Main}
    - {phase: Combat, steps: *combat}
    - {phase: Postcombat Main}
    - {phase: Ending, steps: [end, cleanup]}
  points:
    - Emptying the mana pool does not use the stack.
  limit: Changes after Magic 2010 are not covered.
