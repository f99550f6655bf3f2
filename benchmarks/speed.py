"""Times topicshift's commands, and the stock and tuned recipes, on one corpus in one run.

The corpus is a Parquet file with each document in a column `raw`; transcripts also have
`source_file`, `company` and `held_at`. Run it on an idle Linux or macOS machine.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import click
import pandas as pd

from topicshift.language.downloads import spacy_model

TOPICSHIFT = (sys.executable, "-m", "topicshift")
DBT = (sys.executable, "-c", "from dbt.cli.main import cli; cli()")
BASELINE = (sys.executable, Path(__file__).resolve().with_name("speed_baseline.py"))
LATER_COMMANDS = (
    "run",
    "--help",
    "status",
    "topics",
    "export fct_topic_periods -o out.csv",
    "search prices",
    "check",
    "report",
)
RSS_PER_GIB = 2**30 if sys.platform == "darwin" else 2**20


class Timing(NamedTuple):
    seconds: float
    gib: float
    output: str = ""


def timed(folder: Path, *command: object) -> Timing:
    start = time.perf_counter()
    with TemporaryFile("w+") as output:
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        if process.returncode:
            raise click.ClickException(f"{command} failed: {output.read()}")
        return Timing(time.perf_counter() - start, usage.ru_maxrss / RSS_PER_GIB, output.read())


def load_and_run(folder: Path, kind: str, corpus: Path) -> Timing:
    if not folder.exists():
        timed(folder.parent, *TOPICSHIFT, "init", folder)
    steps = timed(folder, *TOPICSHIFT, "load", kind, corpus), timed(folder, *TOPICSHIFT, "run")
    return Timing(sum(step.seconds for step in steps), max(step.gib for step in steps))


def last_quarter(folder: Path, calls: pd.DataFrame) -> Timing:
    quarters = pd.to_datetime(calls.held_at).dt.to_period("Q")
    for name, part in (
        ("earlier", quarters < quarters.max()),
        ("last", quarters == quarters.max()),
    ):
        calls[part].to_parquet(folder / f"{name}.parquet")
        timing = load_and_run(folder / "growing", "transcripts", folder / f"{name}.parquet")
    return timing


def multiplied(folder: Path, calls: pd.DataFrame, times: int) -> Timing:
    """Each copy has its own companies, and a word of its own that makes its sentences distinct."""
    (copies := folder / "copies").mkdir()
    for copy in range(times):
        word = f"zone{chr(ord('a') + copy)}"
        calls.assign(
            source_file=f"{word}/" + calls.source_file,
            company=f"{word} " + calls.company,
            raw=calls.raw.str.replace(r"([a-z]{3})([.?] )", rf"\1 {word}\2", regex=True),
        ).to_parquet(copies / f"{word}.parquet")
    return load_and_run(folder / "multiplied", "transcripts", copies)


def baseline(recipe: str, kind: str, corpus: Path, every: int) -> Timing:
    """A slice's work counts `every` times and start-up once, which favours the baseline."""
    model = spacy_model("en_core_web_sm")
    timing = timed(corpus.parent, *BASELINE, recipe, kind, corpus, model, "--every", every)
    work = json.loads(timing.output.splitlines()[-1])["work_seconds"]
    return Timing(timing.seconds + work * (every - 1), timing.gib)


@click.command(help=__doc__)
@click.argument("kind", type=click.Choice(["emails", "transcripts"]))
@click.argument("corpus", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--baseline", "recipes", multiple=True, type=click.Choice(["stock", "tuned"]))
@click.option("--every", default=1, help="Time the baselines on every nth document.")
@click.option("--commands", is_flag=True, help="Also time the other commands.")
@click.option("--add-quarter", is_flag=True, help="Also time adding the last quarter of calls.")
@click.option("--times", type=click.IntRange(2, 26), help="Also time so many copies of the calls.")
def main(
    kind: str,
    corpus: Path,
    recipes: tuple[str, ...],
    every: int,
    commands: bool,
    add_quarter: bool,
    times: int | None,
) -> None:
    def show(name: str, timing: Timing) -> None:
        ratio = timing.seconds / full.seconds
        click.echo(f"| {name} | {timing.seconds:,.1f} | {ratio:.3g} | {timing.gib:.1f} |")

    with TemporaryDirectory() as scratch:
        folder, workspace = Path(scratch), Path(scratch, "whole")
        full = load_and_run(workspace, kind, corpus)
        click.echo("| Work | Seconds | Times the full run | Peak GiB |\n|---|---|---|---|")
        show("`load` and `run`", full)
        if commands:
            for command in LATER_COMMANDS:
                show(f"then `{command}`", timed(workspace, *TOPICSHIFT, *command.split()))
            show("then `dbt build`", timed(workspace, *DBT, "build"))
        if add_quarter:
            show("adding the last quarter", last_quarter(folder, pd.read_parquet(corpus)))
        if times:
            show(f"{times} copies", multiplied(folder, pd.read_parquet(corpus), times))
        for recipe in recipes:
            show(f"{recipe} recipe", baseline(recipe, kind, corpus, every))


if __name__ == "__main__":
    main()
