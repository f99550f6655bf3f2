"""What the pages share.

Streamlit reads most labels and messages as Markdown. People's text therefore goes only to `show`,
whose templates escape it, and to select boxes and `st.text`, which are plain.
"""

from collections.abc import Mapping
from typing import Any

import streamlit as st

from topicshift.errors import TopicshiftError
from topicshift.report import wording
from topicshift.report.markup import fragment, render
from topicshift.report.results import Results

# A link in a chart must reach Python. Followed as it is, it would only scroll the page.
SCRIPT = """
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".topicshift");
  if (root.shown !== data) root.innerHTML = root.shown = data;
  root.onclick = (event) => {
    const link = event.target.closest("a");
    if (!link) return;
    event.preventDefault();
    setTriggerValue("link", link.getAttribute("href").slice(1));
  };
}
"""

_markup = st.components.v2.component(
    "topicshift", html='<div class="topicshift"></div>', css=render("shared.css"), js=SCRIPT
)


def show(template: str, macro: str, *values: Any) -> None:
    """Draw one of the report's macros, and follow its links."""
    markup = fragment(template, macro, *values)
    link = _markup(data=markup, key=macro, on_link_change=lambda: None).link
    if link:
        place, _, period = link.partition(".")
        scope, _, subject = place.partition("-")
        chosen = {"source": scope, "subject": subject, "period": period}
        st.switch_page(
            st.session_state.pages["sentences" if subject else "brief"],
            query_params={name: value for name, value in chosen.items() if value},
        )


def choose(name: str, options: Mapping[str, str], **style: Any) -> str:
    """A select box whose choice is in the page's address, so that it can be linked to."""
    asked = st.query_params.get(name)
    st.session_state[name] = asked if asked in options else next(iter(options))
    return st.selectbox(
        name.capitalize(),
        list(options),
        format_func=options.__getitem__,
        key=name,
        on_change=lambda: st.query_params.update({name: st.session_state[name]}),
        **style,
    )


def choose_scope(results: Results) -> str:
    if len(results.scopes) == 1:
        return results.scopes[0]
    return choose(
        "source", {scope: wording.scope_name(scope) for scope in results.scopes}, width=180
    )


def choose_period(results: Results, default: str) -> str | None:
    periods = {row["period"]: row["period"] for row in reversed(results.periods)}
    chosen = choose("period", {"default": default} | periods, width=180)
    return chosen if chosen in periods else None


def show_error(error: TopicshiftError) -> None:
    st.error("That did not work.")
    st.text(str(error))
