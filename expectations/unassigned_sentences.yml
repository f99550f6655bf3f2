name: unassigned_sentences
notes: >-
  The topics fit a fair part of the sentences that are long enough to model.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: unassigned_share, max_value: 0.75}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: unassigned_share, max_value: 0.9}
meta:
  query: select * from {work}.check_coverage order by period desc, source
  finding: >-
    {unassigned:,} of {modelled:,} modelled {source} sentences in {period} have no topic.
  advice: >-
    The topics may not fit this text. Find them afresh with `topicshift run --refit`, and check that
    the text is in the language of the models.
