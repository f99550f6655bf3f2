"""Holds each suite's measurements against its limits, and puts the failures into words."""

import logging
from dataclasses import dataclass
from functools import cache
from typing import Any

import great_expectations as gx
import pandas as pd
from great_expectations.data_context.types.base import ProgressBarsConfig

from topicshift.checks.suites import load_suites
from topicshift.errors import TopicshiftError
from topicshift.settings.checks import CheckSettings
from topicshift.warehouse import Warehouse

SHOWN_FINDINGS = 3

# This module turns its own logging up, and announces a temporary folder on every run.
logging.getLogger("great_expectations.data_context.types.base").setLevel(logging.WARNING)


@dataclass(frozen=True)
class Outcome:
    """`status` is `passed`, `warning`, `critical` or, with no rows or no limits, `not judged`."""

    suite: gx.ExpectationSuite
    status: str
    highest: float | None = None
    findings: tuple[str, ...] = ()
    result: Any = None

    @property
    def message(self) -> str:
        more = len(self.findings) - SHOWN_FINDINGS
        rest = [f"({more} more in the details.)"] if more > 0 else []
        return " ".join([*self.findings[:SHOWN_FINDINGS], *rest, self.suite.meta["advice"]])


def validate(warehouse: Warehouse, settings: CheckSettings) -> list[Outcome]:
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("warehouse").add_dataframe_asset("measurements")
    batches = asset.add_batch_definition_whole_dataframe("all")
    rows_of, is_published = cache(warehouse.rows), bool(warehouse.tables("marts"))
    outcomes = []
    for suite in load_suites(settings):
        can_measure = is_published or not suite.meta.get("needs_published")
        outcomes.append(_judge(suite, rows_of(suite.meta["query"]) if can_measure else [], batches))
    return outcomes


def _judge(suite: gx.ExpectationSuite, rows: list[dict[str, Any]], batches: Any) -> Outcome:
    values = [row[expectation.column] for expectation in suite.expectations for row in rows]
    highest = max((value for value in values if value is not None), default=None)
    if highest is None:
        return Outcome(suite, "not judged")
    batch = batches.get_batch({"dataframe": pd.DataFrame(rows)})
    result = batch.validate(suite, result_format="COMPLETE")
    failed = {each.expectation.severity.value: each for each in result.results if not each.success}
    if not failed:
        return Outcome(suite, "passed", highest, result=result)
    severity = "critical" if "critical" in failed else "warning"
    # Great Expectations reports an error of its own as a failure without rows.
    indexes = failed[severity].result.get("unexpected_index_list")
    if not indexes:
        raise TopicshiftError(f"The check {suite.name} could not be evaluated.")
    findings = tuple(suite.meta["finding"].format(**rows[index]) for index in indexes)
    return Outcome(suite, severity, highest, findings, result)
