nicknames:
  Mystical Space Typhoon: [MST]
  Ash Blossom & Joyous Spring: [Ash]
lookalikes: [Black Luster Soldier]
families: []
second_passcodes: {46986414: Dark Magician, 36996508: Dark Magician, 24094653: Polymerization, 27847700: Polymerization}
passcode_neighbours: []
