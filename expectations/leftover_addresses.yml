name: leftover_addresses
notes: >-
  Few sentences hold an email address or a link.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: address_share, max_value: 0.1}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: address_share, max_value: 0.5}
meta:
  query: select * from {work}.check_text order by period desc, source
  finding: >-
    In the average {source} of {period}, {address_share:.0%} of the sentences hold an address or a
    link.
  advice: >-
    Headers, signatures or lists of recipients may be getting through cleaning. Check which column
    holds the body, or add a cleaning rule.
