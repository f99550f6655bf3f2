# A throwaway SQL Server for the integration suite. docs/sql-server.md has the commands.
name: topicshift-tests

x-image: &image mcr.microsoft.com/mssql/server:${SQL_SERVER_VERSION:-2019}-latest

services:
  server:
    image: *image
    environment:
      ACCEPT_EULA: "Y"
      MSSQL_PID: Developer
      MSSQL_SA_PASSWORD: &password ${DBT_ENV_SECRET_SQL_PASSWORD:?Choose a password first.}
      SQLCMDPASSWORD: *password
    ports: ["127.0.0.1:1433:1433"]
    healthcheck:
      test: [CMD, /opt/mssql-tools18/bin/sqlcmd, -C, -U, sa, -Q, select 1]
      interval: 5s
      retries: 30

  setup:
    image: *image
    depends_on:
      server: {condition: service_healthy}
    environment:
      SQLCMDPASSWORD: *password
      PASSWORD: *password
      COLLATION: ${SQL_SERVER_COLLATION:-SQL_Latin1_General_CP1_CI_AS}
    volumes: ["./setup.sql:/setup.sql:ro"]
    entrypoint: [/opt/mssql-tools18/bin/sqlcmd, -C, -b, -S, server, -U, sa, -i, /setup.sql]
