"""Commands that show the fitted model's topics, and steer them."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TextIO

import click

from topicshift.cli.options import pass_workspace
from topicshift.cli.tables import as_json, echo_json, echo_table, printable

if TYPE_CHECKING:
    from topicshift.decisions import Action
    from topicshift.workspace import Workspace

IN_SEED = "Saved in seeds/custom/topic_decisions.csv. The next `topicshift run` applies it."
IN_SETTINGS = "Saved in dbt_project.yml. The next `topicshift run` applies it."
topic_argument = click.argument("topic_id", type=int)


class ListingByDefault(click.Group):
    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        is_bare = not args or (args[0].startswith("-") and args[0] not in context.help_option_names)
        return super().parse_args(context, ["list", *args] if is_bare else args)


@click.group(cls=ListingByDefault)
def topics() -> None:
    """List the topics, look into one, or steer them."""


@topics.command("list")
@click.option("--hidden", is_flag=True, help="Include hidden topics.")
@as_json
@pass_workspace
def list_(workspace: Workspace, hidden: bool, as_json: bool) -> None:
    """List the topics, from the largest. This is the default."""
    from topicshift import api

    def theme(topic: api.Topic) -> str:
        return "(hidden)" if topic.is_hidden else topic.theme or "(watched)"

    found = api.list_topics(workspace, hidden)
    if as_json:
        echo_json([asdict(topic) for topic in found])
    else:
        echo_table(
            ("Id", "Sentences", "Label", "Theme", "Words"),
            ((t.topic_id, t.sentences, t.label, theme(t), ", ".join(t.words[:5])) for t in found),
        )


@topics.command()
@topic_argument
@click.option("--top", type=click.IntRange(1, 10_000), default=10, help="How many sentences.")
@as_json
@pass_workspace
def show(workspace: Workspace, topic_id: int, top: int, as_json: bool) -> None:
    """Show a topic's words and its most representative sentences."""
    from topicshift import api

    topic = api.get_topic(workspace, topic_id)
    typical = api.typical_sentences(workspace, topic_id, top)
    if as_json:
        echo_json(asdict(topic) | {"typical_sentences": [asdict(one) for one in typical]})
        return
    if topic.topic_id != topic_id:
        click.echo(f"Topic {topic_id} is merged into topic {topic.topic_id}.")
    state = " (hidden)" if topic.is_hidden else " (watched)" if topic.kind == "watch" else ""
    click.echo(printable(f"Topic {topic.topic_id}: {topic.label}{state}"))
    if topic.kind != "watch":
        click.echo(printable(f"Theme: {topic.theme}"))
        click.echo(f"Words: {', '.join(topic.words)}")
    click.echo(f"Sentences: {topic.sentences:,}\n")
    echo_table(
        ("Similarity", "Date", "Cohort", "Sentence"),
        ((s.similarity, str(s.occurred_at or "")[:10], s.cohort, s.text) for s in typical),
    )


@topics.command()
@click.argument("sentences", nargs=-1)
@click.option("--file", type=click.File(encoding="utf-8-sig"), help="One a line. - is stdin.")
@as_json
@pass_workspace
def assign(
    workspace: Workspace, sentences: tuple[str, ...], file: TextIO | None, as_json: bool
) -> None:
    """Give new sentences their topics. Nothing is stored."""
    from topicshift import api

    if not sentences and not file:
        raise click.UsageError("Give each sentence in quotes, or name a --file.")
    try:
        texts = [*sentences, *(line.strip() for line in file or () if line.strip())]
    except UnicodeError:
        raise click.BadParameter("save it as UTF-8 text", param_hint="--file") from None
    found = zip(api.TopicModel.load(workspace).assign(texts), texts, strict=True)
    if as_json:
        echo_json([match._asdict() | {"text": text} for match, text in found])
    else:
        echo_table(("Id", "Label", "Similarity", "Sentence"), ((*m, text) for m, text in found))


@topics.command()
@topic_argument
@click.argument("label")
@pass_workspace
def rename(workspace: Workspace, topic_id: int, label: str) -> None:
    """Give a topic another label."""
    _decide(workspace, (topic_id,), "rename", label)


@topics.command()
@click.argument("topic_ids", type=int, nargs=-1, required=True)
@click.option("--into", type=click.IntRange(0), required=True, help="The topic that stays.")
@pass_workspace
def merge(workspace: Workspace, topic_ids: tuple[int, ...], into: int) -> None:
    """Count topics as part of another."""
    _decide(workspace, topic_ids, "merge", str(into))


@topics.command()
@click.argument("topic_ids", type=int, nargs=-1, required=True)
@pass_workspace
def hide(workspace: Workspace, topic_ids: tuple[int, ...]) -> None:
    """Keep topics out of the headlines, the heatmap and searches."""
    _decide(workspace, topic_ids, "hide", "")


@topics.command()
@click.argument("topic_ids", type=int, nargs=-1, required=True)
@click.option("--theme", required=True, help="The name of a theme, old or new.")
@pass_workspace
def regroup(workspace: Workspace, topic_ids: tuple[int, ...], theme: str) -> None:
    """Put topics under a theme."""
    _decide(workspace, topic_ids, "regroup", theme)


@topics.command()
@topic_argument
@pass_workspace
def undo(workspace: Workspace, topic_id: int) -> None:
    """Withdraw the decisions about a topic, and the merges into it."""
    from topicshift import api

    count = len(api.undo(workspace, topic_id))
    click.echo(f"Decisions withdrawn: {count}. {IN_SEED if count else 'Nothing was changed.'}")


@topics.command()
@click.argument("count", type=click.IntRange(1))
@pass_workspace
def reduce(workspace: Workspace, count: int) -> None:
    """Merge the most similar topics until COUNT are left.

    Hidden topics, pleasantries and watched themes are neither merged nor counted.
    """
    from topicshift import api

    merges = api.reduce_topics(workspace, count)
    if not merges:
        click.echo(f"The topics already come to no more than {count}. Nothing was changed.")
        return
    names = {str(t.topic_id): f"{t.label} ({t.topic_id})" for t in api.list_topics(workspace)}
    echo_table(("Into", "Topic"), sorted((names[m.value], names[str(m.topic_id)]) for m in merges))
    click.echo(f"\n{IN_SEED}")


@topics.command()
@click.option(
    "--min-similarity",
    type=float,
    default=0.0,
    show_default=True,
    help="A sentence less similar than this to its nearest topic stays unassigned.",
)
@pass_workspace
def outliers(workspace: Workspace, min_similarity: float) -> None:
    """Reassign unassigned sentences to their nearest topic, in every period."""
    from topicshift import api

    more = api.reassign_outliers(workspace, min_similarity)
    change = f"Up to {more:,} more" if more >= 0 else f"{-more:,} fewer"
    click.echo(f"{change} sentences will have a topic. {IN_SETTINGS}")


@topics.command()
@click.option("--method", type=click.Choice(["mmr", "keybert"]))
@click.option("--diversity", type=float, help="From 0 to 1: how hard MMR avoids synonyms.")
@click.option("--count", type=int, help="Words for each topic.")
@pass_workspace
def words(workspace: Workspace, **choices: Any) -> None:
    """Choose the topics' words another way, without clustering again."""
    from topicshift import api

    if all(choice is None for choice in choices.values()):
        raise click.UsageError("Give --method, --diversity or --count.")
    api.change_words(workspace, **choices)
    click.echo(IN_SETTINGS)


def _decide(workspace: Workspace, topic_ids: tuple[int, ...], action: Action, value: str) -> None:
    from topicshift import api

    api.decide(workspace, *(api.Decision(topic_id, action, value) for topic_id in topic_ids))
    click.echo(IN_SEED)


COMMANDS = [topics]
