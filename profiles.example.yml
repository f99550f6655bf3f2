# Copy this to profiles.yml and keep the targets that you need. docs/sql-server.md has the rest.
# dbt keeps variables whose names start with DBT_ENV_SECRET_ out of its logs and artifacts.
topicshift:
  target: duckdb
  outputs:
    duckdb:
      type: duckdb
      path: warehouse.duckdb
      schema: topicshift
      threads: 4

    sql_login:
      type: sqlserver
      driver: ODBC Driver 18 for SQL Server
      host: "{{ env_var('TOPICSHIFT_SQL_HOST') }}"
      port: 1433
      database: "{{ env_var('TOPICSHIFT_SQL_DATABASE') }}"
      schema: topicshift
      user: "{{ env_var('TOPICSHIFT_SQL_USER') }}"
      password: "{{ env_var('DBT_ENV_SECRET_SQL_PASSWORD') }}"
      encrypt: true
      trust_cert: false
      threads: 4

    # The Windows account that runs the command, or its Kerberos ticket on Linux.
    windows:
      type: sqlserver
      driver: ODBC Driver 18 for SQL Server
      host: "{{ env_var('TOPICSHIFT_SQL_HOST') }}"
      port: 1433
      database: "{{ env_var('TOPICSHIFT_SQL_DATABASE') }}"
      schema: topicshift
      windows_login: true
      encrypt: true
      trust_cert: false
      threads: 4

    # A Microsoft Entra service principal, as for Azure SQL. The driver fetches the token.
    entra:
      type: sqlserver
      driver: ODBC Driver 18 for SQL Server
      host: "{{ env_var('TOPICSHIFT_SQL_HOST') }}"
      port: 1433
      database: "{{ env_var('TOPICSHIFT_SQL_DATABASE') }}"
      schema: topicshift
      authentication: ActiveDirectoryServicePrincipal
      client_id: "{{ env_var('TOPICSHIFT_SQL_CLIENT_ID') }}"
      client_secret: "{{ env_var('DBT_ENV_SECRET_SQL_CLIENT_SECRET') }}"
      encrypt: true
      trust_cert: false
      threads: 4
