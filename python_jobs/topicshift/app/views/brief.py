"""One period's changes, ranked."""

import streamlit as st

from topicshift.app.published import Published
from topicshift.app.widgets import choose_period, choose_scope, show
from topicshift.report.brief import brief_of, opening_briefs


def page(published: Published) -> None:
    results = published.results()
    with st.container(horizontal=True):
        scope = choose_scope(results)
        period = choose_period(results, "Latest")
    asked = [brief_of(results, scope, row) for row in results.periods if row["period"] == period]
    briefs = asked or opening_briefs(results, scope)
    show("changes.html", "briefs", results, published.details(), briefs)
