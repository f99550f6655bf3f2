"""One topic or one cell, with every sentence behind it."""

import math

import pandas as pd
import streamlit as st

from topicshift.app.published import Published
from topicshift.app.sentences import sentences_of, surroundings
from topicshift.app.widgets import choose, choose_period, choose_scope, show
from topicshift.export import csv_bytes
from topicshift.report import wording
from topicshift.report.results import Results, Subject

PAGE_LENGTH = 20
FILTERS = {"cohort": "Company or mailbox", "author": "Person"}


def page(published: Published) -> None:
    results = published.results()
    with st.container(horizontal=True):
        subject = _choose_subject(results, choose_scope(results))
        period = choose_period(results, "All periods")
    if subject is None:
        st.info("Every topic is hidden.")
        return
    figures, listing = st.columns(2, gap="large")
    with figures:
        if cell := subject.cell(period):
            # A fall's evidence is from earlier periods, so the list beside it does not repeat it.
            with_quotes = cell["flag"] == "fall"
            show("changes.html", "change", subject, cell, published.details(), with_quotes)
        else:
            show("changes.html", "overview", results, subject)
    with listing:
        found = published.read(
            sentences_of, subject.scope, subject.level, subject.subject_id, period
        )
        _list(published, found, f"{subject.key}-{period or 'all'}")


def _choose_subject(results: Results, scope: str) -> Subject | None:
    options = {
        f"{level}-{subject.subject_id}": f"{subject.label} ({name.lower()} {subject.subject_id})"
        for level, name in wording.LEVELS.items()
        for subject in results.rows(scope, level)
    }
    return results.subjects[f"{scope}-{choose('subject', options)}"] if options else None


def _list(published: Published, found: pd.DataFrame, name: str) -> None:
    kept = found
    for (column, label), place in zip(FILTERS.items(), st.columns(len(FILTERS)), strict=True):
        options = list(found[column].value_counts().index)
        chosen = place.multiselect(label, options, key=f"{name}-{column}", placeholder="All")
        kept = kept[kept[column].isin(chosen)] if chosen else kept
    pages = math.ceil(len(kept) / PAGE_LENGTH)
    total = wording.count(len(found), "sentence")
    with st.container(horizontal=True, vertical_alignment="center"):
        st.text(total if kept is found else f"{len(kept):,} of {total}", width="stretch")
        st.download_button(
            "Download CSV",
            lambda: csv_bytes(kept.drop(columns="sentence_id")),
            f"{name}.csv",
            "text/csv",
            on_click="ignore",
            disabled=not pages,
        )
    if pages:
        number = st.pagination(pages, key=f"{name}-{len(kept)}") if pages > 1 else 1
        shown = kept.iloc[(number - 1) * PAGE_LENGTH : number * PAGE_LENGTH]
        rows = shown.astype(object).where(shown.notna(), None).to_dict("records")
        around = published.read(surroundings, tuple(row["sentence_id"] for row in rows))
        show("app.html", "sentences", rows, around)
