"""The whole run, stage by stage."""

from topicshift import ledger
from topicshift.dbt_runner import Dbt
from topicshift.errors import TopicshiftError
from topicshift.publish import publish
from topicshift.stages import TOPIC_SEEDS, Stages
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace


def run(
    workspace: Workspace, warehouse: Warehouse, until: str | None = None, refit: bool = False
) -> None:
    dbt, stages = Dbt(workspace), Stages(workspace, warehouse)
    with ledger.recording(warehouse, workspace.settings):
        if stages.is_due("sources"):
            with stages.running("sources"):
                dbt.build_sources()
        if stages.is_due("sentences"):
            with stages.running("sentences"):
                dbt.build_sentences()
        _require_sentences(warehouse)
        if until == "sentences":
            ledger.finish(warehouse, "sentences")
            return

        if stages.is_due("topics") or refit:
            with stages.running("topics"):
                from topicshift.topics.job import update_topics

                dbt.build("--select", *TOPIC_SEEDS)
                update_topics(workspace, warehouse, refit)
        if stages.is_due("results") or refit:
            with stages.running("results"):
                from topicshift.checks import run_checks

                dbt.build_scores()
                run_checks(workspace, warehouse)
                with warehouse.transaction():
                    publish(warehouse, dbt.manifest)
                    ledger.finish(warehouse, "published")
        if stages.is_due("report"):
            with stages.running("report"):
                from topicshift.report import write_report

                write_report(workspace, warehouse, workspace.report_file)
        ledger.finish(warehouse, "unchanged")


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
