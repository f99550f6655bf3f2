models:
  - name: int_modelled_sentences
    description: One row per sentence that the topic job assigned, with merges applied.
    config:
      meta: {index_on: [document_id, sentence_id]}

  - name: int_mentions
    description: One row per modelled sentence and subject that it counts for.
    config: {materialized: view}

  - name: int_modelled_documents
    description: One row per document with a modelled sentence.
    config:
      meta: {index_on: [document_id]}

  - name: int_document_subjects
    description: One row per document and subject that it mentions.
    config:
      meta: {index_on: ["document_id, subject_key"]}

  - name: int_units
    description: One row per unit of evidence, which is a conversation within a period.
    config:
      meta: {index_on: [unit_id]}

  - name: int_unit_subjects
    description: One row per unit and subject that it mentions.
    config:
      meta: {index_on: [unit_id]}

  - name: int_scopes
    description: One row per source and scope that it counts for, which is its own and `all`.

  - name: int_shares
    description: >
      One row per subject, scope and period, zeros included, with plain counts and shares for the
      period and its baseline.

  - name: int_author_counts
    description: One row per subject, scope and period in which a known author mentions it.
