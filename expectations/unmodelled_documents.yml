name: unmodelled_documents
notes: >-
  Some of a period's documents have a sentence with enough known words to model.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: unmodelled_share, max_value: 0.9}
meta:
  query: select * from {work}.check_periods order by period desc, source
  finding: >-
    {unmodelled:,} {source}s in {period} have text, but no sentence with enough words to model.
  advice: >-
    The bodies may be encoded, very short, or in a language that the models do not read.
