# The shipped cards that `judge card` tries against each effect. The engine works out which of them can answer it.
- {card: Ash Blossom & Joyous Spring, short: Ash Blossom}
- {card: Ghost Belle & Haunted Mansion, short: Ghost Belle}
- {card: Effect Veiler, short: Effect Veiler}
- {card: Infinite Impermanence, short: Impermanence}
- {card: PSY-Framegear Gamma, short: Gamma}
- {card: Skull Meister, short: Skull Meister}
- {card: Solemn Judgment, short: Solemn Judgment}
- {card: Solemn Warning, short: Solemn Warning}
- {card: Solemn Strike, short: Solemn Strike}
