import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from topicshift import warehouse

PATIENCE_MS = 60_000
MARKUP = (
    '=1+1 </title><img src="a" class="injected"> ![b](b) **bold** :red[c] $d$ {{ 7 * 7 }} &amp;'
)
FREE_TEXT = {
    "{marts}.dim_topics": ["label", "theme"],
    "{marts}.dim_topic_words": ["word"],
    "{marts}.fct_changes": ["label", "theme"],
    "{text}.fct_change_drivers": ["driver"],
    "{text}.fct_change_evidence": ["text", "author", "cohort", "title"],
    "{text}.fct_documents": ["title"],
    "{text}.fct_sentences": ["text", "author", "cohort"],
}


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        installed = next(filter(None, map(shutil.which, ["chromium", "google-chrome"])), None)
        # Playwright already starts it with background networking off.
        yield playwright.chromium.launch(executable_path=installed)


@pytest.fixture
def page(browser):
    """A tab that may reach nothing but the page that it was sent to."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        tab = context.new_page()
        tab.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        requests, errors = [], []
        tab.on("request", lambda request: requests.append(request.url))
        tab.on("pageerror", errors.append)
        yield tab
    home = "/".join(requests[0].split("/")[:3])
    assert [url for url in requests if not url.startswith((home, "data:", "blob:"))] == []
    assert errors == []


@pytest.fixture(scope="session")
def markup():
    return MARKUP


@pytest.fixture(scope="module")
def marked_up(demo_workspace, copy_workspace):
    """The demo, with markup in front of every published label, name and sentence."""
    workspace = copy_workspace(demo_workspace.root, report_title=MARKUP)
    with warehouse.writing(workspace) as opened:
        for table, columns in FREE_TEXT.items():
            changes = ", ".join(f"{column} = concat(:markup, {column})" for column in columns)
            opened.execute(f"update {table} set {changes}", markup=MARKUP)
    return workspace


@pytest.fixture(scope="module")
def query(demo_workspace):
    def rows(sql, **params):
        with warehouse.reading(demo_workspace) as opened:
            return opened.rows(sql, **params)

    return rows


@pytest.fixture(scope="module")
def top_rise(query):
    return query(
        "select * from {marts}.fct_changes where level = 'topic' and scope = 'all'"
        " and flag = 'rise' order by period_start desc, headline_rank"
    )[0]
