# The expected values were worked out apart from the SQL, in the ways that the descriptions say.
unit_tests:
  - name: moments_are_those_of_every_possible_shuffle
    description: >
      One of four conversations is in the period. In group 1 the weighted votes are 2, 1, 1 and 0,
      so a shuffle draws 1 on average, with variance 1/2 and no skew. In group 2 one burst is all
      there is: it is weighted down to 1, and drawn one time in four.
    model: int_group_scores
    given:
      - input: ref('int_votes')
        rows:
          - {group_id: 1, subject_key: 3, is_current: 1, vote: 0.5}
          - {group_id: 1, subject_key: 3, is_current: 0, vote: 0.25}
          - {group_id: 1, subject_key: 3, is_current: 0, vote: 0.25}
          - {group_id: 2, subject_key: 3, is_current: 0, vote: 0.5}
      - input: ref('int_groups')
        format: csv
        rows: |
          group_id,units,current_units,current_part,three_sentences,variance_factor,skew_factor,noise_factor
          1,4,1,0.25,0.25,0.25,0.25,1
          2,4,1,0.25,0.25,0.25,0.25,2
    expect:
      format: csv
      rows: |
        group_id,weight,expected,excess,variance,uneven_variance,third_cumulant
        1,4,1,1,0.5,0.5,0
        2,2,0.25,-0.25,0.1875,0.375,0.09375

  - name: z_adds_up_groups_and_allows_for_skew
    description: >
      Subject 3 is 6 / sqrt(4). Subject 6 is 6 / sqrt(4 + 6 * (10 / 4) / 3). Subject 9 has the uneven
      variance, -8 / sqrt(16). Subject 12 meets the floor, -4 / sqrt(1.5 * 2 / 3).
    model: int_scores
    given:
      - input: ref('int_group_scores')
        format: csv
        rows: |
          period_number,source,subject_key,excess,variance,uneven_variance,third_cumulant
          1,email,3,7,3,1,0
          1,transcript,3,-1,1,1,0
          1,email,6,6,4,4,10
          1,email,9,-8,4,16,0
          1,email,12,-4,1.5,1.5,9
      - input: ref('int_scopes')
        rows: [{source: email, scope: all}, {source: transcript, scope: all}]
      - input: ref('int_tested_scopes')
        rows: [{period_number: 1, scope: all}]
    expect:
      rows:
        - {subject_key: 3, z: 3}
        - {subject_key: 6, z: 2}
        - {subject_key: 9, z: -2}
        - {subject_key: 12, z: -4}

  - name: log_odds_are_monroes
    description: >
      30 of 200 sentences against 40 of 800, so the prior is 500 * 0.07 = 35 and the log-odds are
      ln(65 / 635) - ln(75 / 1225), with variance 1/65 + 1/75. A design effect of 4 doubles the margin.
    model: int_log_odds
    overrides:
      vars: {prior_weight: 500}
    given:
      - input: ref('int_shares')
        format: csv
        rows: |
          subject_key,sentences,total,baseline_sentences,baseline_total,pooled_share,design_effect
          3,30,200,40,800,0.07,4
          6,0,200,0,800,0,
    expect:
      rows:
        - {subject_key: 3, log_odds: 0.5139702804, z_monroe: 3.0329224058, margin: 0.6642977399}
