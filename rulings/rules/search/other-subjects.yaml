# Words and phrases that mark a question as being about something other than the rules. They weigh against every match.
market: [price, worth, expensive, cheap, budget, buy, sell, trade, money, dollar, euro, shop, store, rarity, rare, foil,
  booster, pack, ebay]
strategy: [meta, tier, strongest, recommend, favourite, favorite, fun, cool, best deck, good deck, best card, good card,
  what deck should, which deck should, best archetype]
franchise: [anime, manga, episode, movie, character, voice, artist, creator, invented, release date, next set, new set,
  worlds, world championship, master duel, duel links]
venue: [bathroom, toilet, restroom, lunch, dinner, food, pizza, coffee, parking, wifi, password, hotel, weather, prize,
  registration, sign up, ticket, fee, pairings, standings, venue, become a judge]
other games: [pokemon, hearthstone, digimon, lorcana, chess, poker, football, soccer, basketball, monopoly, uno,
  commander, planeswalker, deathtouch, lifelink, flying]
