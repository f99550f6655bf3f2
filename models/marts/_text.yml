models:
  - name: fct_documents
    description: One row per email or transcript, kept or dropped, with the reason.
    config:
      tags: [topicshift_text]
      contract: {enforced: true}
      meta: {publish: text, index_on: [document_id]}
    columns:
      - name: document_id
        data_type: bigint
        description: The document. Each mailbox's copy of a message has its own.
        data_tests: [unique]
      - {name: version, data_type: bigint, description: Changes whenever the document's sentences may have.}
      - &source {name: source, data_type: nvarchar(40), description: "`email` or `transcript`."}
      - &source_key {name: source_key, data_type: nvarchar(400), description: "The user's own id for the document."}
      - &cohort {name: cohort, data_type: nvarchar(400), description: "The mailbox or company, or `(none)`."}
      - {name: author, data_type: nvarchar(400), description: "The sender. Null for transcripts, and for erased, excluded and privileged mail."}
      - {name: title, data_type: nvarchar(4000), description: "The subject or title. Null for erased, excluded and privileged documents."}
      - &occurred_at {name: occurred_at, data_type: datetime, description: "When it was sent or held, in the setting `time_zone`."}
      - &conversation_id {name: conversation_id, data_type: bigint, description: The transcript or email thread.}
      - {name: is_kept, data_type: int, description: 1 if any of its sentences is kept.}
      - name: reason
        data_type: nvarchar(40)
        description: "`kept`, or why it was dropped."
        data_tests:
          - accepted_values:
              arguments:
                values:
                  - kept
                  - erased
                  - excluded
                  - privileged
                  - no date
                  - outside the date window
                  - automatic reply
                  - bounce
                  - calendar notice
                  - bulk mail
                  - copy
                  - form letter
                  - repeated text
                  - only quoted text
                  - no text
      - {name: sentences, data_type: int, description: "Its rows in `fct_sentences`."}

  - name: fct_sentences
    description: One row per kept sentence.
    config:
      tags: [topicshift_text]
      materialized: incremental
      incremental_strategy: append
      on_schema_change: append_new_columns
      pre_hook: "{{ topicshift.delete_outdated(ref('fct_documents')) }}"
      contract: {enforced: true}
      meta: {publish: text, equal_if: [sentence_id, version], index_on: [sentence_id, document_id]}
    columns:
      - name: sentence_id
        data_type: bigint
        description: A digest of the document, the sentence's place in it and its text.
        data_tests: [unique]
      - {name: document_id, data_type: bigint, description: "Its row in `fct_documents`."}
      - {name: version, data_type: bigint, description: The version of that row.}
      - *conversation_id
      - *source
      - *source_key
      - *cohort
      - {name: author, data_type: nvarchar(400), description: "The sender or speaker, if known."}
      - *occurred_at
      - {name: sentence_number, data_type: int, description: Its place in the document. Dropped sentences leave gaps.}
      - {name: text, data_type: nvarchar(2000), description: The sentence.}
