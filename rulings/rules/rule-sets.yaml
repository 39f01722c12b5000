rules.sets:
  title: The five rule sets
  topic: rule-sets
  statement: 'A Duel is judged under one rule set: today''s TCG or OCG, Edison (2010), Goat (2005), or the
    classic rulebook. The classic set follows that rulebook where it speaks, and today''s TCG where it does
    not.'
  sources: [classic, old-formats, project-ignis, community]
  related: [rules.errata, rules.sources, timing.ignition-priority]
  switches: all
  points:
    - A rule set covers the switches listed here, and nothing else about its format.
    - Edison and Goat use card text as it was in their day. The others use current text.
  unsure: Goat's rules on triggers in the hand, leaving the field, attacking after a replay, position changes
    and searches are known only from Project Ignis, as are Edison's and Goat's on Summon limits.

rules.errata:
  title: Errata and older card text
  topic: rule-sets
  statement: A card is played by its latest official text, whatever is printed on that copy. The Edison and
    Goat rule sets instead use the text and rulings of their day.
  sources: [old-formats, project-ignis]
  example: errata
  related: [rules.sets, text.old]
  table:
    - [Card, Rule set, In its day]
    - ['Sangan, Witch of the Black Forest', 'edison, goat', 'No once-per-turn limit, and the searched card
        can be used straight away.']
    - [Ring of Destruction, 'edison, goat', 'Usable in either turn on any face-up monster, with no limit.
        Both players take its current ATK together, which can draw the Duel.']
    - [Brain Control, 'edison, goat', Can take any face-up monster that the opponent controls.]
    - [Imperial Order, 'edison, goat', 'Its controller pays only in their own Standby Phase, and may choose
        not to.']
    - [Snatch Steal, 'edison, goat', The taker keeps a monster that is turned face-down.]
    - [Goyo Guardian, edison, Any Tuner can be its material.]
    - ['Ryko, Lightsworn Hunter', edison, 'Targets the card it is to destroy, and sends the three cards after
        that.']
    - [Necrovalley, edison, 'Stops banishing as it does today, but negates only effects that target a card
        in a Graveyard.']
    - [Soul Exchange, edison, The player need not Tribute the target.]
    - [Axe of Despair, goat, Cannot miss the timing.]
    - [Scapegoat, goat, Can be chained to its own player's effect that Summons.]
    - ['Apprentice Magician, Black Luster Soldier', goat, Their battle triggers activate while the destroyed
        monster is still on the field.]
  unsure: The rows for Goat alone are known only from Project Ignis.

rules.sources:
  title: Where these rules come from
  topic: rule-sets
  statement: These rules are an unofficial summary of the classic rulebook, Konami's published rules and community
    rule books. Where Konami's texts are silent, they mostly follow OCG rulings.
  sources: [product]
  related: [rules.sets, policy.head-judge]
  points:
    - The classic rulebook is an Italian forum's summary of the early official rulebook, with the "further
      rules" chapter of a Slovak guide.
    - 'Known in full: Konami''s Fast Effect Timing and TCG Official Rulebook, version 10. The 2021 rules update
      overrides the Rulebook on Extra Monster Zones and "leaves the field".'
    - The community rule books are "OCG-Rule-documentation" by lucays and "yugioh_comprehensive_rulebook"
      by laaners.
    - 'Known in excerpts or summaries: Problem-Solving Card Text, the 2021 update, an older Tournament Policy,
      the old Penalty Guidelines, Yugipedia, and the Edison and Goat sites.'
    - 'Not checked: Konami''s page on the Damage Step, the text of Policy 2.5, and the current Penalty Guidelines.'
    - The Rulebook's chapters are Getting Started (pages 2-5), Game Cards (6-31), How to Play (32-40), Battles
      and Chains (41-48), Other Rules (49-51) and the Glossary (52-55).
