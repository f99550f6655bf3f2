"""What moved, period by period."""

import streamlit as st

from topicshift.app.published import Published
from topicshift.app.widgets import choose_scope, show


def page(published: Published) -> None:
    results, settings = published.results(), published.workspace.settings
    show("app.html", "title", settings)
    most = min(settings.heatmap_topics, len(results.shown_topics))
    views = [f"Top {most} topics", "All topics, by theme"]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        scope = choose_scope(results)
        view = st.segmented_control("Rows", views, default=views[0], required=True)
    if view == views[0]:
        show("heatmap.html", "by_topic", results, scope, most)
    else:
        show("heatmap.html", "by_theme", results, scope)
    show("heatmap.html", "legend", results)
    with st.expander("What this rests on"):
        show("charts.html", "coverage", results)
