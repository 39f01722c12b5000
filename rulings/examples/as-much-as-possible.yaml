title: Icarus Attack destroys the target that is left
players:
  A:
    spells: [Icarus Attack]
    monsters: [D.D. Crow]
  B:
    monsters: [Battle Ox, Feral Imp]
    spells: [Compulsory Evacuation Device]
play:
  - {by: A, activate: Icarus Attack, cost: [D.D. Crow], target: [Battle Ox, Feral Imp]}
  - {by: B, chain: Compulsory Evacuation Device, target: Battle Ox}
