seeds:
  - name: envelope_rules
    description: One row per pattern for a document's sender, subject or headers.
    config: &rules
      # dbt-duckdb's fast loader would read a moved workspace's seeds from its old folder.
      fast: false
      column_types: {rule_name: nvarchar(40), pattern: nvarchar(400)}

  - name: email_rules
    description: One row per pattern for a line of an email.
    config: *rules

  - name: transcript_rules
    description: One row per pattern for a line or a speaker of a transcript.
    config: *rules

  - name: sentence_rules
    description: One row per pattern for a sentence or a word.
    config: *rules

  - name: html_entities
    description: >
      One row per named character of HTML 4, and per number that mail programs take from Windows-1252.
    config:
      fast: false
      column_types: {entity: nvarchar(40), code: int}

  - name: windows_time_zones
    description: >
      One row per IANA time zone, with the Windows name that SQL Server knows it by. The mapping
      is the Unicode CLDR's (Unicode License v3).
    config:
      enabled: "{{ (target.type == 'sqlserver') | as_bool }}"
      column_types: {iana_name: nvarchar(100), windows_name: nvarchar(100)}
