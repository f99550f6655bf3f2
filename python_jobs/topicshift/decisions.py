"""The seed of decisions about topics, which the next run applies."""

import csv
import io
from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields, replace
from typing import Literal, get_args

from topicshift.errors import TopicshiftError
from topicshift.files import replacing
from topicshift.workspace import Workspace

Action = Literal["rename", "merge", "hide", "regroup"]
SEED = "topic_decisions"
# The seed's column holds 400 UTF-16 units, and a character takes up to two.
LONGEST_NAME = 200


@dataclass(frozen=True)
class Decision:
    """`value` is the label, the id of the topic that takes this one in, empty, or the theme."""

    topic_id: int
    action: Action
    value: str = ""


def read(workspace: Workspace) -> list[Decision]:
    path = workspace.seed_file(SEED)
    if not path.exists():
        return []
    try:
        rows = csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig")), restval="")
        return [_parsed(row) for row in rows if any(row.values())]
    except (KeyError, ValueError, csv.Error):
        raise TopicshiftError(
            f"{path} must be UTF-8 CSV with the columns topic_id, action and value, where each "
            f"topic_id is a number and each action is one of: {', '.join(get_args(Action))}."
        ) from None


def record(workspace: Workspace, *made: Decision) -> None:
    """Add all or none, each in place of any earlier decision of its kind about its topic."""
    kept = {(old.topic_id, old.action): old for old in read(workspace)}
    for decision in made:
        value = " ".join(decision.value.split())
        if decision.action in ("rename", "regroup") and not 0 < len(value) <= LONGEST_NAME:
            raise TopicshiftError(f"A name needs between 1 and {LONGEST_NAME} characters.")
        if decision.action == "merge":
            _refuse_circle(decision, kept.values())
        kept[decision.topic_id, decision.action] = replace(decision, value=value)
    _write(workspace, kept.values())


def withdraw(workspace: Workspace, decision: Decision) -> None:
    _write(workspace, [old for old in read(workspace) if old != decision])


def _parsed(row: dict[str, str]) -> Decision:
    if None in row:
        raise ValueError("more values than columns")
    actions = {action: action for action in get_args(Action)}
    action = actions[row["action"].strip().lower()]
    return Decision(int(row["topic_id"]), action, row["value"].strip())


def _refuse_circle(merge: Decision, others: Iterable[Decision]) -> None:
    into = {str(other.topic_id): other.value for other in others if other.action == "merge"}
    target: str | None = merge.value
    while target is not None:
        if target == str(merge.topic_id):
            raise TopicshiftError(f"That would merge topic {merge.topic_id} into itself.")
        target = into.pop(target, None)


def _write(workspace: Workspace, decisions: Iterable[Decision]) -> None:
    with (
        replacing(workspace.seed_file(SEED)) as draft,
        draft.open("w", encoding="utf-8", newline="") as file,
    ):
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(field.name for field in fields(Decision))
        writer.writerows(map(astuple, decisions))
