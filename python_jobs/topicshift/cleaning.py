"""Builds the sentence table. A large backlog goes in slices, so that no query outgrows memory."""

from math import ceil

from topicshift import progress
from topicshift.dbt_runner import SOURCE_MODELS, TEXT_MODELS, Dbt
from topicshift.warehouse import Warehouse

# Either is some 200 MB of ordinary text.
EMAILS_PER_SLICE = 80_000
OTHERS_PER_SLICE = 3_000
BEFORE_SLICES = "+int_documents"
# These seeds come with the sources, and change only in an upgrade.
SHIPPED_RULES = "topicshift.rules"
SLICED = "int_email_lines int_email_own_lines int_transcript_lines int_paragraphs int_sentences"


def build_sentences(warehouse: Warehouse, dbt: Dbt) -> None:
    dbt.build("--select", BEFORE_SLICES, "--exclude", SOURCE_MODELS, SHIPPED_RULES)
    slices = _slices(warehouse)
    for number in range(1, slices):
        progress.say(f"  Part {number} of {slices}")
        dbt.build("--select", SLICED, cleaning_slice=[number, slices])
    dbt.build("--select", TEXT_MODELS, "--exclude", BEFORE_SLICES, SHIPPED_RULES)


def _slices(warehouse: Warehouse) -> int:
    waiting = "from {work}.int_documents as documents where reason is null"
    if "int_sentences" in warehouse.tables("work"):
        waiting += (
            " and not exists (select 1 from {work}.int_sentences as built where"
            " built.document_id = documents.document_id and built.version = documents.version)"
        )
    rows = warehouse.rows(f"select source, count(*) as n {waiting} group by source")
    per_slice = {"email": EMAILS_PER_SLICE}
    return ceil(sum(row["n"] / per_slice.get(row["source"], OTHERS_PER_SLICE) for row in rows))
