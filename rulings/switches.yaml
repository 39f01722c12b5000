# Words for the switches of rulings/rulesets/. `says` names a switch, and `values` words each value that it takes.
# A value that is a list is looked up as its items joined by ", ".
first_player_draws:
  says: The first player's first draw
  values: {true: they draw, false: they do not draw}
ignition_priority:
  says: Using an Ignition effect before the opponent can respond
  values:
    never: never allowed
    after a summon: allowed after a Summon, if nothing triggered
    after a summon or chain: allowed after a Summon or any chain, if nothing triggered
one_field_spell:
  says: Face-up Field Spells
  values: {true: one between both players, false: one for each player}
pay_to_zero:
  says: Paying LP down to exactly 0
  values: {true: allowed, false: not allowed}
stat_changes_in_calculation:
  says: ATK/DEF changers during damage calculation
  values: {none: not allowed, marked cards: only Honest, all: allowed}
one_chain_per_timing:
  says: Chains in each Damage Step timing before damage calculation
  values: {true: one, false: any number}
any_negation_in_damage_step:
  says: Negating an activation in the Damage Step with a Spell or non-Counter Trap
  values: {true: allowed, false: not allowed}
replay_is_declaration:
  says: Attacking again at a replay
  values: {true: is a new attack declaration, false: is not a new attack declaration}
negated_phase_trigger_repeats:
  says: A mandatory phase trigger whose activation is negated
  values: {true: activates again, false: does not activate again}
after_hand_limit:
  says: What may follow the hand-limit discard
  values: {triggers: triggers, mandatory triggers: only mandatory triggers, any response: any response}
zero_atk_destroys:
  says: 0 ATK against 0 ATK, both in Attack Position
  values: {true: both are destroyed, false: neither is destroyed}
moved_trigger_activates:
  says: A trigger whose card moved before it could activate
  values: {true: still activates, false: is lost}
leaves_field_to_extra:
  says: A "leaves the field" effect on a return to the Extra Deck
  values: {true: activates, false: does not activate}
leaves_field_to_deck:
  says: A "leaves the field" effect on a return to the Main Deck
  values: {never: does not activate, marked cards: depends on the card, always: activates}
trap_monster_takes_spell_zone:
  says: The zones that a Trap Monster takes
  values: {true: a Monster Zone and a Spell & Trap Zone, false: only a Monster Zone}
negated_summon_counts:
  says: A negated Summon, for a card's limits on Summoning
  values: {true: counts, false: does not count}
earlier_triggers_first:
  says: The order within one player's group of triggers
  values: {true: the earliest to trigger goes first, false: the player chooses}
hand_triggers_last:
  says: Optional triggers in the hand
  values: {true: "come after the other triggers, as fast effects do", false: are ordered with the other triggers}
attack_later_after_replay:
  says: A monster that stops at a replay
  values: {true: may attack later, false: has used its attack}
taken_monster_may_switch:
  says: A monster taken in the turn it was Summoned
  values: {true: may change position, false: may not change position}
search_may_fail:
  says: Activating a search with nothing to find
  values: {true: allowed, false: not allowed}
loop_start_illegal:
  says: Choosing to start an endless loop
  values: {true: is an illegal play, false: "is legal, and the judge ends the loop"}
main_deck:
  says: Main Deck size
  values: {"40, 60": 40 to 60 cards, "40, null": 40 cards or more}
side_deck_full_or_none:
  says: Side Deck size
  values: {true: exactly 15 cards or none, false: up to 15 cards}
extra_deck_max:
  says: Extra Deck size
  values: {15: up to 15 cards, null: no limit}
summons:
  says: Summoning methods
  values:
    Fusion, Ritual: Fusion and Ritual
    Fusion, Ritual, Synchro: Fusion, Ritual and Synchro
    Fusion, Ritual, Synchro, Xyz, Pendulum, Link: Fusion, Ritual, Synchro, Xyz, Pendulum and Link
limit_list:
  says: The Forbidden & Limited list of a deck check
  values: {tcg: "the card store's TCG list", ocg: "the card store's OCG list", null: "the format's own, from a .conf file"}
match_length:
  says: The length of a Match
  values: {two wins: until a player has won two Duels, three duels: "three Duels at most, so it can be drawn"}
match_at_time:
  says: A Match that is unfinished when time ends
  values: {both lose: both players lose, event policy: "the event's own procedure decides"}
