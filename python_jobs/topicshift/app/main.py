"""The script that Streamlit runs for every click."""

from functools import partial

import streamlit as st

from topicshift.app.server import published
from topicshift.app.views import brief, heatmap, search, sentences, topics
from topicshift.app.widgets import show_error
from topicshift.errors import BusyError, TopicshiftError

VIEWS = {
    "heatmap": heatmap,
    "brief": brief,
    "sentences": sentences,
    "search": search,
    "topics": topics,
}
RETRY_SECONDS = 3


@st.fragment(run_every=RETRY_SECONDS)
def wait_for_the_run() -> None:
    if published.refresh():
        st.rerun()
    st.info("A run is using the warehouse. This page will catch up when it ends.")


st.set_page_config(published.workspace.settings.report_title, layout="wide")
st.html("<style>.stMainBlockContainer { max-width: 1240px; padding-top: 4.5rem; }</style>")
st.session_state.pages = {
    name: st.Page(partial(view.page, published), title=name.capitalize(), url_path=name)
    for name, view in VIEWS.items()
}
current = st.navigation(list(st.session_state.pages.values()), position="top")
try:
    with st.container():
        is_free = published.refresh()
        if not is_free:
            wait_for_the_run()
    current.run()
except BusyError:
    if is_free:
        wait_for_the_run()
except TopicshiftError as error:
    show_error(error)
