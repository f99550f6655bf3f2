"""The report: one HTML file, with no script and nothing to fetch."""

from pathlib import Path

from topicshift.files import replacing
from topicshift.report.brief import opening_briefs
from topicshift.report.details import read_details
from topicshift.report.markup import render
from topicshift.report.results import read_results
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace


def write_report(
    workspace: Workspace, warehouse: Warehouse, path: Path, anonymous: bool = False
) -> None:
    with warehouse.transaction():
        results = read_results(warehouse)
        details = read_details(warehouse, anonymous)
    page = render(
        "report.html",
        settings=workspace.settings,
        results=results,
        details=details,
        briefs=opening_briefs(results),
        anonymous=anonymous,
    )
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
