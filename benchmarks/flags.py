"""False flags and power on a workspace that has been run, beside three simpler rules.

    python benchmarks/flags.py WORKSPACE

The workspace is only read. Its topics stay fixed, and dbt's own SQL scores every trial.
"""

from pathlib import Path

import click
import pandas as pd
from flags_models import ScoreModels
from flags_rules import RULES
from flags_trials import OURS, Trials

from topicshift import warehouse
from topicshift.dbt_runner import Dbt
from topicshift.workspace import Workspace

INPUTS = {
    "fct_documents": "select * from {work}.fct_documents where occurred_at between :start and :end",
    "fct_sentences": "select sentence_id, document_id, author from {work}.fct_sentences",
    "topic_decisions": "select * from {work}.topic_decisions",
    "topics": "select * from {store}.topics",
    "assignments": "select * from {store}.assignments",
    "watch_matches": "select * from {store}.watch_matches",
}


@click.command(help=__doc__)
@click.argument("root", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--shuffles", default=200, help="Date shuffles in which to count false flags.")
@click.option("--rounds", default=12, help="Rounds of planted rises per corpus size.")
@click.option("--start", type=click.DateTime(), default="1900-01-01", help="Skip earlier text.")
@click.option("--end", type=click.DateTime(), default="2200-01-01", help="Skip later text.")
def main(root: Path, shuffles: int, rounds: int, **dates: object) -> None:
    workspace = Workspace(root, overrides={"baseline": "previous"})
    trials = Trials(load(workspace, dates), workspace.settings.baseline_periods)
    show("Flags with the real dates", trials.flags_per_period().sum().to_frame("flags"))
    if shuffles:
        report_false_flags(trials.false_flags(shuffles))
    if rounds:
        report_power({part: trials.power(rounds, part) for part in (1, 0.3, 0.1)})


def load(workspace: Workspace, dates: dict[str, object]) -> ScoreModels:
    models = ScoreModels(Dbt(workspace))
    with warehouse.reading(workspace) as source:
        for name, sql in INPUTS.items():
            with source.stream(sql, **dates) as rows:
                models.put(name, rows.read_all())
    return models


def report_false_flags(flags: pd.DataFrame) -> None:
    table = {"% of periods with a flag": 100 * (flags > 0).mean(), "flags a period": flags.mean()}
    show(f"False flags in {len(flags):,} periods", pd.DataFrame(table))


def report_power(by_part: dict[float, pd.DataFrame]) -> None:
    plants = pd.concat(by_part, names=["part of cohorts"]).reset_index()
    plants["usual sentences"] = pd.cut(plants.sentences, [-1, 25, 50, 100, 200, 400, float("inf")])
    tables = {
        "% of planted rises found": plants.groupby(["part of cohorts", "place", "factor"]),
        "% of doublings found, by the topic's sentences a period": plants[
            plants.factor == 2
        ].groupby(["place", "usual sentences"]),
    }
    for title, groups in tables.items():
        show(title, (100 * groups[[OURS, *RULES]].mean()).assign(plants=groups.size()))


def show(title: str, table: pd.DataFrame) -> None:
    click.echo(f"\n{title}\n{table.round(2).to_string()}")


if __name__ == "__main__":
    main()
