summon.normal:
  title: One Normal Summon or Set a turn
  topic: normal-summon
  statement: Once a turn, in their own Main Phase, a player may either Normal Summon a monster in face-up
    Attack Position or Set one in face-down Defense Position. A monster that is Set has not been Summoned.
  sources: [classic]
  example: second-normal-summon
  related: [summon.tribute, summon.flip, summon.special]

summon.tribute:
  title: Tributes for a Summon
  topic: normal-summon
  statement: To Normal Summon or Set a Level 5 or 6 monster, a player Tributes one monster they control; for
    Level 7 or higher, two. This uses the turn's Normal Summon or Set.
  sources: [classic]
  example: tribute-summon
  related: [summon.normal, term.tribute]
  points:
    - Level 4 and lower need no Tribute.
    - A face-down monster can be Tributed.

summon.flip:
  title: Flip Summons
  topic: flip-summon
  statement: In their Main Phase a player may Flip Summon any number of their face-down monsters into face-up
    Attack Position. Each Flip Summon is that monster's position change for the turn, so it cannot be made
    in the turn the monster was Set.
  sources: [classic]
  example: flip-summon
  related: [trigger.flip, position.change]
  points:
    - It does not use the turn's Normal Summon.
    - A monster that an attack or an effect turns face-up was not Flip Summoned.

summon.special:
  title: Special Summons
  topic: special-summon
  statement: A player may Special Summon any number of times in a turn, each time as the card or Summoning
    method allows. Unless a card says otherwise, the monster arrives face-up in Attack or Defense Position.
  sources: [classic, rulebook]
  example: special-summon
  related: [summon.proper, summon.normal]
  switches: [summons]

summon.proper:
  title: Being properly Summoned first
  topic: special-summon
  statement: Ritual Monsters, Fusion, Synchro, Xyz and Link Monsters, and other Special Summon Monsters must
    first be Summoned by their own proper method. Until then, other cards cannot revive them.
  sources: [rulebook]
  example: not-properly-summoned
  related: [summon.special, summon.negated]
  points:
    - One that was discarded, was sent straight from the Extra Deck, or had that Summon negated was not properly
      Summoned.

summon.fusion:
  title: Fusion Summons
  topic: extra-deck
  statement: A Fusion Summon is made by a card effect as it resolves, using the materials that the Fusion
    Monster lists. The materials go to the Graveyard unless the card says otherwise.
  sources: [rulebook]
  example: fusion
  related: [summon.proper, summon.negation-window, zone.extra-monster]
  switches: [summons]

summon.ritual:
  title: Ritual Summons
  topic: extra-deck
  statement: A Ritual Summon is made by a card effect as it resolves, with the Tributes that the card asks
    for. A Ritual Monster belongs in the Main Deck, not the Extra Deck.
  sources: [rulebook]
  example: ritual
  related: [summon.proper, summon.negation-window]
  switches: [summons]

summon.synchro:
  title: Synchro Summons
  topic: extra-deck
  statement: A Synchro Summon takes a face-up Tuner and one or more face-up non-Tuners whose Levels total
    exactly the Synchro Monster's Level. The materials go to the Graveyard, and the Summon starts no chain.
  sources: [rulebook]
  example: synchro
  related: [summon.proper, summon.negation-window, zone.extra-monster]
  switches: [summons]

summon.xyz:
  title: Xyz Summons
  topic: extra-deck
  statement: An Xyz Summon takes face-up monsters of the same Level, as listed on the Xyz Monster, and stacks
    them under it. It starts no chain. An Xyz Monster has a Rank and no Level.
  sources: [rulebook]
  example: xyz
  related: [xyz.materials, summon.proper, token.rules]
  switches: [summons]

summon.link:
  title: Link Summons
  topic: extra-deck
  statement: A Link Summon sends face-up monsters that fit the materials line to the Graveyard, and their
    count must equal the Link Rating. A Link Monster used as material counts either as one or as its own Link
    Rating. The Summon starts no chain.
  sources: [rulebook]
  example: link
  related: [zone.extra-monster, position.link, link.linked]
  switches: [summons]

link.linked:
  title: Linked and co-linked
  topic: extra-deck
  statement: A Link Monster is linked to each monster that one of its arrows points to. Two Link Monsters
    that point to each other are co-linked.
  sources: [rulebook]
  example: co-linked
  related: [summon.link, zone.extra-monster]

summon.pendulum:
  title: Pendulum Summons
  topic: extra-deck
  statement: Once a turn in their Main Phase, a player with two Pendulum Scales in place may Summon any number
    of monsters together from the hand or face-up from the Extra Deck. Each Level must be above one Scale
    and below the other. This starts no chain.
  sources: [rulebook]
  related: [pendulum.cards, zone.extra-monster]
  switches: [summons]

pendulum.cards:
  title: Pendulum cards on the field
  topic: extra-deck
  statement: A Pendulum Monster can be activated as a Spell in the leftmost or rightmost Spell & Trap Zone.
    If it would go from the field to the Graveyard, whether as a monster or as a Spell, it goes face-up to
    the Extra Deck.
  sources: [rulebook]
  example: pendulum-destroyed
  related: [summon.pendulum, zone.limits]

summon.negation-window:
  title: Which Summons can be negated
  topic: summon-negation
  statement: A Summon can be negated only if it starts no chain, and only just before it succeeds. A Summon
    made by a resolving effect cannot be negated as a Summon; the effect itself has to be negated.
  sources: [community, fast-effect-timing]
  example: summon-by-effect
  related: [summon.negated, negate.activation]
  points:
    - Normal, Flip, Synchro, Xyz, Link and Pendulum Summons start no chain. Fusion and Ritual Summons, and
      revival by a card such as Monster Reborn, are made by an effect.

summon.negated:
  title: After a Summon is negated
  topic: summon-negation
  statement: A monster whose Normal or Special Summon is negated never reached the field, and that Summon
    does not make it properly Summoned. Any Tributes or materials are not given back, and a negated Normal
    Summon is still used up.
  sources: [community, old-formats]
  example: negated-summon
  related: [summon.negation-window, summon.proper]
  switches: [negated_summon_counts]
  points:
    - After a negated Flip Summon the monster did come from the field, and it remains properly Summoned if
      it was before.
  unsure: The point on Flip Summons is confirmed for the OCG only. Elsewhere, ask the Head Judge.

position.change:
  title: Changing battle position
  topic: battle-position
  statement: In their own Main Phase, a player may change each of their monsters' positions once a turn without
    an effect. They may not do so in the turn the monster was Summoned or Set, or after it has attacked that
    turn.
  sources: [classic, rulebook, project-ignis]
  example: change-position
  related: [summon.flip, position.link]
  switches: [taken_monster_may_switch]
  points:
    - A card effect can change a position whatever these limits say.

position.face-down:
  title: Being turned face-down
  topic: battle-position
  statement: A monster turned face-down loses what was applied to it, such as ATK changes, negation and a
    used "once per turn", and its Equip Cards are destroyed. It still counts as having been Summoned, attacked
    or changed position that turn.
  sources: [community]
  example: face-down
  related: [counter.rules, equip.rules, xyz.materials, once.per-copy]
  points:
    - Its tie to a card such as Call of the Haunted or Fiendish Chain is cut.
    - The game remembers whether it was Normal or Special Summoned.

position.link:
  title: Link Monsters have no Defense Position
  topic: extra-deck
  statement: A Link Monster has no DEF and no Level. It can never be in Defense Position, face-up or face-down.
  sources: [rulebook]
  example: link-position
  related: [summon.link, position.change]
