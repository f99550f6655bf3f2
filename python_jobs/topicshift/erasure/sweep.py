"""Removes all that the recorded erasures cover. Any step may be repeated after a crash."""

import re
import shutil

from topicshift import bi, ledger
from topicshift.cleaning import build_sentences
from topicshift.dbt_runner import Dbt
from topicshift.ingest.erased import Erased
from topicshift.report import write_report
from topicshift.topics.job import forget_vanished
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace

BODIES_PER_BATCH = 500
WORD_COLUMNS = ("label", "restated_label", "theme", "words", "word")
REPORT_MARK = b'<meta name="generator" content="topicshift">'
PEOPLE = "(select identifier from {store}.erasures where kind = 'person')"
DOCUMENTS = "(select identifier from {store}.erasures where kind = 'document')"


def sweep(workspace: Workspace, warehouse: Warehouse, dbt: Dbt) -> None:
    _erase_raw(warehouse)
    dbt.build_sources()
    build_sentences(warehouse, dbt)
    with warehouse.transaction():
        vanished = forget_vanished(warehouse)
        if warehouse.tables("marts"):
            _erase_published(warehouse)
            _erase_words(warehouse, vanished)
    # These name authors and quote evidence. The next run builds them anew.
    ledger.begin_stage(warehouse, "results")
    for kind, name in dbt.score_relations():
        warehouse.execute(f"drop {kind} if exists {{work}}.{name}")
    _erase_files(workspace, warehouse)
    warehouse.compact()


def _erase_raw(warehouse: Warehouse) -> None:
    warehouse.execute(
        f"delete from {{raw}}.emails where lower(sender) in {PEOPLE}"
        f" or lower(sender_name) in {PEOPLE} or source_key in {DOCUMENTS}"
    )
    warehouse.execute(f"delete from {{raw}}.transcripts where source_key in {DOCUMENTS}")
    warehouse.execute("update {raw}.rejects set content = null")
    erased = Erased(warehouse)
    for table in ("{raw}.emails", "{raw}.transcripts"):
        bodies = f"select source_key, digest, body from {table} where body is not null"
        changes = [
            {"key": row.source_key, "digest": row.digest, "body": redacted}
            for batch in warehouse.batches(bodies, BODIES_PER_BATCH)
            for row in batch.itertuples()
            if (redacted := erased.redact(row.body)) != row.body
        ]
        with warehouse.transaction():
            for change in changes:
                warehouse.execute(
                    f"update {table} set body = :body where source_key = :key and digest = :digest",
                    **change,
                )


def _erase_published(warehouse: Warehouse) -> None:
    """Text goes from the readers' tables at once, while the figures wait for the next run."""
    warehouse.execute(
        "delete from {text}.fct_documents where document_id not in"
        " (select document_id from {work}.fct_documents where reason <> 'erased')"
    )
    warehouse.execute(
        "delete from {text}.fct_sentences where sentence_id not in"
        " (select published.sentence_id from {text}.fct_sentences as published"
        " inner join {work}.fct_sentences as kept"
        " on published.document_id = kept.document_id and published.text = kept.text)"
    )
    for table, _ in warehouse.columns("text", "sentence_id"):
        warehouse.execute(
            f"delete from {{text}}.{table}"
            " where sentence_id not in (select sentence_id from {text}.fct_sentences)"
        )
    warehouse.execute(
        "delete from {text}.fct_change_drivers where driver_type = 'author' and driver not in"
        " (select author from {text}.fct_sentences where author is not null)"
    )


def _erase_words(warehouse: Warehouse, vanished: set[str]) -> None:
    """A label, present or past, may hold a word that only the erased text had."""
    if not vanished:
        return
    words = "|".join(map(re.escape, sorted(vanished, key=len, reverse=True)))
    pattern = re.compile(rf"(?<!\w)(?:{words})(?!\w)", re.IGNORECASE)
    for layer in ("marts", "store"):
        for table, column in warehouse.columns(layer, *WORD_COLUMNS):
            relation = f"{{{layer}}}.{table}"
            for row in warehouse.rows(f"select distinct {column} as old from {relation}"):
                if isinstance(row["old"], str) and pattern.search(row["old"]):
                    warehouse.execute(
                        f"update {relation} set {column} = :new where {column} = :old",
                        new=pattern.sub("*", row["old"]),
                        **row,
                    )


def _erase_files(workspace: Workspace, warehouse: Warehouse) -> None:
    if workspace.cache_dir.exists():
        shutil.rmtree(workspace.cache_dir)
    bi.remove_text(bi.default_folder(workspace))
    for page in workspace.reports_dir.rglob("*.html*"):
        if page.is_file() and REPORT_MARK in page.read_bytes():
            page.unlink()
    # A warehouse's error may quote a value. dbt holds its log open, so it is emptied in place.
    for log in workspace.log_file.parent.glob(f"{workspace.log_file.name}*"):
        log.write_bytes(b"")
    if warehouse.tables("marts"):
        write_report(workspace, warehouse, workspace.report_file)
