match.result:
  title: Winning a Match
  topic: match
  statement: A Match is played over as many as three Duels, and two wins take it. Under the classic rulebook
    one win with two draws also takes it, and a level score after three Duels is a drawn Match.
  sources: [classic]
  related: [match.first-player, policy.time]
  switches: [match_length, match_at_time]
  points:
    - A level score is three draws, or a win, a loss and a draw.
  warning: Current TCG tournament policy has no drawn Matches. If time runs out before either player has two
    wins, both lose.

match.first-player:
  title: Who goes first
  topic: match
  statement: Whoever wins the coin toss decides who starts the first Duel. For each later Duel the player
    who just lost decides, and after a drawn Duel there is a new toss.
  sources: [classic]
  related: [match.result, turn.draw]

duel.setup:
  title: Starting a Duel
  topic: duel-setup
  statement: Each player starts with 8000 LP and an opening hand of five cards. Before drawing, each shuffles
    their Deck and offers it to the opponent to shuffle or cut.
  sources: [classic]
  related: [match.first-player, turn.draw]
  points:
    - The players begin by shaking hands.

win.lp:
  title: Losing at 0 LP
  topic: winning
  statement: A player loses the Duel when their LP reach 0. If both players reach 0 at the same moment, the
    Duel is a draw.
  sources: [classic]
  example: zero-lp
  related: [win.draw-out, win.card-effect, cost.lp]

win.draw-out:
  title: Being unable to draw
  topic: winning
  statement: A player loses when they have to draw a card and their Deck has none. Having an empty Deck is
    not a loss until that happens.
  sources: [classic]
  example: empty-deck
  related: [win.lp, turn.draw]

win.card-effect:
  title: Winning with Exodia
  topic: winning
  statement: A player with all five Exodia pieces in their hand wins the Duel. This is checked once each chain
    link has finished resolving, never partway through one.
  sources: [classic, community]
  example: exodia
  related: [win.lp, chain.resolution]

deck.size:
  title: Deck sizes
  topic: deck-building
  statement: A Main Deck needs at least 40 cards. The Extra Deck is kept face-down in its own zone and is
    not part of that count. The upper limits depend on the rule set.
  sources: [classic, rulebook, old-formats]
  related: [deck.copies, deck.side]
  switches: [main_deck, extra_deck_max]
  points:
    - The classic rulebook calls the Extra Deck the Fusion Deck.

deck.copies:
  title: Three copies of a card
  topic: deck-building
  statement: A player may have no more than three cards of one name, counting their Main, Extra and Side Decks
    together.
  sources: [classic, rulebook]
  related: [deck.limits, deck.size]

deck.limits:
  title: Forbidden and Limited cards
  topic: deck-building
  statement: A Forbidden card may not be played at all. A player may have one copy of a Limited card and two
    of a Semi-Limited card, counting their Main, Extra and Side Decks together.
  sources: [classic, rulebook]
  related: [deck.copies]
  switches: [limit_list]
  points:
    - '`judge deck check` checks a deck list against the Forbidden & Limited list.'

deck.side:
  title: The Side Deck
  topic: side-deck
  statement: A Side Deck holds at most 15 cards, and some rule sets require exactly 15 or none. It is counted
    before the Match and again after siding, and may stay face-down for the count.
  sources: [classic, rulebook, old-formats]
  related: [deck.siding, deck.copies]
  switches: [side_deck_full_or_none]

deck.siding:
  title: Siding between Duels
  topic: side-deck
  statement: Between Duels a player may exchange cards with their Side Deck, one out for each one in, so that
    every Deck keeps its size.
  sources: [classic, policy-2.5]
  related: [deck.side, policy.time]
  points:
    - TCG policy allows three minutes for siding.

info.public:
  title: Public knowledge
  topic: public-knowledge
  statement: Both LP totals, the cards in the Graveyards, the cards banished face-up, and how many cards are
    in each hand, Deck and Extra Deck are public. A player who is asked about them must tell the truth.
  sources: [classic, policy]
  related: [info.graveyard, info.hidden]
  points:
    - At a tournament, the size of the Side Deck and the plays made this turn are public as well.

info.graveyard:
  title: Looking through a Graveyard
  topic: public-knowledge
  statement: After asking permission, a player may pick up and read the opponent's Graveyard. Its order must
    stay as it was.
  sources: [classic]
  related: [info.public]

info.hidden:
  title: Hidden cards
  topic: public-knowledge
  statement: Hidden cards, such as those in a hand or Deck or Set on the field, are shown to the opponent
    only when a card effect calls for it.
  sources: [policy]
  related: [info.public, term.reveal]
