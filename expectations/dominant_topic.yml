name: dominant_topic
notes: >-
  No topic swallows the corpus. A small corpus with fewer than five topics is not judged.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: topic_share, max_value: 0.6}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: topic_share, max_value: 0.85}
meta:
  query: select * from {work}.check_topics
  finding: >-
    Topic {topic_id} holds {sentences:,} of the {assigned:,} sentences that have a topic.
  advice: >-
    Look for a merge too many in seeds/custom/topic_decisions.csv, or find the topics afresh with
    `topicshift run --refit`.
