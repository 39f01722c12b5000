text.structure:
  title: The colon and the semicolon
  topic: card-text
  statement: In card text since 2011, the words before a colon say when and how often an effect can be activated.
    The words before a semicolon are done on activation, such as costs and targeting. The rest is done when
    the effect resolves.
  sources: [card-text]
  related: [text.starts-chain, text.marks, text.old, cost.paid]
  points:
    - 'The pattern is CONDITION: COST AND TARGETS; RESOLUTION. It is known as Problem-Solving Card Text (PSCT).'

text.starts-chain:
  title: Telling whether an effect starts a chain
  topic: card-text
  statement: In card text since 2011, a monster effect starts a chain only if it has a colon or a semicolon.
    Activating a Spell or Trap Card always starts a chain or adds a link to one.
  sources: [card-text]
  related: [text.structure, effect.continuous, text.old]
  points:
    - A place in brackets, as in Special Summon "(from your hand)", shows that the Summon is made without
      a chain.

text.marks:
  title: Other marks in card text
  topic: card-text
  statement: Card text uses fixed marks to show what kind of effect it describes. "You can" makes a trigger
    optional, and "(Quick Effect)" gives an effect Spell Speed 2.
  sources: [card-text, general]
  related: [text.structure, trigger.optional, chain.spell-speed]
  table:
    - [Mark, Meaning]
    - ['"During either player''s turn"', the older way to mark a Quick Effect]
    - ['"FLIP:"', a Flip effect]
    - [The first line of an Extra Deck monster, its materials]
    - [Bullets, 'choices, or effects that are gained']
    - [Quotation marks, 'a card name, or part of one (an archetype)']
    - ['"You can only use each effect of ..."', 'a limit on the effects around it, not an effect of its own']
    - [A Normal Monster's text, 'flavour, with no effect on play']
  unsure: Some of these marks are general knowledge, not checked against a source.

text.old:
  title: Text from before 2011
  topic: card-text
  statement: On a card that has not been reprinted since July 2011, punctuation does not show what is a cost,
    a target or an effect. Its rulings have to decide.
  sources: [card-text]
  related: [text.structure, rules.errata, target.chosen]
  points:
    - Mystik Wok and Dark Balter the Terrible are such cards.

text.conjunctions:
  title: The conjunctions compared
  topic: conjunctions
  statement: The word that joins two parts of an effect says whether they happen at the same time, and whether
    one needs the other.
  sources: [card-text]
  example: conjunction-then
  related: [text.then, text.also, text.and-if-you-do, text.and]
  table:
    - [Wording, Timing, A cannot be done, B cannot be done]
    - ['A, then B', 'A first, B after', B is skipped, A still happens]
    - ['A, also B', together, B still happens, A still happens]
    - ['A, and if you do, B', together, B is skipped, A still happens]
    - [A and B, together, nothing happens, nothing happens]
    - ['A, also, after that, B', 'A first, B after', B still happens, A still happens]

text.then:
  title: '"Then"'
  topic: conjunctions
  statement: In "A, then B", B happens after A, and only if A was done. A still happens if B cannot.
  sources: [card-text]
  example: conjunction-then
  related: [text.conjunctions, trigger.missed-timing]

text.also:
  title: '"Also"'
  topic: conjunctions
  statement: In "A, also B", neither part needs the other, and they count as happening together. With "also,
    after that", B counts as happening later.
  sources: [card-text]
  example: conjunction-also
  related: [text.conjunctions]

text.and-if-you-do:
  title: '"And if you do"'
  topic: conjunctions
  statement: In "A, and if you do, B", B happens only if A was done, and they count as happening together.
    A still happens if B cannot.
  sources: [card-text]
  example: conjunction-if-you-do
  related: [text.conjunctions]

text.and:
  title: '"And"'
  topic: conjunctions
  statement: In "A and B", the parts happen together and each needs the other. If either cannot be done, neither
    is.
  sources: [card-text]
  example: conjunction-and
  related: [text.conjunctions]

term.send:
  title: Send, destroy and discard
  topic: card-text
  statement: A card that is destroyed, discarded or Tributed and goes to the Graveyard has been "sent" there.
    A card that is only sent, returned or Tributed has not been destroyed.
  sources: [rulebook]
  example: send-is-not-destroy
  related: [term.tribute, effect.indestructible]
  points:
    - Returning a banished card to the Graveyard is not sending it.

term.tribute:
  title: What Tributing means
  topic: card-text
  statement: To Tribute a monster is to give up one that you control, face-up or face-down, normally to the
    Graveyard. It is not destroyed.
  sources: [rulebook]
  example: tribute-face-down
  related: [term.send, summon.tribute]

term.reveal:
  title: Reveal, excavate and search
  topic: card-text
  statement: Revealing a card shows it to both players without activating it. Excavated cards are revealed
    from the top of the Deck and still count as being in it. A Deck is shuffled after it has been searched.
  sources: [rulebook]
  related: [info.hidden, activation.possible]

text.effect-kinds:
  title: Kinds of monster effect
  topic: card-text
  statement: A monster's effect is an Ignition, Trigger, Flip, Quick or continuous effect. Its kind decides
    when it can be used.
  sources: [general]
  related: [chain.spell-speed, text.starts-chain, effect.continuous]
  table:
    - [Kind, Used, Spell Speed]
    - [Ignition, 'by choice, in its player''s own Main Phase', '1']
    - [Trigger, after the event that it names, '1']
    - [Flip, after the monster is turned face-up, '1']
    - [Quick, 'in either player''s turn, also as a response', '2']
    - [Continuous, 'all the time, with no activation', none]
  unsure: General knowledge, not checked against a source.

term.banish:
  title: What banishing means
  topic: card-text
  statement: A banished card is set apart from the field and the Graveyard, face-up unless the effect says
    otherwise. Older cards call this "remove from play".
  sources: [general]
  related: [term.send, info.public]
  unsure: General knowledge, not checked against a source.
