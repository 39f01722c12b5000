negate.activation:
  title: Negating an activation
  topic: negation
  statement: When an activation is negated, its link does nothing and counts as never having been activated.
    Its cost stays paid.
  sources: [community]
  example: cost-not-refunded
  related: [negate.effect, negate.directly, cost.paid, once.activate]
  points:
    - A Spell or Trap Card whose activation is negated is not treated as leaving the field. It is different
      for a card that was lying face-up on the field beforehand.
    - It does not use up "you can only activate 1 per turn", but does use up "you can only use ... once per
      turn".

negate.effect:
  title: Negating an effect
  topic: negation
  statement: When only an effect is negated, its link resolves and does nothing. The card or effect still
    counts as having been activated, and its cost stays paid.
  sources: [community]
  example: negated-effect
  related: [negate.activation, negate.monster, once.activate]

negate.directly:
  title: A negation must directly follow its link
  topic: negation
  statement: A card that responds to an activation in order to negate it must be the very next link in the
    chain. Any link in between shields the earlier one.
  sources: [community]
  example: chain-block
  related: [negate.activation, trigger.order]
  points:
    - Arranging a chain to use this is called chain blocking.

negate.monster:
  title: Monsters whose effects are negated
  topic: negation
  statement: A monster on the field whose effects are negated can still activate them and pay their costs,
    but they resolve without effect. Whether it escapes by leaving the field or turning face-down before the
    effect resolves depends on the card that negates it.
  sources: [community]
  example: skill-drain
  related: [negate.effect, position.face-down, stats.own-boost]
  table:
    - [Negated by, Left the field, Turned face-down]
    - ['Skill Drain, Fiendish Chain', the effect works, the effect works]
    - ['Effect Veiler, Infinite Impermanence, Forbidden Chalice', still negated, the effect works]

negate.destroy-is-not:
  title: Destroying is not negating
  topic: destroy-is-not-negate
  statement: Destroying or removing a card does not negate it. Its link still resolves, unless it is a card
    that has to stay on the field to work.
  sources: [community]
  example: destroy-is-not-negate
  related: [negate.must-stay, negate.activation]
  points:
    - Mystical Space Typhoon chained to a Normal Spell or Normal Trap does not stop it.

negate.must-stay:
  title: Cards that must stay on the field
  topic: destroy-is-not-negate
  statement: A Continuous Spell or Trap, Field Spell or Equip Spell must still be face-up on the field when
    its link resolves. If it is not, the link does nothing.
  sources: [community]
  example: must-stay
  related: [negate.destroy-is-not, equip.rules]
