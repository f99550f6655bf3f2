from dataclasses import replace
from functools import cache

import pytest
from flags_models import ScoreModels

from topicshift.dbt_runner import Dbt


@pytest.fixture(scope="session")
def compiled(new_workspace):
    """The score models under some settings, compiled once."""
    parsed = Dbt(new_workspace())

    @cache
    def compile_with(**settings):
        dbt = Dbt(replace(parsed.workspace, overrides=settings))
        dbt.manifest = parsed.manifest
        return ScoreModels(dbt)

    return compile_with


@pytest.fixture(scope="session")
def score(compiled):
    """Builds tables from a corpus and returns them; by default, `fct_changes`."""

    def build(corpus, *tables, **settings):
        tables = tables or ("fct_changes",)
        models = compiled(**settings)
        for name, table in corpus.tables().items():
            models.put(name, table)
        models.build(*tables)
        built = [models.get(name) for name in tables]
        return built[0] if len(built) == 1 else built

    return build
