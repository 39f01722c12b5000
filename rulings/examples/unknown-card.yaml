title: A card whose behaviour is unknown leaves the ruling open
cards:
  - {name: Mystery Charm, stats: {kind: spell, types: [Normal]}}
players:
  A:
    hand: [Mystery Charm]
play:
  - {by: A, activate: Mystery Charm}
