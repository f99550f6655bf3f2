sources:
  - name: raw
    description: Documents as `topicshift load` and `topicshift sync` stored them.
    schema: "{{ target.schema }}_raw"
    loader: topicshift
    tables:
      - name: emails
        description: One row per message and mailbox.
        config:
          meta: {indexes: [source_key, digest]}
          loaded_at_field: loaded_at
          freshness: {warn_after: {count: 7, period: day}}
        columns:
          - {name: source_key, data_type: nvarchar(400), description: "The user's own id or the Message-ID, or else a digest of the message."}
          - {name: mailbox, data_type: nvarchar(400), description: "The mailbox that held this copy, if known."}
          - {name: thread_id, data_type: nvarchar(400), description: "The thread, if the source names one."}
          - {name: sender, data_type: nvarchar(400), description: "The sender's address, or name where there is no address."}
          - {name: sender_name, data_type: nvarchar(400), description: "The sender's display name."}
          - {name: subject, data_type: nvarchar(4000), description: The subject line.}
          - {name: sent_at, data_type: datetime, description: When the message was sent.}
          - {name: is_utc, data_type: int, description: "1 if `sent_at` is UTC, 0 if it came with no zone and counts as local time."}
          - {name: headers, data_type: nvarchar(4000), description: "The headers that mark automatic, bulk or sensitive mail, as lower-case `name: value` lines."}
          - {name: body, data_type: text, description: "The body, as plain text or HTML."}
          - {name: origin, data_type: nvarchar(4000), description: "The file and row, or the Graph folder, that it came from."}
          - {name: loaded_at, data_type: datetime, description: "When this version was stored, in UTC."}
          - {name: occurrence, data_type: int, description: "1, or 2 and up where different documents share a `source_key` and a mailbox."}
          - {name: digest, data_type: bigint, description: "A digest of the whole document as it was read."}
          - {name: text_digest, data_type: bigint, description: "A digest of its subject and body, which a correction of anything else keeps."}
          - {name: occasion_digest, data_type: bigint, description: "A digest of its time and sender, which a correction of its body keeps."}

      - name: transcripts
        description: One row per meeting or call.
        config:
          meta: {indexes: [source_key, digest]}
          loaded_at_field: loaded_at
          freshness: {warn_after: {count: 100, period: day}}
        columns:
          - {name: source_key, data_type: nvarchar(400), description: "The user's own id, or else one made from the file's name or the row."}
          - {name: company, data_type: nvarchar(400), description: "The company or team that met, if known."}
          - {name: title, data_type: nvarchar(4000), description: The meeting's title.}
          - {name: held_at, data_type: datetime, description: When it was held.}
          - {name: is_utc, data_type: int, description: "1 if `held_at` is UTC, 0 if it came with no zone and counts as local time."}
          - {name: body, data_type: text, description: "The transcript. Captions are stored as one `Name: text` paragraph per turn."}
          - {name: origin, data_type: nvarchar(4000), description: "The file and row, or the Graph user, that it came from."}
          - {name: loaded_at, data_type: datetime, description: "When this version was stored, in UTC."}
          - {name: occurrence, data_type: int, description: "1, or 2 and up where different documents share a `source_key` and a company."}
          - {name: digest, data_type: bigint, description: "A digest of the whole document as it was read."}
          - {name: text_digest, data_type: bigint, description: "A digest of its body, which a correction of anything else keeps."}
          - {name: occasion_digest, data_type: bigint, description: "A digest of its day and title, which a correction of its body keeps."}

      - name: rejects
        description: One row per file, row or message that could not be loaded when it was last read.
        columns:
          - {name: kind, data_type: nvarchar(40), description: "`emails` or `transcripts`."}
          - {name: origin, data_type: nvarchar(4000), description: "The file, or the Graph mailbox or user."}
          - {name: place, data_type: nvarchar(400), description: "The line, row or message. Empty for a whole file."}
          - {name: reason, data_type: nvarchar(4000), description: What is wrong with it.}
          - {name: content, data_type: text, description: "How it starts. Not kept once anything has been erased."}
          - {name: rejected_at, data_type: datetime, description: In UTC.}

      - name: sync_positions
        description: One row per Graph mail folder or meeting organiser, saying where `sync` goes on from.
        columns:
          - {name: feed, data_type: nvarchar(4000), description: The request that starts the feed.}
          - {name: link, data_type: text, description: "Graph's link to the next page, or to later changes."}
          - {name: saved_at, data_type: datetime, description: In UTC.}
