models:
  - name: int_compared_units
    description: >
      One row (`slot`) per scored period and unit in its window. A unit is compared only within its
      group, which is its source and cohort, and is left out if the group lacks either side.
    config:
      meta: {index_on: [group_id]}

  - name: int_groups
    description: One row per scored period and group, with what depends only on its sizes.

  - name: int_tested_scopes
    description: One row per period and scope with at least three comparable units on each side.

  - name: int_votes
    description: >
      One row per slot and subject that it mentions. Each conversation has one vote, split among
      subjects by its sentences.
    config: {materialized: view}

  - name: int_group_scores
    description: >
      One row per group and subject that it mentions: the period's votes in `excess` of what a
      shuffle would give it, with the exact variance and third cumulant over shuffles.
    config:
      meta: {index_on: ["group_id, subject_key"]}

  - name: int_scores
    description: One row per subject, scope and period that shuffles could move, with its `z`.

  - name: int_weighted_votes
    description: One row per slot and subject that it mentions, with its group's weight applied.

  - name: int_draws
    description: One row per shuffle and slot that it deals to the period. A hash stands in for chance.
    config:
      meta: {index_on: [slot]}

  - name: int_shuffled_votes
    description: One row per subject, scope, period and shuffle that deals the period a mention.

  - name: int_thresholds
    description: >
      One row per scored period, with the score that the most extreme cell exceeds in only
      `false_flag_rate` of shuffles.
    columns:
      - {name: period_number, data_tests: [unique]}

  - name: int_log_odds
    description: >
      One row per subject, scope and period whose window mentions it, with the log-odds and z-score
      of Monroe, Colaresi and Quinn (2008). The prior is the window's own share.
