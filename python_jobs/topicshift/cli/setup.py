"""Commands that make a workspace."""

from pathlib import Path

import click

from topicshift.cli.options import FOLDER
from topicshift.cli.run import run_and_show


@click.command()
@click.argument("directory", type=FOLDER)
def init(directory: Path) -> None:
    """Make an empty workspace on DuckDB, or add topicshift to a dbt project."""
    from topicshift import scaffold, warehouse
    from topicshift.workspace import Workspace

    scaffold.create(directory)
    workspace = Workspace(directory)
    scaffold.install_package(workspace)
    with warehouse.writing(workspace):
        click.echo(f"The workspace {workspace.root} is ready. Next, run `topicshift load` in it.")


@click.command()
@click.argument("directory", type=FOLDER, default="demo")
def demo(directory: Path) -> None:
    """Make a workspace with synthetic emails and calls, and run it."""
    from topicshift.demo import create_demo

    run_and_show(create_demo(directory))


COMMANDS = [init, demo]
