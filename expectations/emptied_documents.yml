name: emptied_documents
notes: >-
  Cleaning leaves some text in most documents. Copies, form letters, bulk mail and excluded mail are
  not counted.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: emptied_share, max_value: 0.5}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: emptied_share, max_value: 0.85}
meta:
  query: select * from {work}.check_periods order by period desc, source
  finding: >-
    Cleaning left no sentence in {emptied:,} of {documents:,} {source}s in {period}.
  advice: >-
    The bodies may be missing from the source, or a cleaning rule may match too much. `topicshift
    explain` shows what happened to a document.
