"""A workspace that holds the synthetic corpus."""

from pathlib import Path
from typing import get_args

from topicshift import ingest, scaffold, warehouse
from topicshift.demo.corpus import Corpus
from topicshift.errors import TopicshiftError
from topicshift.ingest.documents import Kind
from topicshift.workspace import Workspace

SAMPLES = "synthetic_data"
TITLE_SETTING = "    report_title: Demo on synthetic emails and calls\n"


def create_demo(directory: Path) -> Workspace:
    samples = directory / SAMPLES
    if not samples.exists():
        if directory.exists() and any(directory.iterdir()):
            raise TopicshiftError(
                f"{directory} is not empty, and synthetic text must not mix with real text. "
                "Name a new folder for the demo."
            )
        scaffold.create(directory)
        with (directory / "dbt_project.yml").open("a", encoding="utf-8") as project:
            project.write(TITLE_SETTING)
        samples.mkdir()

    corpus, workspace = Corpus(), Workspace(directory)
    with warehouse.writing(workspace) as opened:
        for kind in get_args(Kind):
            getattr(corpus, kind)().to_csv(samples / f"{kind}.csv", index=False)
            ingest.load(workspace, opened, kind, [samples / f"{kind}.csv"])
    return workspace
