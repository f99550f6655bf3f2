"""The command that searches for better topic settings."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import yaml

from topicshift.cli.options import pass_workspace
from topicshift.cli.tables import echo_table
from topicshift.errors import require_extra

if TYPE_CHECKING:
    from topicshift.tuning.search import Result
    from topicshift.workspace import Workspace

OBJECTIVES = ("quality", "c_v", "npmi", "stability", "cosine", "ts_ss")
METRICS = ("quality", "c_v", "npmi", "unique_words", "jaccard", "unassigned", *OBJECTIVES[3:])
OPTUNA_TRIALS = 20


def _parse_space(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, list[Any]]:
    space: dict[str, list[Any]] = {}
    for text in given:
        name, _, values = text.partition("=")
        try:
            parsed = yaml.safe_load(f"[{values}]")
        except yaml.YAMLError:
            parsed = None
        if not parsed:
            raise click.BadParameter("write it as min_cluster_size=10,20,40")
        space.setdefault(name.strip(), []).extend(parsed)
    return space


def _read_expected(context: click.Context, option: click.Parameter, path: Path | None) -> list[str]:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines() if path else []
    except UnicodeError:
        raise click.BadParameter("save it as UTF-8 text") from None
    topics = [line.strip() for line in lines if any(map(str.isalnum, line))]
    if path and not topics:
        raise click.BadParameter("it names no topic")
    return topics


@click.command(context_settings={"show_default": True})
@click.option("--search", "method", type=click.Choice(["optuna", "grid"]), default="optuna")
@click.option("--trials", type=click.IntRange(1), help="[default: 20, or the whole grid]")
@click.option(
    "--try",
    "space",
    multiple=True,
    metavar="SETTING=A,B,C",
    callback=_parse_space,
    help="Values to try, in place of the built-in ones. Repeat it for each setting.",
)
@click.option("--objective", type=click.Choice(OBJECTIVES), default="quality")
@click.option("--seeds", type=click.IntRange(1, 20), default=2, help="Fits of each trial.")
@click.option(
    "--expected",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    callback=_read_expected,
    help="Topics that should be found: a few words on each line.",
)
@click.option(
    "--challenger",
    "challengers",
    type=click.Choice(["lda", "prodlda", "ctm"]),
    multiple=True,
    help="Another kind of model to measure. It may be repeated.",
)
@pass_workspace
def tune(
    workspace: Workspace,
    method: str,
    trials: int | None,
    space: dict[str, list[Any]],
    objective: str,
    seeds: int,
    expected: list[str],
    challengers: tuple[str, ...],
) -> None:
    """Search for better topic settings. Nothing that is published changes.

    Run the same command again to resume a search that was interrupted.
    """
    if objective in ("cosine", "ts_ss") and not expected:
        raise click.UsageError(f"The objective {objective} needs --expected.")
    if objective == "stability" and seeds < 2:
        raise click.UsageError("The objective stability needs two or more --seeds.")
    for module in ("mlflow", "alembic", "optuna", "matplotlib"):
        require_extra(module, "tune")
    for module in ("turftopic", "pyro") if set(challengers) - {"lda"} else ():
        require_extra(module, "challengers")
    from topicshift.tuning.space import Plan

    plan = Plan.of(workspace, space)
    from topicshift.tuning.search import Search

    count = trials or (plan.size if method == "grid" else OPTUNA_TRIALS)
    search = Search(workspace, seeds, expected)
    result = search.run(plan, method, count, objective, list(dict.fromkeys(challengers)))
    _show(result, list(plan.space))


def _show(result: Result, tuned: list[str]) -> None:
    metrics = [name for name in METRICS if name in result.chosen.metrics]
    numbered = {
        f"{at}{' (current)' * (at == 1)}{' (chosen)' * (trial is result.chosen)}": trial
        for at, trial in enumerate(result.trials, start=1)
    }
    rows = [
        (
            name,
            int(trial.metrics["topics"]),
            *(f"{trial.metrics[metric]:.3f}" for metric in metrics),
            *(json.dumps(trial.point[key]) if key in trial.point else "" for key in tuned),
        )
        for name, trial in (numbered | {t.model: t for t in result.challengers}).items()
        if not trial.failure
    ]
    echo_table(("Trial", "topics", *metrics, *tuned), rows)
    click.echo(f"\nPlots: {' and '.join(map(str, result.plots))}\nMLflow store: {result.store}\n")
    if result.chosen is result.trials[0]:
        click.echo("No trial did better than the current settings:\n")
    else:
        click.echo("To use the chosen settings, put them in dbt_project.yml and run:\n")
    chosen = {name: result.chosen.point[name] for name in tuned}
    click.echo(yaml.safe_dump({"vars": {"topicshift": chosen}}, sort_keys=False), nl=False)


COMMANDS = [tune]
