name: lost_documents
notes: >-
  Each source still has the documents that it had when the results were last published.
expectations:
  - type: expect_column_values_to_be_between
    severity: warning
    kwargs: {column: lost_share, max_value: 0.1}
  - type: expect_column_values_to_be_between
    severity: critical
    kwargs: {column: lost_share, max_value: 0.5}
meta:
  needs_published: true
  query: |
    with published as (
        select source, sum(documents) as documents from {marts}.fct_coverage group by source
    ),
    today as (
        select source, count(*) as documents from {work}.fct_documents group by source
    )
    select
        published.source,
        published.documents as published_documents,
        coalesce(today.documents, 0) as documents,
        1 - 1e0 * coalesce(today.documents, 0) / published.documents as lost_share
    from published
    left join today on published.source = today.source
    where published.documents >= 20
  finding: >-
    There are {documents:,} {source}s, and there were {published_documents:,} at the last
    publication.
  advice: >-
    A source table may have been emptied or be partly loaded. Fill it and run again.
