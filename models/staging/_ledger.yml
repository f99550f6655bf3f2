sources:
  - name: ledger
    description: What topicshift has done in this warehouse.
    schema: "{{ target.schema }}_store"
    loader: topicshift
    tables:
      - name: format
        description: One row, with the version of the stored tables and models.
        columns:
          - {name: version, data_type: int, description: The format version.}

      - name: runs
        description: One row per `topicshift run`.
        columns:
          - {name: run_id, data_type: int, description: Counts from 1.}
          - {name: started_at, data_type: datetime, description: In UTC.}
          - {name: finished_at, data_type: datetime, description: In UTC. Null while running and after a kill.}
          - {name: outcome, data_type: nvarchar(40), description: "`running`, `published`, `unchanged`, `sentences`, `failed checks`, `error` or `interrupted`."}
          - {name: settings, data_type: text, description: "Every setting, as JSON."}
          - {name: versions, data_type: text, description: "The versions of topicshift and its main libraries, as JSON."}
          - {name: counts, data_type: text, description: "Documents, sentences, topics and flags after the run, as JSON."}

      - name: stages
        description: One row per finished stage.
        columns:
          - {name: stage, data_type: nvarchar(40), description: The stage's name.}
          - {name: fingerprint, data_type: nvarchar(64), description: A digest of everything that the stage read.}

      - name: erasures
        description: One row per person or document whose text must stay out.
        columns:
          - {name: kind, data_type: nvarchar(40), description: "`person` or `document`."}
          - {name: identifier, data_type: nvarchar(400), description: "A lower-case address or name, or a document's `source_key`."}
          - {name: erased_at, data_type: datetime, description: In UTC.}

      - name: erased_passages
        description: One row per erased sentence, so that quotations and reloads of it are known.
        columns:
          - {name: opening, data_type: bigint, description: A checksum of its first words.}
          - {name: words, data_type: int, description: How many words it has.}
          - {name: digest, data_type: nvarchar(64), description: A digest of its words.}

      - name: published
        description: One row per cell and publication in which its figures were new or had changed.
        columns:
          - {name: publication, data_type: int, description: Counts from 1.}
          - {name: published_at, data_type: datetime, description: "When the publishing run began, in UTC."}
          - {name: level, data_type: nvarchar(40), description: "`topic`, `theme` or `watch`."}
          - {name: subject_id, data_type: int, description: The topic or theme.}
          - {name: scope, data_type: nvarchar(40), description: "`all`, `email` or `transcript`."}
          - {name: period, data_type: nvarchar(40), description: The period.}
          - {name: period_start, data_type: date, description: Its first day.}
          - {name: label, data_type: nvarchar(450), description: The label as published.}
          - {name: sentences, data_type: bigint, description: The count as published.}
          - {name: share, data_type: double precision, description: The share as published.}
          - {name: baseline_share, data_type: double precision, description: The baseline as published.}
          - {name: log_odds, data_type: double precision, description: The log-odds as published.}
          - {name: z, data_type: double precision, description: The score as published.}
          - {name: threshold, data_type: double precision, description: The threshold as published.}
          - {name: flag, data_type: nvarchar(40), description: The flag as published.}
          - {name: is_provisional, data_type: int, description: 1 if the period was unfinished.}
