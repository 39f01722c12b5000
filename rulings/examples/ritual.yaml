title: A Ritual Summon Tributes enough Levels
cards:
  - {name: Practice Rite, stats: {kind: spell, types: [Ritual]}, effects: [{kind: activation, do: [{summon: Ritual, using: {is: monster, in: [hand, field], of: you}, levels: at least}]}]}
  - {name: Rite Keeper, stats: {kind: monster, types: [Warrior, Ritual], attribute: LIGHT, level: 6, atk: 2200, def: 2000}, effects: []}
players:
  A:
    hand: [Practice Rite, Rite Keeper, Battle Ox]
    monsters: [Silver Fang]
play:
  - {by: A, activate: Practice Rite, choose: [Rite Keeper, Battle Ox, Silver Fang]}
