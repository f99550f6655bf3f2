# The throwaway server of compose.yml, whose certificate is its own.
topicshift:
  target: container
  outputs:
    container:
      type: sqlserver
      driver: ODBC Driver 18 for SQL Server
      host: 127.0.0.1
      database: topicshift
      schema: topicshift
      user: topicshift
      password: "{{ env_var('DBT_ENV_SECRET_SQL_PASSWORD') }}"
      trust_cert: true
      threads: 4
