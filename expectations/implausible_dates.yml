name: implausible_dates
notes: >-
  Few documents have a date that is missing, in the future, or a system's stand-in for no date.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: implausible_share, max_value: 0.01}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: implausible_share, max_value: 0.25}
meta:
  query: select * from {work}.check_dates order by source
  finding: >-
    {implausible:,} of {documents:,} {source}s have a date that is missing, in the future, or a
    stand-in such as 1970-01-01.
  advice: >-
    Check which column holds the date and load them again, or leave them out with the settings
    start_date and end_date.
