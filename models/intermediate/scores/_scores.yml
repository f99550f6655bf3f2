models:
  - name: int_numbers
    description: One row per whole number from 0 to 9,999.
    columns:
      - {name: n, data_tests: [unique]}

  - name: int_topic_job
    description: >
      One row per modelled sentence, as the Python job assigned it. dbt cannot draw an edge into a
      source, so this view stands for the job in the lineage: it depends on all that the job reads.
    config: {materialized: view}
