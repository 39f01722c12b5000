source: Francesco Scialpi, "Danni in Pila - Turni antichi, moderni, contemporanei" (26 May 2015)
term_source: >-
  Francesco Scialpi, "Danni in Pila - Turni antichi, moderni, contemporanei" (26 May 2015). What a change means in play
  is partly general knowledge.
general_source: General knowledge
unsure: General knowledge, not checked against Wizards of the Coast's rules.
map:
  title: Magic beside Yu-Gi-Oh!
  statement: The stack and the chain both resolve last in, first out. The games differ in who responds first, in what may happen between resolutions, and in speeds, triggers, lost targets, combat and phases.
