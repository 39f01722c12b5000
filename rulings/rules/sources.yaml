# The names by which the rules in this folder cite their sources.
classic: The classic rulebook
rulebook: Konami's TCG Official Rulebook, version 10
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
