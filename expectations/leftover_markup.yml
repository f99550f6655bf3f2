name: leftover_markup
notes: >-
  Few sentences hold tags, entities, style rules or undecoded mail.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: markup_share, max_value: 0.05}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: markup_share, max_value: 0.3}
meta:
  query: select * from {work}.check_text order by period desc, source
  finding: >-
    In the average {source} of {period}, {markup_share:.0%} of the sentences still hold markup.
  advice: >-
    The bodies may be escaped twice or not decoded. Export them as plain text or HTML, and load them
    again.
