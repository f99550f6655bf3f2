"""The command that finds topics by meaning."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from topicshift.cli.options import pass_workspace
from topicshift.cli.tables import as_json, echo_json, echo_table

if TYPE_CHECKING:
    from topicshift.workspace import Workspace


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--top", type=click.IntRange(1), default=10, show_default=True)
@as_json
@pass_workspace
def search(workspace: Workspace, words: tuple[str, ...], top: int, as_json: bool) -> None:
    """Find the topics nearest in meaning to a few words."""
    from topicshift import api

    model = api.TopicModel.load(workspace)
    matches = model.search(" ".join(words), top)
    if as_json:
        echo_json([match._asdict() for match in matches])
    else:
        echo_table(
            ("Id", "Label", "Similarity", "Words"),
            ((*match, ", ".join(model.topics[match.topic_id].words[:5])) for match in matches),
        )


COMMANDS = [search]
