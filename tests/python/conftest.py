import shutil

import pytest

from topicshift import scaffold, warehouse
from topicshift.workspace import Workspace


@pytest.fixture(scope="session")
def new_workspace(tmp_path_factory):
    """Makes empty workspaces quickly, by copying one. Keywords are settings."""
    template = tmp_path_factory.mktemp("template")
    scaffold.create(template)
    with warehouse.writing(Workspace(template)):
        pass

    def make(**settings):
        root = tmp_path_factory.mktemp("workspace")
        shutil.copytree(template, root, dirs_exist_ok=True)
        return Workspace(root, overrides=settings)

    return make


@pytest.fixture
def workspace(new_workspace):
    return new_workspace()
