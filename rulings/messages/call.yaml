# The wording of `judge call`.
welcome: >-
  Type each play, such as "Heavy Storm", "summon Jinzo" or "attack Sangan". Tab completes a name.
  Players alternate; start with "A:" or "B:" to say otherwise.
keys: "Enter alone: rule.  undo: take back.  help: more.  Ctrl-C: stop and keep."
help: |-
  A play:     Heavy Storm    B: Book of Moon -> Jinzo    Raigeki Break cost Sangan
              summon Jinzo    special Cyber Dragon    attack 1900 -> Sangan (set)
              activate Trap Hole (starts a new chain)    battle phase    next turn
  The board:  B controls: Jinzo, Sangan (set)    A hand: none    A graveyard: Sangan
  This turn:  A used: Ash    A in force: Maxx C    A summons: 5    A normal summon: used
  The game:   lp A 4000    turn B    phase battle    rules goat
  Commands:   undo    help    done (or Enter alone)    quit (keeps the call)
play-prompt: "Play {number}> "
answer-prompt: "> "
so-far: "So far:"
nothing-yet: "Type the first play, or quit."
no-plays: 'no play was given. Write one on each line, as "A: Heavy Storm".'
illegal-next: "Press Enter for the ruling, or type another play in its place."
replaced: "That takes the place of the illegal play."
undone: "Taken back."
nothing-to-undo: "There is nothing to take back."
noted: "Noted."
unfinished: "An unfinished call is kept: {plays}"
resume: "Go on with it? [Y/n] "
kept: "The call is kept. Run `judge call` to go on with it."
not-kept: "The call could not be kept in {path}. This is what was typed:"
save-prompt: "Save it? Type a file name, or Enter for no: "
name-prompt: "File name: "
bad-choice: "Give a number from 1 to {most}."
bad-lp: 'write the player and the Life Points, as in "lp A 4000".'

# Questions, and what Enter alone does at each.
which-card: 'Which card is "{typed}"?'
new-card: "A card that judge lacks: say what it does"
target: "What does {card} target?"
cost: "What pays the cost of {card}?"
tribute: "What is Tributed for {card}?"
materials: "What are the materials for {card}?"
choose: "What is picked for {card}?"
option: "Which option of {card}?"
effect: "Which effect of {card}?"
declare: "What is declared for {card}?"
result: "What did chance give for {card}?"
attacked: 'What does {card} attack? Name a monster, or type "direct".'
attacker: "Which monster attacks? Give its name, or its ATK."
lp: "What were {player}'s LP before this?"
normal-summon: "Had {player} already Normal Summoned or Set this turn? (y/n)"
used: 'Had {player} already used one of these effects this turn? Say which, or "n".'
hand: "Did {player} have any other card in hand? (y/n)"
yes-or-no: "Answer y or n, or press Enter if it is not known."
several: "Separate several with +."
enter-unknown: "Enter: not known."
enter-default: "Enter: {default}."
enter-retype: "Enter: type the play again."
enter-undecided: "Enter: leave it undecided."

# Stating a card.
card-kind: >-
  What kind of card is {card}? For example "Normal Trap", "Quick-Play Spell" or "Level 4 DARK Warrior 1800/1000".
card-text: >-
  What does {card} do? Type its text as a card would word it, its effects in the effect language, or "none".
bad-kind: '"{word}" does not describe a card.{advice}'
no-kind: 'say whether it is a Spell or a Trap, or give a monster''s ATK and DEF, as in "Level 4 Warrior 1800/1000".'

# For `judge chain`, where a choice is missing.
add-key: 'To go on, add it to that play: "{play}".'
add-play: 'To go on, add a play after play {number}: "{play}".'
afterwards: 'That takes it as chained. If it came after the chain resolved, it is legal: write "{play}".'
by-an-effect: >-
  "special" is for a monster that Summons itself. If an effect Summoned it, give that card as the play, and start any
  response to the Summon with "activate".
add-card: "To go on, state what the card does: `judge call` asks for it."
