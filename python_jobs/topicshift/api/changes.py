"""Changes to the model. Each is a line in a file kept in git, which the next run applies."""

from dataclasses import replace
from typing import Any, Literal

from ruamel.yaml import YAML

from topicshift import decisions
from topicshift.api.listing import Topic, find_topic
from topicshift.api.model import TopicModel
from topicshift.decisions import Decision
from topicshift.errors import TopicshiftError
from topicshift.files import replacing
from topicshift.publish import require_published
from topicshift.warehouse import reading
from topicshift.workspace import Workspace

GAINED_LESS_LOST = """
    select (
        select count(*) from {store}.assignments
        where similarity > 0 and similarity >= :limit
            and similarity < (select min(similarity) from {store}.assignments where topic_id >= 0)
    ) - (select count(*) from {store}.assignments where topic_id >= 0 and similarity < :limit)
"""


def decide(workspace: Workspace, *made: Decision) -> None:
    """Record decisions, or none of them if one is about a topic that it cannot apply to."""
    with reading(workspace) as warehouse:
        for decision in made:
            is_merge = decision.action == "merge"
            if is_merge and not decision.value.isdecimal():
                raise TopicshiftError("A merge's value is the id of the topic that takes it in.")
            for topic_id in [decision.topic_id, *([int(decision.value)] if is_merge else [])]:
                _require_open_to(decision, topic_id, find_topic(warehouse, topic_id))
    decisions.record(workspace, *made)


def undo(workspace: Workspace, topic_id: int) -> list[Decision]:
    """Withdraw the decisions about a topic, and the merges into it."""
    withdrawn = [
        decision
        for decision in decisions.read(workspace)
        if decision.topic_id == topic_id
        or (decision.action, decision.value) == ("merge", str(topic_id))
    ]
    for decision in withdrawn:
        decisions.withdraw(workspace, decision)
    return withdrawn


def reduce_topics(workspace: Workspace, count: int) -> list[Decision]:
    """Merge the most similar topics until `count` are left, beside hidden ones and pleasantries."""
    import numpy as np

    from topicshift.topics.clustering import merge

    if count < 1:
        raise TopicshiftError("At least one topic must be left.")
    model, decided = TopicModel.load(workspace), decisions.read(workspace)
    settled = {decision.topic_id for decision in decided if decision.action in ("merge", "hide")}
    renamed = {decision.topic_id for decision in decided if decision.action == "rename"}
    topics = [t for t in model.topics.values() if t.kind == "topic" and not t.is_hidden]
    # The first of each group takes the others in: one that a user named, or else the largest.
    topics.sort(key=lambda topic: topic.topic_id not in renamed)
    ids = [topic.topic_id for topic in topics if topic.topic_id not in settled]
    if len(ids) <= count:
        return []
    centroids = np.array([model.centroids(topic_id).mean(axis=0) for topic_id in ids])
    groups = merge(centroids, np.arange(len(ids)), similarity=1, at_most=count)
    takers: dict[int, int] = {}
    merges = [
        Decision(topic_id, "merge", str(takers[group]))
        for topic_id, group in zip(ids, groups, strict=True)
        if takers.setdefault(group, topic_id) != topic_id
    ]
    decisions.record(workspace, *merges)
    return merges


def reassign_outliers(workspace: Workspace, min_similarity: float) -> int:
    """Set how similar a sentence must be to its nearest topic.

    Returns at most how many more sentences will have one, which is negative for a stricter value.
    """
    with reading(workspace) as warehouse:
        require_published(warehouse)
        _write_settings(workspace, {"min_similarity": min_similarity})
        return warehouse.scalar(GAINED_LESS_LOST, limit=min_similarity)


def change_words(
    workspace: Workspace,
    method: Literal["mmr", "keybert"] | None = None,
    diversity: float | None = None,
    count: int | None = None,
) -> None:
    """Choose each topic's words another way. Ids, labels and sentences stay as they are."""
    given = {"word_method": method, "word_diversity": diversity, "topic_words": count}
    _write_settings(workspace, {name: value for name, value in given.items() if value is not None})


def _require_open_to(decision: Decision, topic_id: int, found: Topic) -> None:
    if found.topic_id != topic_id:
        raise TopicshiftError(f"Topic {topic_id} has been merged into topic {found.topic_id}.")
    if found.kind == "watch" and decision.action in ("merge", "regroup"):
        raise TopicshiftError(f"Topic {topic_id} is a watched theme. Change it in watch_list.csv.")


def _write_settings(workspace: Workspace, values: dict[str, Any]) -> None:
    """Into dbt_project.yml, keeping its comments."""
    replace(workspace, overrides=values).settings  # noqa: B018 - refuses a bad value
    path, yaml = workspace.root / "dbt_project.yml", YAML()
    yaml.preserve_quotes = True
    yaml.width = 4_096
    yaml.indent(sequence=4, offset=2)
    project = section = yaml.load(path.read_bytes())
    for key in ("vars", "topicshift"):
        section[key] = section.get(key) or {}
        section = section[key]
    section.update(values)
    with replacing(path) as draft:
        yaml.dump(project, draft)
