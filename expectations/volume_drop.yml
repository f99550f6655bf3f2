name: volume_drop
notes: >-
  No finished period has far fewer documents from a source than each of the four periods before it.
  The scores allow for a quiet period, so this only warns.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: missing_share, max_value: 0.75}
meta:
  query: select * from {work}.check_coverage order by period desc, source
  finding: >-
    {period} has {documents:,} kept {source}s, against at least {fewest_documents:,} in the periods
    just before.
  advice: >-
    If the source did not fall quiet, part of it has not been loaded.
