chain.build:
  title: Building a chain
  topic: chains
  statement: After each activation the other player has the first chance to respond. If they pass, the player
    who activated may add another link. The chain is complete when both pass, one after the other.
  sources: [classic]
  example: second-chain
  related: [chain.reverse-order, chain.spell-speed, chain.not-a-link]
  magic: first-response

chain.not-a-link:
  title: Summons and attacks are not chain links
  topic: chains
  statement: Declaring an attack, or Summoning without an effect, is not a chain link. A card activated in
    answer to it starts a new chain as Chain Link 1.
  sources: [classic]
  example: answer-a-summon
  related: [chain.build, timing.fast-effects, battle.response]

chain.spell-speed:
  title: Spell Speed
  topic: spell-speed
  statement: A response must have Spell Speed 2 or higher, and no lower than the link it answers. So Spell
    Speed 1 can never respond, and only a Counter Trap can answer a Counter Trap.
  sources: [classic]
  example: spell-speed
  related: [chain.build, spell.quick-play, trigger.order]
  magic: speed
  table:
    - [Spell Speed, Cards and effects, May respond to]
    - ['1', 'Normal, Continuous, Equip, Field and Ritual Spells; Ignition, Trigger and Flip effects', nothing]
    - ['2', Quick-Play Spells; Normal and Continuous Traps; Quick Effects, Spell Speed 1 or 2]
    - ['3', Counter Traps, 'Spell Speed 1, 2 or 3']
  points:
    - Spell Speed 1 triggers that wait together do share a chain, but they are not responding to each other.
  warning: The classic rulebook asks only for an "equal or higher" Spell Speed. That does not let one Spell
    Speed 1 card answer another.

chain.reverse-order:
  title: A chain resolves backwards
  topic: chains
  statement: A chain resolves one link at a time, starting with the last one activated and ending with Chain
    Link 1.
  sources: [classic]
  example: first-chain
  related: [chain.build, chain.no-interruption, chain.cards-stay]
  magic: resolution-order

chain.no-interruption:
  title: Nothing joins a resolving chain
  topic: chains
  statement: Once a chain starts to resolve, nothing can be activated until all of its links are done.
  sources: [fast-effect-timing]
  example: trigger-waits
  related: [chain.reverse-order, trigger.wait]
  magic: between-resolutions

chain.cards-stay:
  title: Spells and Traps stay until the chain ends
  topic: chains
  statement: A Spell or Trap that does not remain on the field after use goes to the Graveyard only when the
    whole chain has resolved. Until then it can be destroyed, but cannot be returned to the hand or Deck.
  sources: [community]
  example: cards-stay
  related: [chain.reverse-order, negate.destroy-is-not]

chain.resolution:
  title: An effect does as much as it can
  topic: chains
  statement: An effect is applied to the game as it stands when its link resolves, and does as much as it
    then can. Its wording decides whether one part still happens when another cannot.
  sources: [card-text, community]
  example: as-much-as-possible
  related: [text.conjunctions, target.lost, activation.possible]
  magic: lost-targets

chain.first-example:
  title: Worked example with Heavy Storm
  topic: chains
  statement: Heavy Storm is answered by Threatening Roar, and that by Seven Tools of the Bandit for 1000 LP.
    Seven Tools resolves first, negating and destroying Threatening Roar. Heavy Storm resolves last and destroys
    the other Spells and Traps.
  sources: [classic]
  example: first-chain
  related: [chain.reverse-order, negate.activation, cost.paid]

chain.second-example:
  title: Worked example with Magic Cylinder
  topic: chains
  statement: Magic Cylinder answers an attack, the attacker chains Mystik Wok and then Anti-Fusion Device,
    and Seven Tools of the Bandit answers last. Anti-Fusion Device is negated, and Mystik Wok gives its LP.
    Magic Cylinder does nothing, because the attacking monster was Tributed.
  sources: [classic]
  example: second-chain
  related: [chain.build, cost.paid, target.lost]
  points:
    - The attacker may add two links in a row because the defender passed between them.
  warning: The classic rulebook skips two details. Mystik Wok's Tribute is a cost, so the monster is gone
    from the moment of activation. Anti-Fusion Device can be activated only with a face-up Fusion Monster
    to target.

activation.condition:
  title: Activation conditions
  topic: activation-and-costs
  statement: A card or effect can be activated only when the condition in its text is met. The condition is
    checked on activation, and need not still hold when the effect resolves.
  sources: [card-text]
  example: wrong-moment
  related: [activation.possible, text.structure, cost.paid]

activation.possible:
  title: An effect must be able to do something
  topic: activation-and-costs
  statement: As a rule, an effect can be activated only if every part of it that is not optional could be
    carried out at that moment. A mandatory effect activates regardless.
  sources: [community, project-ignis]
  example: nothing-to-find
  related: [activation.condition, cost.payable, target.chosen]
  switches: [search_may_fail]
  points:
    - Under today's rules, a search cannot be activated without a card to find.

activation.location:
  title: Where an effect works from
  topic: activation-and-costs
  statement: An effect can be used only from the place that its text gives. A monster effect that names no
    other place needs the monster to be face-up on the field.
  sources: [general]
  example: wrong-place
  related: [activation.condition, trigger.moved]
  points:
    - A "hand trap" is a card whose own text lets it be used from the hand, usually in the opponent's turn.
  unsure: General knowledge, not checked against a source.

cost.paid:
  title: Costs are paid on activation
  topic: activation-and-costs
  statement: A cost is paid as the card or effect is activated, before anyone can respond. It is not given
    back, even if the activation or effect is negated.
  sources: [card-text, community]
  example: cost-not-refunded
  related: [cost.payable, cost.not-effect, text.structure]

cost.not-effect:
  title: A cost is not an effect
  topic: activation-and-costs
  statement: Paying a cost is neither a chain link nor a card effect. A card discarded as a cost, for example,
    was not discarded "by a card effect".
  sources: [card-text, community]
  example: cost-not-refunded
  related: [cost.paid, trigger.missed-timing]

cost.payable:
  title: A cost must be payable as written
  topic: activation-and-costs
  statement: A card or effect cannot be activated unless its whole cost can be paid exactly as written.
  sources: [community]
  example: cost-under-macro
  related: [cost.paid, cost.lp, effect.replacement]
  points:
    - While cards are banished instead of reaching the Graveyard, as under Macro Cosmos, a "send to the GY"
      cost cannot be paid. A "discard" or "Tribute" cost still can.

cost.lp:
  title: Paying LP
  topic: activation-and-costs
  statement: A player cannot pay more LP than they have. Whether they may pay their very last LP, and so lose,
    depends on the rule set.
  sources: [community, old-formats]
  example: too-few-lp
  related: [cost.payable, win.lp]
  switches: [pay_to_zero]

cost.maintenance:
  title: Maintenance costs
  topic: activation-and-costs
  statement: A payment that a card demands in order to stay on the field starts no chain and cannot be negated.
  sources: [community]
  example: maintenance
  related: [turn.phase-effects, cost.paid]

target.chosen:
  title: Targets are chosen on activation
  topic: targets
  statement: An effect's targets are chosen when it is activated, and each must be a legal target at that
    moment. They cannot be swapped later.
  sources: [card-text]
  example: target-gone
  related: [target.lost, choice.resolution]
  points:
    - Text written since 2011 targets only where it uses the word "target". Older text may target without
      it.
    - An Equip Spell always targets.

target.lost:
  title: When a target is gone or has changed
  topic: targets
  statement: An effect does nothing to a target that has left its place, and no new target is chosen. If the
    text says "that target", the card must also still meet the requirement when the effect resolves; if it
    says "it", it need not.
  sources: [card-text, community]
  example: target-gone
  related: [card.new-object, target.chosen, chain.resolution]
  magic: lost-targets
  points:
    - With several targets, "both" needs every one of them. "Them" and "those targets" apply to whichever
      remain.
    - Parts of the effect that do not depend on the target may still happen.

choice.resolution:
  title: Choices that do not target
  topic: targets
  statement: When an effect picks cards without targeting, the choice is made as it resolves, from the cards
    available then. Protection from targeting does not stop it.
  sources: [card-text]
  example: no-target
  related: [target.chosen, effect.unaffected]

once.per-copy:
  title: '"Once per turn"'
  topic: once-per-turn
  statement: A plain "once per turn" limits only that copy of the card, while it stays face-up on the field.
    Another copy can use the effect, and so can the same card after leaving the field or being turned face-down.
  sources: [community, card-text]
  example: once-per-copy
  related: [once.per-name, once.activate, card.new-object]
  points:
    - Players call this a soft once per turn.

once.per-name:
  title: '"You can only use ... once per turn"'
  topic: once-per-turn
  statement: '"You can only use this effect once per turn" with a card''s name limits the player, across every
    copy of that card. The use counts even if it is negated.'
  sources: [community, card-text]
  example: once-per-name
  related: [once.per-copy, once.activate]
  points:
    - Players call this a hard once per turn.
    - '"1 of these effects per turn" allows one use among all the listed effects. "Each effect" allows one
      use of each.'

once.activate:
  title: '"You can only activate 1 per turn"'
  topic: once-per-turn
  statement: '"You can only activate 1 per turn" limits the player, across every copy of that card. An activation
    that was negated does not count, but one whose effect alone was negated does.'
  sources: [community, card-text]
  example: once-activate
  related: [once.per-name, negate.activation]
