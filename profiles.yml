# The embedded warehouse. profiles.example.yml shows SQL Server.
topicshift:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: warehouse.duckdb
      schema: topicshift
      threads: 4
