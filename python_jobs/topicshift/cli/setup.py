"""Commands that make a workspace."""

from pathlib import Path

import click

from topicshift.cli.options import FOLDER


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


COMMANDS = [init]
