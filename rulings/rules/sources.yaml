# The names by which the rules in this folder cite their sources.
classic: The classic rulebook
rulebook-start: TCG Official Rulebook 10, "Getting Started" (pages 2-5)
rulebook-cards: TCG Official Rulebook 10, "Game Cards" (pages 6-31)
rulebook-play: TCG Official Rulebook 10, "How to Play" (pages 32-40)
rulebook-battles: TCG Official Rulebook 10, "Battles and Chains" (pages 41-48)
rulebook-other: TCG Official Rulebook 10, "Other Rules" (pages 49-51)
rulebook-glossary: TCG Official Rulebook 10, Glossary (pages 52-55)
fast-effect-timing: Konami's Fast Effect Timing
card-text: Konami's Problem-Solving Card Text
update-2021: Konami's 2021 rules update
policy: Konami's Tournament Policy (an older edition)
policy-2.5: Konami's notice of Tournament Policy 2.5, and summaries of it
penalties: Konami's Penalty Guidelines (an older edition)
community: Community rule books by lucays and laaners (mostly OCG rulings)
old-formats: edisonformat.com, edisonformat.net and goatformat.com
project-ignis: Project Ignis (EDOPro)
general: General knowledge
product: This program's own practice
