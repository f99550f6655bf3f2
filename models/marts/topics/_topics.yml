models:
  - name: dim_topics
    description: One row per active topic or watched theme, with the decisions seed applied.
    config: &aggregate
      contract: {enforced: true}
      meta: {publish: marts}
    columns:
      - {name: topic_id, data_type: int, description: Lasts across refits and is never reused., data_tests: [unique, not_null]}
      - {name: label, data_type: nvarchar(450), description: A short phrase. The id is added where two would be the same.}
      - {name: words, data_type: nvarchar(4000), description: "Its main words, separated by commas."}
      - {name: theme_id, data_type: int, description: "Its theme, which is a `subject_id` in `fct_changes`."}
      - {name: theme, data_type: nvarchar(400), description: The theme's name. Null for a watched theme.}
      - {name: kind, data_type: nvarchar(40), description: "`topic`, `pleasantry` or `watch`."}
      - {name: is_hidden, data_type: int, description: 1 if a decision hides it.}
      - {name: sentences, data_type: bigint, description: "Its sentences, with those of topics merged into it."}
      - &x {name: x, data_type: double precision, description: Its place across the map.}
      - &y {name: "y", data_type: double precision, description: Its place up the map.}

  - name: dim_topic_words
    description: One row per topic and word that describes it.
    config: *aggregate
    data_tests:
      - unique: {arguments: {column_name: "concat(topic_id, '|', word_rank)"}}
    columns:
      - {name: topic_id, data_type: int, description: The topic.}
      - {name: word_rank, data_type: int, description: 1 for the most telling word.}
      - {name: word, data_type: nvarchar(400), description: In the text's own spelling.}
      - {name: weight, data_type: double precision, description: Its c-TF-IDF weight.}

  - name: fct_sentence_topics
    description: One row per sentence that is long enough to model.
    config:
      contract: {enforced: true}
      meta: {publish: text, index_on: [sentence_id, "topic_id, period"]}
    columns:
      - {name: sentence_id, data_type: bigint, description: Its row in `fct_sentences`., data_tests: [unique]}
      - &topic {name: topic_id, data_type: int, description: "Its topic after merges, or -1 for none."}
      - &similarity {name: similarity, data_type: double precision, description: Cosine similarity to what it matched.}
      - &period {name: period, data_type: nvarchar(40), description: Its period. Null for a junk date.}
      - &source {name: source, data_type: nvarchar(40), description: "`email` or `transcript`."}

  - name: fct_watch_sentences
    description: One row per sentence and watched theme that it matches, whatever its topic.
    config: &text
      contract: {enforced: true}
      meta: {publish: text}
    data_tests:
      - unique: {arguments: {column_name: "concat(sentence_id, '|', topic_id)"}}
    columns:
      - {name: sentence_id, data_type: bigint, description: Its row in `fct_sentences`.}
      - {name: topic_id, data_type: int, description: The watched theme's row in `dim_topics`.}
      - *similarity
      - *period
      - *source

  - name: fct_map_points
    description: One row per sentence sampled for the map.
    config: *text
    columns:
      - {name: sentence_id, data_type: bigint, description: Its row in `fct_sentences`., data_tests: [unique]}
      - *topic
      - *x
      - *y
