title: Goat format (2005)
order: 4
switches:
  first_player_draws: true
  ignition_priority: after a summon or chain
  one_field_spell: true
  pay_to_zero: false
  stat_changes_in_calculation: all
  one_chain_per_timing: true
  any_negation_in_damage_step: false
  replay_is_declaration: true
  negated_phase_trigger_repeats: true
  after_hand_limit: any response
  zero_atk_destroys: true
  moved_trigger_activates: true
  leaves_field_to_extra: true
  leaves_field_to_deck: always
  trap_monster_takes_spell_zone: true
  negated_summon_counts: true
  earlier_triggers_first: true
  hand_triggers_last: false
  attack_later_after_replay: true
  taken_monster_may_switch: true
  search_may_fail: true
  loop_start_illegal: false
  main_deck: [40, null]
  side_deck_full_or_none: true
  extra_deck_max: null
  summons: [Fusion, Ritual]
  limit_list: null
  match_length: three duels
  match_at_time: event policy
# Switches whose value the sources do not settle. A ruling that rests on one goes to the Head Judge.
unsure: [negated_phase_trigger_repeats, match_length]
