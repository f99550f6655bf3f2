name: topicshift
version: 0.1.0
profile: topicshift
require-dbt-version: [">=1.12.0", "<2.0.0"]

test-paths: [tests/data]
clean-targets: [target]

flags:
  send_anonymous_usage_stats: false

on-run-start:
  - "{{ topicshift.create_stored_tables() }}"

models:
  topicshift:
    +schema: work
    +materialized: table
    +as_columnstore: false
    +post-hook: "{{ topicshift.finish_table() }}"
    staging:
      +materialized: view

seeds:
  topicshift:
    +schema: work
    +post-hook: "{{ topicshift.finish_table() }}"

# Defaults of the settings that SQL reads. docs/settings.md describes every setting.
vars:
  topicshift:
    start_date: null
    end_date: null
    time_zone: UTC
    email_table: null
    transcript_table: null
    keep_privileged: false

    period: quarter
    fiscal_year_start_month: 1
    baseline: previous
    baseline_periods: 4
    prior_weight: 500
    false_flag_rate: 0.05
    shuffles: 199
    min_voices: 4
    heatmap_topics: 20
