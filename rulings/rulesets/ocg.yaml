title: Today's OCG
order: 2
switches:
  first_player_draws: false
  ignition_priority: never
  one_field_spell: false
  pay_to_zero: true
  stat_changes_in_calculation: none
  one_chain_per_timing: false
  any_negation_in_damage_step: true
  replay_is_declaration: false
  negated_phase_trigger_repeats: false
  after_hand_limit: triggers
  zero_atk_destroys: false
  moved_trigger_activates: false
  leaves_field_to_extra: false
  leaves_field_to_deck: never
  trap_monster_takes_spell_zone: false
  negated_summon_counts: false
  earlier_triggers_first: false
  hand_triggers_last: true
  attack_later_after_replay: false
  taken_monster_may_switch: false
  search_may_fail: false
  loop_start_illegal: false
  main_deck: [40, 60]
  side_deck_full_or_none: false
  extra_deck_max: 15
  summons: [Fusion, Ritual, Synchro, Xyz, Pendulum, Link]
  limit_list: ocg
  match_length: three duels
  match_at_time: event policy
# Switches whose value the sources do not settle. A ruling that rests on one goes to the Head Judge.
unsure: [match_length]
