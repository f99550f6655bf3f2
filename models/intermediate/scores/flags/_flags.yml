models:
  - name: int_candidates
    description: One row per subject, scope and period whose score is beyond the threshold.

  - name: int_candidate_groups
    description: One row per candidate and group that mentions it.
    config:
      meta: {index_on: ["candidate_id, group_id"]}

  - name: int_crowding
    description: One row per candidate, with how much of it other topics' opposite moves explain.

  - name: int_pulls
    description: >
      One row per candidate and document in its window that mentions it. A candidate's `pull` adds
      up to 1, and is negative for a document on the side that the subject moved away from.
    config:
      meta: {index_on: [candidate_id]}

  - name: int_author_echoes
    description: >
      One row per candidate with mail from known authors. `echo` is the chance that two parts of the
      change are different conversations of one author: about 1/n when n authors make it equally.

  - name: int_text_echoes
    description: One row per candidate with repeated wordings, with the same measure for one text.

  - name: int_flags
    description: One row per candidate that is not hidden, with its flag or why that is withheld.
    columns:
      - {name: candidate_id, data_tests: [unique]}

  - name: int_marks
    description: One row per flag, saying whether it is new or seasonal from earlier periods alone.
