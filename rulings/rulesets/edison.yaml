title: Edison format (2010)
order: 3
switches:
  first_player_draws: true
  ignition_priority: after a summon
  one_field_spell: true
  pay_to_zero: false
  stat_changes_in_calculation: marked cards
  one_chain_per_timing: false
  any_negation_in_damage_step: false
  replay_is_declaration: false
  negated_phase_trigger_repeats: true
  after_hand_limit: mandatory triggers
  zero_atk_destroys: true
  moved_trigger_activates: true
  leaves_field_to_extra: true
  leaves_field_to_deck: marked cards
  trap_monster_takes_spell_zone: true
  negated_summon_counts: true
  earlier_triggers_first: true
  hand_triggers_last: false
  attack_later_after_replay: false
  taken_monster_may_switch: false
  search_may_fail: false
  loop_start_illegal: true
  main_deck: [40, 60]
  side_deck_full_or_none: false
  extra_deck_max: 15
  summons: [Fusion, Ritual, Synchro]
  limit_list: null
  match_length: three duels
  match_at_time: event policy
# Switches whose value the sources do not settle. A ruling that rests on one goes to the Head Judge.
unsure: [match_length]
