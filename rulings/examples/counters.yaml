title: A monster turned face-down loses its counters
players:
  A:
    hand: [Breaker the Magical Warrior]
  B:
    spells: [Book of Moon]
play:
  - {by: A, summon: Breaker the Magical Warrior}
  - {by: B, activate: Book of Moon, target: Breaker the Magical Warrior, at: open}
