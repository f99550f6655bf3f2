import os
import shutil

import pytest
from command_line import topicshift
from filelock import FileLock

from topicshift import scaffold, warehouse
from topicshift.workspace import Workspace


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Gives a folder that `build` has filled, once for all of the test processes."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def folder(name, build):
        with FileLock(shared / f"{name}.lock"):
            if not (shared / f"{name}.done").exists():
                build(shared / name)
                (shared / f"{name}.done").touch()
        return shared / name

    return folder


@pytest.fixture(scope="session")
def copy_workspace(tmp_path_factory):
    """Keywords are settings."""

    def copy(source, **settings):
        root = tmp_path_factory.mktemp("workspace")
        shutil.copytree(source, root, dirs_exist_ok=True)
        return Workspace(root, overrides=settings)

    return copy


@pytest.fixture(scope="session")
def new_workspace(built_once, copy_workspace):
    """Makes empty workspaces quickly, by copying one. Keywords are settings."""

    def build(root):
        scaffold.create(root)
        with warehouse.writing(Workspace(root)):
            pass

    return lambda **settings: copy_workspace(built_once("empty", build), **settings)


@pytest.fixture
def workspace(new_workspace):
    return new_workspace()


@pytest.fixture(scope="session")
def demo_workspace(built_once):
    """The demo, run from load to report. Tests only read it."""

    def build(root):
        result = topicshift(Workspace(root.parent), "demo", root)
        assert result.returncode == 0, result.stderr
        (root.parent / "demo.out").write_text(result.stdout, encoding="utf-8")

    return Workspace(built_once("demo", build))


@pytest.fixture
def demo_copy(demo_workspace, copy_workspace):
    return copy_workspace(demo_workspace.root)
