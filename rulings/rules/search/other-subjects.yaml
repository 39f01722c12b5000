# Words that mark a question as being about something other than the rules. They weigh against every match.
- price worth expensive cheap buy sell trade money dollar euro shop store rarity rare foil booster pack ebay
- meta tier strongest recommend favourite favorite good fun cool beginner combo
- anime manga episode movie character voice artist creator invented released
- bathroom toilet restroom lunch dinner food pizza coffee eat parking wifi password hotel weather
- prize register registration ticket fee pairings standings venue
- pokemon hearthstone digimon lorcana chess poker football soccer basketball monopoly uno
- commander planeswalker deathtouch lifelink flying
