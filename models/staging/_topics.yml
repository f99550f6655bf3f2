sources:
  - name: topic_job
    description: What the Python job, which reads `fct_sentences`, writes back in one transaction.
    schema: "{{ target.schema }}_store"
    loader: topicshift
    tables:
      - name: topics
        description: One row per topic that any model has had. Ids are never reused.
        columns:
          - {name: topic_id, data_type: int, description: Counts from 0.}
          - {name: kind, data_type: nvarchar(40), description: "`topic`, `pleasantry` or `watch`."}
          - {name: status, data_type: nvarchar(40), description: "`active` or `retired`."}
          - {name: label, data_type: nvarchar(400), description: A short phrase that no other active topic has.}
          - {name: words, data_type: nvarchar(4000), description: "Its main words, separated by commas."}
          - {name: theme, data_type: nvarchar(400), description: The name of its theme. Null for a watched theme.}
          - {name: successor_id, data_type: int, description: "For a retired topic, the topic that took it in, if any."}
          - {name: x, data_type: double precision, description: Its place on the map.}
          - {name: y, data_type: double precision, description: Its place on the map.}

      - name: topic_words
        description: One row per active topic and word.
        columns:
          - {name: topic_id, data_type: int, description: The topic.}
          - {name: word_rank, data_type: int, description: Counts from 1.}
          - {name: word, data_type: nvarchar(400), description: In the text's own spelling.}
          - {name: weight, data_type: double precision, description: Its c-TF-IDF weight.}

      - name: assignments
        description: One row per sentence with enough lemmas to model.
        config:
          meta: {indexes: [sentence_id]}
        columns:
          - {name: sentence_id, data_type: bigint, description: The sentence.}
          - {name: topic_id, data_type: int, description: "Its topic, or -1 for none."}
          - {name: similarity, data_type: double precision, description: Cosine similarity to the nearest topic.}
          - {name: wording, data_type: bigint, description: "A hash of its distinct lemmas, the same for sentences that differ only in names and figures."}

      - name: short_sentences
        description: One row per sentence that has too few lemmas to be modelled.
        columns:
          - {name: sentence_id, data_type: bigint, description: The sentence.}

      - name: watch_matches
        description: One row per sentence and watched theme that it matches, whatever its topic.
        columns:
          - {name: sentence_id, data_type: bigint, description: The sentence.}
          - {name: topic_id, data_type: int, description: The watched theme's row in `topics`.}
          - {name: similarity, data_type: double precision, description: Cosine similarity to the theme.}

      - name: map_points
        description: One row per sentence sampled for the map.
        columns:
          - {name: sentence_id, data_type: bigint, description: The sentence.}
          - {name: x, data_type: double precision, description: Its place on the map.}
          - {name: y, data_type: double precision, description: Its place on the map.}

      - name: topic_events
        description: One row per change to a topic between model versions.
        columns:
          - {name: model_version, data_type: int, description: The version that made the change.}
          - {name: event, data_type: nvarchar(40), description: "`born`, `kept`, `split`, `merged` or `retired`."}
          - {name: topic_id, data_type: int, description: The topic.}
          - {name: related_topic_id, data_type: int, description: The topic that it split from or merged into.}

      - name: models
        description: One row per version of the topic model.
        columns:
          - {name: model_version, data_type: int, description: Counts from 1.}
          - {name: created_at, data_type: datetime, description: In UTC.}
          - {name: reason, data_type: nvarchar(40), description: "`fit`, `refit`, `new topics`, `search`, `settings` or `erasure`."}
          - {name: format, data_type: int, description: The format version of `content`.}
          - {name: settings, data_type: text, description: "Its topic settings, as JSON."}
          - {name: topics, data_type: int, description: How many topics it assigns.}
          - {name: sample_size, data_type: int, description: How many sentences it was fitted on.}
          - {name: watched, data_type: nvarchar(64), description: A digest of the watch list.}
          - {name: content, data_type: blob, description: "Words and vectors as safetensors, with no sentences. Null but for the latest three versions."}
