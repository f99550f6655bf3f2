"""The options that every command shares."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import yaml

FOLDER = click.Path(file_okay=False, path_type=Path)


def _parse_vars(context: click.Context, option: click.Parameter, text: str) -> dict[str, Any]:
    try:
        parsed = yaml.safe_load(text)
    except yaml.YAMLError:
        parsed = None
    if not isinstance(parsed, dict):
        raise click.BadParameter("write it as YAML, such as '{period: month}'")
    return parsed


def pass_workspace(command: Callable[..., None]) -> Callable[..., None]:
    """Take dbt's options, and give the command the workspace that they name."""

    @click.option(
        "--project-dir", type=FOLDER, default=".", envvar="DBT_PROJECT_DIR", help="The workspace."
    )
    @click.option(
        "--profiles-dir", type=FOLDER, envvar="DBT_PROFILES_DIR", help="Where profiles.yml is."
    )
    @click.option("--target", "-t", envvar="DBT_TARGET", help="A target in profiles.yml.")
    @click.option(
        "--vars", "overrides", default="{}", callback=_parse_vars, help="Settings, as YAML."
    )
    @functools.wraps(command)
    def with_workspace(
        project_dir: Path,
        profiles_dir: Path | None,
        target: str | None,
        overrides: dict[str, Any],
        **options: Any,
    ) -> None:
        from topicshift.workspace import Workspace

        workspace = Workspace(project_dir, profiles_dir, target, overrides)
        workspace.settings  # noqa: B018 - a bad setting stops every command
        command(workspace, **options)

    return with_workspace
