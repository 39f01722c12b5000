policy.head-judge:
  title: Appeals and the Head Judge
  topic: judges-and-appeals
  statement: A player may appeal a floor judge's ruling to the Head Judge. The Head Judge's ruling is final.
  sources: [policy]
  related: [policy.judge-answers, policy.penalties]

policy.judge-answers:
  title: What a judge may answer
  topic: judges-and-appeals
  statement: A player may ask a judge to explain a card, or to say if a play is allowed. A judge does not
    advise on what to play.
  sources: [policy]
  related: [policy.head-judge, info.public]

policy.rewind:
  title: Rewinding an illegal play
  topic: game-state-repair
  statement: An illegal play is taken back to the last legal game state, if the game can still be repaired.
  sources: [policy]
  related: [policy.forgotten-effects, policy.penalties]
  points:
    - If it cannot be repaired, see the penalties for a Procedural Error.

policy.forgotten-effects:
  title: Forgotten effects
  topic: game-state-repair
  statement: Both players are responsible for a correct game state, which includes every mandatory effect.
    A player who forgets an optional trigger has lost the chance to use it.
  sources: [policy]
  related: [policy.rewind, trigger.mandatory, trigger.optional]

policy.loop:
  title: Endless loops
  topic: game-state-repair
  statement: An endless loop that neither player controls, and that brings nobody a win, is played through
    once. The judge then sends the card that is its primary cause to the Graveyard.
  sources: [policy, old-formats]
  example: loop
  related: [policy.head-judge]
  switches: [loop_start_illegal]

policy.time:
  title: Time limits
  topic: match
  statement: Under TCG policy 2.5, a Swiss round is 50 minutes long and top cuts have no time limit. If time
    ends before either player has won two Duels, both lose the Match.
  sources: [policy-2.5]
  related: [match.result, deck.siding, policy.slow-play]
  switches: [match_at_time]
  points:
    - That policy has applied since 5 September 2025, and has no drawn Matches.
    - From 2018 until then, the players finished the current phase and the one with more LP won the Duel.
  unsure: Known from Konami's notice and from summaries. The text of Policy 2.5 itself was not checked.

policy.penalties:
  title: Penalties
  topic: penalties
  statement: From lightest to heaviest, the penalties are a Warning (Minor), a Game Loss (Major), a Match
    Loss (Strict) and Disqualification (Severe). Only a judge gives one; this program never does.
  sources: [penalties]
  related: [policy.who-penalizes, policy.slow-play, policy.marked-cards, policy.tardiness, policy.deck-errors,
    policy.conduct]
  table:
    - [Infraction, Usual penalty]
    - [Procedural Error, 'Warning if the game can be repaired, Game Loss if it cannot, Match Loss if the Match
        cannot continue']
    - [Slow Play, 'Warning, and at least three extra minutes']
    - [Marked Cards, 'Warning, or Game Loss if the marks form an unintended pattern']
    - [Tardiness (general knowledge), 'Game Loss after three minutes, Match Loss after ten']
    - [Deck errors and drawing extra cards (general knowledge), 'Warning if it can be repaired, Game Loss
        if not']
    - [Unsporting Conduct, Depends on the grade. Cheating always means Disqualification]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.

policy.who-penalizes:
  title: Upgrades, downgrades and Disqualification
  topic: penalties
  statement: Only the Head Judge may disqualify a player, upgrade a penalty for a repeated infraction, or
    downgrade one.
  sources: [penalties]
  related: [policy.penalties, policy.head-judge]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.

policy.slow-play:
  title: Slow Play
  topic: penalties
  statement: The usual penalty for Slow Play is a Warning, and the Match gets at least three extra minutes.
  sources: [penalties]
  related: [policy.penalties, policy.time]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.

policy.marked-cards:
  title: Marked Cards
  topic: penalties
  statement: The usual penalty for Marked Cards is a Warning. It is a Game Loss if the marks form a pattern
    that the player did not intend.
  sources: [penalties]
  related: [policy.penalties, policy.conduct]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.

policy.tardiness:
  title: Tardiness
  topic: penalties
  statement: The usual penalty for arriving three minutes late is a Game Loss. At ten minutes it is a Match
    Loss.
  sources: [general]
  related: [policy.penalties]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.
  unsure: General knowledge, not checked against a source.

policy.deck-errors:
  title: Deck errors and drawing extra cards
  topic: penalties
  statement: The usual penalty for a Deck error, or for drawing extra cards, is a Warning if it can be repaired
    and a Game Loss if it cannot.
  sources: [general]
  related: [policy.penalties, policy.rewind]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.
  unsure: General knowledge, not checked against a source.

policy.conduct:
  title: Unsporting Conduct and cheating
  topic: penalties
  statement: The penalty for Unsporting Conduct depends on its grade. Cheating always means Disqualification.
  sources: [penalties]
  related: [policy.penalties, policy.who-penalizes]
  warning: This follows older editions of the Penalty Guidelines. Check the current edition before giving
    a penalty.
