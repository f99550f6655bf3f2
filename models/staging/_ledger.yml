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
