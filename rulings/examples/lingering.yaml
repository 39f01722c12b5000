title: Waboku still applies after it has gone to the Graveyard
players:
  A:
    hand: [Heavy Storm]
    monsters: [Battle Ox]
  B:
    monsters: [Feral Imp]
    spells: [Waboku]
play:
  - {by: A, activate: Heavy Storm}
  - {by: B, chain: Waboku}
  - {phase: battle}
  - {by: A, attack: Battle Ox, target: Feral Imp}
