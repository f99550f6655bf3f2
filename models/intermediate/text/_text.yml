models:
  - name: int_cleaning_rules
    description: One row per rule and pattern, from topicshift's seeds and the workspace's own.
    config:
      meta: {index_on: [rule_name]}

  - name: int_envelopes
    description: One row per document, without its body, with a unique id and in the user's time zone.
    config:
      meta: {index_on: [document_id]}

  - name: int_documents
    description: >
      One row per document. `reason` says why its body is not even read, and is null for the rest.
      `version` changes with the row, the rules and the settings, and the incremental models follow it.
    config:
      meta: {index_on: [document_id, source_key]}

  - name: int_conversations
    description: >
      One row per document that is read, with its conversation: the transcript itself, the email's
      thread, or else the run of emails that share its subject.
    config:
      meta: {index_on: [document_id]}

  - name: int_email_lines
    description: One row per line of an email. `reason` is null, and `text` is kept, on the sender's own lines.
    config: &per_document
      materialized: incremental
      incremental_strategy: append
      on_schema_change: sync_all_columns
      pre_hook: "{{ topicshift.delete_outdated(ref('int_documents')) }}"
      meta: {index_on: [document_id]}

  - name: int_email_own_lines
    description: One row per line that the sender wrote. `reason` marks greetings, signatures and footers.
    config: *per_document

  - name: int_transcript_lines
    description: One row per line of a transcript, with its speaker. `reason` is null on speech that is kept.
    config: *per_document

  - name: int_paragraphs
    description: One row per paragraph or list item, unwrapped, without links and stage directions.
    config: *per_document

  - name: int_sentences
    description: One row per sentence. `reason` marks those that a rule drops.
    config: *per_document

  - name: int_document_months
    description: One row per document that is read. `version` changes with any document of its month.
    config:
      meta: {index_on: [document_id]}

  - name: int_repeated_sentences
    description: >
      One row per sentence that was copied from an earlier document of the same calendar month.
      Later documents change nothing here. Each month starts afresh, so that the first months keep
      no more boilerplate than later ones, which would read as a fall.
    config:
      <<: *per_document
      pre_hook: "{{ topicshift.delete_outdated(ref('int_document_months')) }}"

  - name: int_bulk_mail
    description: >
      One row per email that no header marks as bulk, but that answers nobody and says how to
      unsubscribe, is full of links, or is one more long issue from a sender who has never replied.
    config:
      meta: {index_on: [document_id]}

  - name: int_people
    description: One row per known sender's or speaker's name.
    config:
      tags: [topicshift_text]

  - name: int_document_lines
    description: One row per line of any document, read from its source when `topicshift explain` asks.
    config:
      materialized: view
      tags: [topicshift_text]
