models:
  - name: fct_published_history
    description: >
      One row per cell of `fct_changes` and publication in which its figures were new or had changed,
      beside today's figures. What stood at a publication is each cell's last row up to it.
    config:
      contract: {enforced: true}
      meta: {publish: marts}
    data_tests:
      - unique:
          name: fct_published_history_has_one_row_per_cell_and_publication
          arguments:
            column_name: "concat(publication, '|', level, '|', subject_id, '|', scope, '|', period, '|', period_start)"
    columns:
      - {name: publication, data_type: int, description: Counts from 1.}
      - {name: published_at, data_type: datetime, description: "When the publishing run began, in UTC."}
      - {name: level, data_type: nvarchar(40), description: "`topic`, `theme` or `watch`."}
      - {name: subject_id, data_type: int, description: The topic or theme.}
      - {name: scope, data_type: nvarchar(40), description: "`all`, `email` or `transcript`."}
      - {name: period, data_type: nvarchar(40), description: The period.}
      - {name: period_start, data_type: date, description: Its first day.}
      - {name: label, data_type: nvarchar(450), description: The label as published.}
      - {name: flag, data_type: nvarchar(40), description: The flag as published.}
      - {name: sentences, data_type: bigint, description: The count as published.}
      - {name: share, data_type: double precision, description: The share as published.}
      - {name: baseline_share, data_type: double precision, description: The baseline as published.}
      - {name: log_odds, data_type: double precision, description: The log-odds as published.}
      - {name: z, data_type: double precision, description: The score as published.}
      - {name: threshold, data_type: double precision, description: The threshold as published.}
      - {name: is_provisional, data_type: int, description: 1 if the period was unfinished.}
      - {name: restated_label, data_type: nvarchar(450), description: "Today's label. Null if the cell is gone, as after a merge."}
      - {name: restated_share, data_type: double precision, description: Today's share.}
      - {name: restated_z, data_type: double precision, description: Today's score.}
      - {name: restated_flag, data_type: nvarchar(40), description: Today's flag.}
