name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  duckdb:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11", cache: pip, cache-dependency-path: constraints.txt}
      - run: make test

  sql-server:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - {version: "2019", collation: SQL_Latin1_General_CP1_CI_AS}
          - {version: "2022", collation: Latin1_General_100_CS_AS_SC_UTF8}
    env:
      SQL_SERVER_VERSION: ${{ matrix.version }}
      SQL_SERVER_COLLATION: ${{ matrix.collation }}
      # The server listens on loopback, and lives as long as this job.
      DBT_ENV_SECRET_SQL_PASSWORD: Throwaway-${{ github.run_id }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with: {python-version: "3.11", cache: pip, cache-dependency-path: constraints.txt}
      - name: Install Microsoft's ODBC driver
        run: |
          curl --fail --silent --show-error --remote-name \
            https://packages.microsoft.com/config/ubuntu/24.04/packages-microsoft-prod.deb
          sudo dpkg --force-confnew --install packages-microsoft-prod.deb
          sudo apt-get update
          sudo ACCEPT_EULA=Y apt-get install --yes msodbcsql18
      - run: docker compose --file tests/integration/compose.yml run --rm setup
      - run: make .venv/dev
      - run: .venv/bin/pytest tests/integration
