models:
  - name: dim_periods
    description: One row per period from the first to the last with text, empty ones included.
    config: &aggregate
      contract: {enforced: true}
      meta: {publish: marts}
    data_tests:
      - unique: {arguments: {column_name: period}}
    columns:
      - &period {name: period, data_type: nvarchar(40), description: "Such as `2020Q2`, `2020-04` or `2020`. A fiscal one starts with `FY` and takes the year in which that ends."}
      - &period_start {name: period_start, data_type: date, description: The period's first day.}
      - {name: period_end, data_type: date, description: The period's last day.}
      - &period_number {name: period_number, data_type: int, description: Goes up by one from each period to the next.}
      - &is_provisional {name: is_provisional, data_type: int, description: "1 if the period has not ended, or the data stop unusually early in it."}

  - name: fct_changes
    description: One row per level, subject, scope and period, zeros included.
    config: *aggregate
    data_tests:
      - unique:
          name: fct_changes_has_one_row_per_cell
          arguments: {column_name: "concat(level, '|', subject_id, '|', scope, '|', period)"}
    columns:
      - &level {name: level, data_type: nvarchar(40), description: "`topic`, `theme` or `watch`."}
      - &subject_id {name: subject_id, data_type: int, description: "The `topic_id` in `dim_topics`, or for a theme its `theme_id`."}
      - &scope {name: scope, data_type: nvarchar(40), description: "`all`, or one source: `email` or `transcript`."}
      - *period
      - *period_start
      - &label {name: label, data_type: nvarchar(450), description: The subject's name.}
      - &theme {name: theme, data_type: nvarchar(400), description: The theme that it belongs to.}
      - &sentences {name: sentences, data_type: bigint, description: Sentences on the subject in the period.}
      - &conversations {name: conversations, data_type: bigint, description: Threads and transcripts that hold those sentences.}
      - &authors {name: authors, data_type: bigint, description: Known senders and speakers of those sentences.}
      - &share {name: share, data_type: double precision, description: "Their part of the period's modelled sentences, from 0 to 1."}
      - &baseline_share {name: baseline_share, data_type: double precision, description: The same share over the baseline.}
      - &log_odds {name: log_odds, data_type: double precision, description: "The size of the change: 0.69 is about a doubling. Null if neither side mentions it. Never sum it."}
      - &log_odds_low {name: log_odds_low, data_type: double precision, description: "The low end of its 95% interval, widened for sentences that come in bunches."}
      - &log_odds_high {name: log_odds_high, data_type: double precision, description: The high end of that interval.}
      - &z_monroe {name: z_monroe, data_type: double precision, description: "The score of Monroe and others (2008), which takes sentences as independent. No flag rests on it."}
      - &z {name: z, data_type: double precision, description: "How sure the change is, from conversations compared within their source and cohort. Never sum it."}
      - &threshold {name: threshold, data_type: double precision, description: "What `z` must exceed, up or down. One per period."}
      - &flag {name: flag, data_type: nvarchar(40), description: "`rise`, `fall` or null."}
      - &no_score_reason {name: no_score_reason, data_type: nvarchar(40), description: "Why `z` is null, as a phrase."}
      - &withheld_reason {name: withheld_reason, data_type: nvarchar(40), description: "Why a score beyond the threshold has no flag: `crowded out`, `partly crowded out`, `others fell`, `few authors`, `few texts` or `mixed`."}
      - *is_provisional
      - &is_seasonal {name: is_seasonal, data_type: int, description: 1 for a flag whose change also came a year earlier.}
      - &is_new {name: is_new, data_type: int, description: 1 for a rise of a subject that was hardly ever mentioned before.}
      - &is_crowded_out {name: is_crowded_out, data_type: int, description: 1 if the fall is mostly others' surge and otherwise chance. It then has no flag.}
      - {name: headline_rank, data_type: int, description: "1 for the surest flag of its level, scope and period; seasonal ones come last. Null for a pleasantry."}

  - name: fct_topic_periods
    description: One row per topic and period, zeros included. It is `fct_changes` for topics over all sources.
    config: *aggregate
    columns:
      - {name: topic_id, data_type: int, description: Its row in `dim_topics`.}
      - *period
      - *period_start
      - *label
      - *sentences
      - *conversations
      - *authors
      - *share
      - *baseline_share
      - *log_odds
      - *log_odds_low
      - *log_odds_high
      - *z_monroe
      - *z
      - *threshold
      - *flag
      - *no_score_reason
      - *withheld_reason
      - *is_provisional
      - *is_seasonal
      - *is_new
      - *is_crowded_out

  - name: topic_heatmap
    description: >
      One row per cell to draw: every period of every watched theme, and of the `heatmap_topics`
      topics and themes most worth seeing in each scope. Filter to one level and one scope.
    config: *aggregate
    data_tests:
      - unique:
          name: topic_heatmap_has_one_row_per_cell
          arguments: {column_name: "concat(level, '|', scope, '|', row_rank, '|', period)"}
    columns:
      - *level
      - *scope
      - *subject_id
      - *label
      - *theme
      - {name: row_rank, data_type: int, description: "Sorts the rows: strong and recent flags first, then by size."}
      - *period
      - *period_start
      - *period_number
      - {name: flagged_log_odds, data_type: double precision, description: "The value to colour: `log_odds` where there is a flag, or null."}
      - *flag
      - *sentences
      - *conversations
      - *authors
      - *share
      - *baseline_share
      - *log_odds
      - *z
      - *is_provisional
      - *is_seasonal
      - *is_new

  - name: fct_change_drivers
    description: One row per flagged cell and each of the ten cohorts and ten authors that drove it most.
    config: &text
      contract: {enforced: true}
      meta: {publish: text}
    data_tests:
      - unique:
          name: fct_change_drivers_has_one_row_per_rank
          arguments: {column_name: "concat(level, '|', subject_id, '|', scope, '|', period, driver_type, driver_rank)"}
    columns:
      - *level
      - *subject_id
      - *scope
      - *period
      - {name: driver_type, data_type: nvarchar(40), description: "`cohort` (a company or mailbox) or `author`."}
      - {name: driver, data_type: nvarchar(400), description: Its name.}
      - {name: sentences, data_type: bigint, description: Its sentences on the subject in the period.}
      - {name: expected_sentences, data_type: double precision, description: "Its baseline count, scaled to how much text its cohort has in the period."}
      - {name: contribution, data_type: double precision, description: "Its part of the change, where 1 is all of it. Parts can add up to more when others moved against it."}
      - {name: driver_rank, data_type: int, description: 1 for the largest contribution of its type.}

  - name: fct_change_evidence
    description: >
      One row per flagged cell and each of up to five sentences, from different conversations, that
      show it. A fall's sentences come from its baseline.
    config: *text
    data_tests:
      - unique:
          name: fct_change_evidence_has_one_row_per_rank
          arguments: {column_name: "concat(level, '|', subject_id, '|', scope, '|', period, '|', evidence_rank)"}
    columns:
      - *level
      - *subject_id
      - *scope
      - *period
      - {name: evidence_rank, data_type: int, description: 1 for the best.}
      - {name: sentence_id, data_type: bigint, description: Its row in `fct_sentences`.}
      - {name: text, data_type: nvarchar(2000), description: The sentence.}
      - {name: author, data_type: nvarchar(400), description: "Its sender or speaker, if known."}
      - {name: cohort, data_type: nvarchar(400), description: Its company or mailbox.}
      - {name: title, data_type: nvarchar(4000), description: Its document's subject or title.}
      - {name: occurred_at, data_type: datetime, description: In the user's time zone.}

  - name: fct_coverage
    description: >
      One row per source and period, and one more per source, with no period, for documents dated
      outside the calendar.
    config: *aggregate
    data_tests:
      - unique: {arguments: {column_name: "concat(source, '|', period)"}}
    columns:
      - {name: source, data_type: nvarchar(40), description: "`email` or `transcript`."}
      - *period
      - *period_start
      - {name: is_in_calendar, data_type: int, description: "0 for junk dates and dates outside the date window, which are not scored."}
      - {name: documents, data_type: bigint, description: "Documents loaded, kept or not."}
      - {name: kept_documents, data_type: bigint, description: Those that cleaning kept.}
      - {name: conversations, data_type: bigint, description: Threads and transcripts among those.}
      - {name: sentences, data_type: bigint, description: Their sentences.}
      - {name: modelled_sentences, data_type: bigint, description: Those long enough to model.}
      - {name: assigned_sentences, data_type: bigint, description: Those that have a topic.}
      - {name: first_at, data_type: datetime, description: The earliest document's date.}
      - {name: last_at, data_type: datetime, description: The latest document's date.}
