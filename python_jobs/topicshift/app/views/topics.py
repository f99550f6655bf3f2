"""The topics themselves, and decisions about them."""

import streamlit as st

from topicshift import decisions
from topicshift.app.published import Published
from topicshift.app.widgets import choose, show, show_error
from topicshift.decisions import Decision
from topicshift.errors import TopicshiftError
from topicshift.report.results import Results
from topicshift.workspace import Workspace


def page(published: Published) -> None:
    results = published.results()
    form, record = st.columns([3, 2], gap="large")
    with form:
        st.subheader("Rename, merge or hide a topic", anchor=False)
        decision = _ask(results)
        try:
            if decision:
                decisions.record(published.workspace, decision)
                st.success("Saved. The next `topicshift run` applies it.")
        except TopicshiftError as error:
            show_error(error)
    with record:
        _list_decisions(published.workspace, results)

    st.subheader("Map of topics", anchor=False)
    show("charts.html", "map", results, published.details().points)
    st.subheader("What is talked about most", anchor=False)
    show("charts.html", "sizes", results, results.shown_topics)


def _ask(results: Results) -> Decision | None:
    names = {
        str(topic_id): _name(results, topic_id)
        for topic_id, topic in results.topics.items()
        if topic["kind"] != "watch"
    }
    chosen = choose("topic", names)
    topic = results.topics[int(chosen)]
    show("charts.html", "words", results.words.get(topic["topic_id"]))
    decision = None
    with st.container(horizontal=True, vertical_alignment="bottom"):
        label = st.text_input("New name", topic["label"], key=f"name-{chosen}")
        if st.button("Rename", width=110):
            decision = Decision(int(chosen), "rename", label)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        others = [other for other in names if other != chosen]
        into = st.selectbox("Merge into", others, None, names.__getitem__, key=f"into-{chosen}")
        if st.button("Merge", width=110, disabled=into is None) and into:
            decision = Decision(int(chosen), "merge", into)
    return Decision(int(chosen), "hide") if st.button("Hide this topic") else decision


def _list_decisions(workspace: Workspace, results: Results) -> None:
    st.subheader("Decisions", anchor=False)
    st.caption("Kept in `seeds/custom/topic_decisions.csv`, and applied by `topicshift run`.")
    for at, decision in enumerate(decisions.read(workspace)):
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(_describe(results, decision), width="stretch")
            st.button("Undo", f"undo-{at}", on_click=decisions.withdraw, args=(workspace, decision))


def _describe(results: Results, decision: Decision) -> str:
    subject, value = _name(results, decision.topic_id), decision.value
    into = _name(results, int(value)) if value.isdecimal() else value
    return {
        "rename": f"Call topic {decision.topic_id} “{value}”",
        "merge": f"Merge {subject} into {into}",
        "hide": f"Hide {subject}",
        "regroup": f"Put {subject} under “{value}”",
    }[decision.action]


def _name(results: Results, topic_id: int) -> str:
    topic = results.topics.get(topic_id)
    return f"{topic['label']} (topic {topic_id})" if topic else f"topic {topic_id}"
