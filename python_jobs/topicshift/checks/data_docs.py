"""Data Docs as one page that works offline. The stock site takes its scripts from other hosts."""

from pathlib import Path

from great_expectations.render.renderer import ValidationResultsColumnSectionRenderer
from great_expectations.render.view.view import DefaultJinjaView

from topicshift.checks.validation import Outcome
from topicshift.files import replacing
from topicshift.warehouse import utc_now


class OfflineView(DefaultJinjaView):
    _template = "data_docs.j2"

    def _validate_document(self, document: object) -> None:
        pass


def write_data_docs(outcomes: list[Outcome], path: Path) -> None:
    renderer = ValidationResultsColumnSectionRenderer()
    sections = {
        outcome.suite.name: renderer.render(outcome.result.results).to_json_dict()
        for outcome in outcomes
        if outcome.result is not None
    }
    view = OfflineView(custom_views_directory=Path(__file__).parent)
    page = view.render({"outcomes": outcomes, "sections": sections, "checked_at": utc_now()})
    with replacing(path) as draft:
        draft.write_text(page, encoding="utf-8")
