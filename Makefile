PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt --editable
APT := $(if $(filter 0,$(shell id -u)),,sudo) apt-get -qq
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo test lint

demo: .venv/core
	$(BIN)/topicshift demo demo

test: lint .venv/programs
	$(BIN)/dbt build --quiet
	$(BIN)/topicshift models
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint models tests/data --processes 2

.venv/core: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	touch $@

.venv/dev: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) ".[dev]"
	touch $@ .venv/core

# The tests drive a browser, and compiling for SQL Server needs the ODBC library.
.venv/programs: .venv/dev
	command -v chromium || command -v google-chrome || { $(APT) update && $(APT) install -y chromium; }
	$(BIN)/python -c "import pyodbc" 2>/dev/null || { $(APT) update && $(APT) install -y unixodbc; }
	touch $@
