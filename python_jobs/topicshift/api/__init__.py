"""The fitted model as a tool. Each call opens the warehouse, reads what it needs, and closes it.

Topics are shown as the last run published them, with the decisions seed applied. A change is
written to the seed or to dbt_project.yml, and the next run applies it to every period.
"""

from topicshift.api.changes import change_words, decide, reassign_outliers, reduce_topics, undo
from topicshift.api.listing import Sentence, Topic, get_topic, list_topics, typical_sentences
from topicshift.api.model import Match, TopicModel
from topicshift.decisions import Decision
from topicshift.errors import TopicshiftError
from topicshift.workspace import Workspace

__all__ = [
    "Decision",
    "Match",
    "Sentence",
    "Topic",
    "TopicModel",
    "TopicshiftError",
    "Workspace",
    "change_words",
    "decide",
    "get_topic",
    "list_topics",
    "reassign_outliers",
    "reduce_topics",
    "typical_sentences",
    "undo",
]
