models:
  - name: int_calendar
    description: >
      One row per period from the first to the last with text, empty ones included. Future dates
      and strays more than a year from the rest do not extend it.

  - name: int_windows
    description: One row per period and member of its window, which is itself and its baseline.

  - name: int_dated_documents
    description: >
      One row per modelled document inside the calendar, with its unit of evidence: the part of its
      conversation that falls in its period.
    config:
      meta: {index_on: [document_id, unit_id]}
    columns:
      - {name: document_id, data_tests: [unique]}
