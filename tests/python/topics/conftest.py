import shutil

import pandas as pd
import pytest
from topic_corpus import PEOPLE, about, rows, run_job

from topicshift import warehouse
from topicshift.workspace import Workspace

SHARED = ["tariffs", "hiring", "dividends", "deals", "wireless", "food", "litigation"]


@pytest.fixture(scope="session")
def corpus():
    ordinary = about(SHARED)
    # Names stand beside one subject far more than any other word does.
    hiring = ordinary.subject == "hiring"
    ordinary.loc[hiring, "text"] = [
        f"As {PEOPLE[at % 2]} told Margaret Wilson: {text}"
        for at, text in enumerate(ordinary.text[hiring])
    ]
    thanks = [
        f"{opening}, {who}, {closing}."
        for opening in ("Thanks", "Thank you", "Many thanks", "Good morning and thanks")
        for who in ("folks", "team", "guys", "friends")
        for closing in ("I appreciate it", "great question", "I appreciate the help")
    ]
    return pd.concat(
        [
            ordinary,
            rows(thanks, "thanks"),
            about(["emissions"], each=40, author="Lionel Fairbairn"),
            rows(["Yes.", "Tariffs.", "It is."], "short"),
            rows(["I think we know that sort of thing, you know."], "nothing"),
        ],
        ignore_index=True,
    )


@pytest.fixture(scope="session")
def fitted_root(built_once, new_workspace, corpus):
    def build(root):
        shutil.copytree(new_workspace().root, root)
        with warehouse.writing(Workspace(root)) as opened:
            run_job(Workspace(root), opened, corpus)

    return built_once("fitted_topics", build)


@pytest.fixture
def fitted(fitted_root, copy_workspace):
    """A private workspace whose topics are fitted on `corpus`, and its open warehouse."""
    workspace = copy_workspace(fitted_root)
    with warehouse.writing(workspace) as opened:
        yield workspace, opened
