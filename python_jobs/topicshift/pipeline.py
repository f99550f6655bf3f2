"""The whole run, stage by stage. Each imports its libraries only if it has work to do."""

from topicshift import ledger
from topicshift.cleaning import build_sentences
from topicshift.dbt_runner import Dbt
from topicshift.errors import TopicshiftError
from topicshift.publish import publish
from topicshift.stages import Stages
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace


class Pipeline:
    def __init__(self, workspace: Workspace, warehouse: Warehouse) -> None:
        self.workspace = workspace
        self.warehouse = warehouse
        self.dbt = Dbt(workspace)
        self.stages = Stages(workspace, warehouse)

    def run(self, until: str | None = None, refit: bool = False) -> None:
        with ledger.recording(self.warehouse, self.workspace.settings):
            self.erase()
            self.clean()
            _require_sentences(self.warehouse)
            if until == "sentences":
                ledger.finish(self.warehouse, "sentences")
                return
            self.stages.run("topics", lambda: self._find_topics(refit), force=refit)
            self.stages.run("results", self._publish, force=refit)
            self.stages.run("report", self._report)
            ledger.finish(self.warehouse, "unchanged")

    def erase(self) -> None:
        self.stages.run("erasure", self._sweep)

    def clean(self) -> None:
        self.stages.run("sources", self.dbt.build_sources)
        self.stages.run("sentences", lambda: build_sentences(self.warehouse, self.dbt))

    def _sweep(self) -> None:
        from topicshift.erasure.sweep import sweep

        sweep(self.workspace, self.warehouse, self.dbt)

    def _find_topics(self, refit: bool) -> None:
        from topicshift.topics.job import update_topics

        self.dbt.build_topic_seeds()
        update_topics(self.workspace, self.warehouse, refit)

    def _publish(self) -> None:
        from topicshift.checks import run_checks

        self.dbt.build_scores()
        run_checks(self.workspace, self.warehouse)
        with self.warehouse.transaction():
            publish(self.warehouse, self.dbt.manifest)
            ledger.finish(self.warehouse, "published")

    def _report(self) -> None:
        from topicshift.report import write_report

        write_report(self.workspace, self.warehouse, self.workspace.report_file)


def _require_sentences(warehouse: Warehouse) -> None:
    if warehouse.scalar("select count(*) from {work}.fct_sentences"):
        return
    reasons = warehouse.rows(
        "select reason, count(*) as n from {work}.fct_documents group by reason order by n desc"
    )
    if not reasons:
        raise TopicshiftError(
            "The warehouse holds no documents. Load some with `topicshift load emails PATH` or "
            "`topicshift load transcripts PATH`, or name your own tables in the settings."
        )
    dropped = ", ".join(f"{row['n']:,} {row['reason']}" for row in reasons)
    raise TopicshiftError(
        f"Cleaning left no sentences. The documents were dropped as: {dropped}. "
        "Check the date window and the exclusions, or ask `topicshift explain` about one."
    )
