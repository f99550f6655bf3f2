name: stray_dates
notes: >-
  Few documents are dated so far from all the others that they are left out of the results.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: stray_share, max_value: 0.01}
meta:
  query: select * from {work}.check_dates order by source
  finding: >-
    {stray:,} of {documents:,} {source}s are dated far from the rest, and count in no period.
  advice: >-
    The table fct_coverage gives their dates, in its rows without a period.
