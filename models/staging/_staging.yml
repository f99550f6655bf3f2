models:
  - name: stg_emails
    description: One row per email and mailbox, loaded or in the table that `email_table` names.

  - name: stg_transcripts
    description: One row per transcript, loaded or in the table that `transcript_table` names.

  # The seeds belong to the user's project, which chooses their schema. The job reads these views.
  - name: stg_stop_words
    description: One row per stop word of the user's own.

  - name: stg_watch_list
    description: One row per example of a watched theme.

  - name: stg_documents
    description: >
      One row per document of any source. A new kind of source is one more staging model in this
      union, with the columns from `source` to `body`; it is cleaned as a transcript is.
    columns:
      - {name: document_id, description: "A digest of `source`, `source_key` and `cohort`."}
      - {name: version, description: A digest of the whole row.}
      - {name: source, description: "`email` or `transcript`."}
      - {name: source_key, description: "The user's own id, or else a digest of the content."}
      - {name: cohort, description: The mailbox or company.}
      - {name: author, description: "The sender's address, in lower case."}
      - {name: author_name, description: The sender's display name.}
      - {name: title, description: The subject or title.}
      - {name: thread_id, description: "The thread, if the source names one."}
      - {name: written_at, description: When it was sent or held.}
      - {name: is_utc, description: "1 if `written_at` is UTC, 0 if it is local time."}
      - {name: headers, description: "`name: value` lines that mark automatic, bulk or sensitive mail."}
      - {name: body_digest, description: A digest of the body.}
      - {name: body, description: Plain text or HTML.}
