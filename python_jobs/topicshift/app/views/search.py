"""Topics found by meaning."""

import streamlit as st

from topicshift.app.published import Published
from topicshift.app.widgets import show


def page(published: Published) -> None:
    st.subheader("Search by meaning", anchor=False)
    text = st.text_input(
        "Describe a subject in your own words", placeholder="trouble getting parts from suppliers"
    )
    if not text.strip():
        return
    with st.spinner("Searching"):
        matches = published.model().search(text)
    show("app.html", "matches", published.results(), matches)
