name: volume_surge
notes: >-
  No period has many times more documents from a source than any of the four periods before it.
  Firms grow and mailboxes are added, so this only warns.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: multiple, max_value: 5}
meta:
  query: select * from {work}.check_coverage order by period desc, source
  finding: >-
    {period} has {documents:,} kept {source}s, against at most {most_documents:,} in the periods
    just before.
  advice: >-
    If no mailboxes or companies were added, old documents may carry the date of their export.
