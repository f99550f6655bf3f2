"""The gate before publication: dbt measures the data's health, and Great Expectations judges it."""

from pathlib import Path

from topicshift.checks.data_docs import write_data_docs
from topicshift.checks.validation import Outcome, validate
from topicshift.errors import FailedChecksError, TopicshiftError
from topicshift.progress import say
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace

MEASUREMENTS = {"check_coverage", "check_dates", "check_periods", "check_text", "check_topics"}


def run_checks(workspace: Workspace, warehouse: Warehouse) -> None:
    """Print the warnings, write Data Docs, and raise if the data is unfit to publish."""
    if not MEASUREMENTS.issubset(warehouse.tables("work")):
        raise TopicshiftError("There is nothing to check yet. Run `topicshift run` first.")
    outcomes = validate(warehouse, workspace.settings)
    write_data_docs(outcomes, data_docs_file(workspace))
    for outcome in outcomes:
        if outcome.status == "warning":
            say(f"Warning ({outcome.suite.name}): {outcome.message}")
    if critical := [outcome for outcome in outcomes if outcome.status == "critical"]:
        raise FailedChecksError(_refusal(critical, data_docs_file(workspace)))


def data_docs_file(workspace: Workspace) -> Path:
    return workspace.reports_dir / "checks" / "index.html"


def _refusal(critical: list[Outcome], data_docs: Path) -> str:
    lifted = ", ".join(f"{outcome.suite.name}: {{critical: null}}" for outcome in critical)
    return "\n".join(
        [
            "The data is unfit to publish. Whatever was published before stays in place.",
            *(f"- {outcome.message}" for outcome in critical),
            f"The details are in {data_docs}.",
            f'If the data is right as it is, add --vars "{{check_limits: {{{lifted}}}}}", '
            "or keep that setting in dbt_project.yml.",
        ]
    )
