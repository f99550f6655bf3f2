# Measurements for the suites in expectations/. They are views, so a check sees the tables as they are.
models:
  - name: check_documents
    description: One row per document, with its period, whether it is modelled and whether its date could be true.
    config: &view {materialized: view}

  - name: check_dates
    description: One row per source, with its dates that cannot be true or lie outside the calendar.
    config: *view

  - name: check_periods
    description: >
      One row per source and period with enough documents to judge, and how many of them cleaning
      emptied or the topic job could not read. Documents dropped on purpose, such as copies,
      are not counted.
    config: *view

  - name: check_text
    description: >
      One row per source and period with enough documents to judge, and the part of a document's
      sentences that holds markup or an address, averaged over a sample.
    config: *view

  - name: check_coverage
    description: >
      One row per source and period, with its volume against the four periods before and its
      unassigned share. A measure is null where there is too little to judge.
    config: *view

  - name: check_topics
    description: One row per topic with its share of the assigned sentences, if there are enough to judge.
    config: *view
