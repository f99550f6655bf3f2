# dbt-duckdb's fast loader takes columns by position, and reads a copied workspace's old folder.
seeds:
  - name: stop_words
    description: One row per word to leave out of topics, beside spaCy's stop words.
    config:
      schema: work
      fast: false
      post_hook: "{{ topicshift.finish_table() }}"
      column_types: {word: nvarchar(400)}

  - name: watch_list
    description: One row per phrase or example sentence of a theme that gets its own tested row.
    config:
      schema: work
      fast: false
      post_hook: "{{ topicshift.finish_table() }}"
      column_types: {theme: nvarchar(400), example: nvarchar(4000)}

  - name: topic_decisions
    description: >
      One row per decision about a topic. `action` is `rename` (`value` is the label), `merge`
      (the id of the topic that takes it in), `hide`, or `regroup` (the theme's name).
    config:
      schema: work
      fast: false
      post_hook: "{{ topicshift.finish_table() }}"
      # The id is text, so that a mistyped one meets a test that explains it.
      column_types: {topic_id: nvarchar(400), action: nvarchar(40), value: nvarchar(400)}
