models:
  - name: int_candidates
    description: One row per subject, scope and period whose score is beyond the threshold.

  - name: int_crowding
    description: One row per candidate, saying whether other topics' opposite moves explain it.

  - name: int_pulls
    description: >
      One row per candidate and document in its window that mentions it. A candidate's `pull` adds
      up to 1, and is negative for a document on the side that the subject moved away from.
    config:
      meta: {index_on: [candidate_id]}

  - name: int_author_voices
    description: One row per candidate, with how many equally loud authors its change amounts to.

  - name: int_text_voices
    description: One row per candidate, with how many different texts its change amounts to.

  - name: int_flags
    description: One row per candidate that is not hidden, with its flag or why that is withheld.
    columns:
      - {name: candidate_id, data_tests: [unique]}

  - name: int_marks
    description: One row per flag, saying whether it is new or seasonal from earlier periods alone.
