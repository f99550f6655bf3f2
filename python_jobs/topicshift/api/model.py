"""The saved model, held in memory to search its topics and to assign new text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from topicshift.api.listing import Topic, read_merges, read_topics
from topicshift.errors import TopicshiftError
from topicshift.warehouse import reading
from topicshift.workspace import Workspace

if TYPE_CHECKING:
    import numpy as np

    from topicshift.topics import model

LONGEST_QUERY = 4_000


class Match(NamedTuple):
    topic_id: int
    label: str
    similarity: float


TOO_SHORT = Match(-1, "Too short to model", 0.0)


@dataclass(frozen=True, repr=False)
class TopicModel:
    version: int
    topics: dict[int, Topic]
    _model: model.TopicModel
    _merges: dict[int, int]

    @classmethod
    def load(cls, workspace: Workspace) -> TopicModel:
        from topicshift.topics.store import load_model

        with reading(workspace) as warehouse, warehouse.transaction():
            topics, merges = read_topics(warehouse), read_merges(warehouse)
            saved = load_model(warehouse)
        assigned = saved.model.rule.topic_ids.tolist() if saved else []
        merges = {old: merges.get(old, old) for old in assigned if old >= 0}
        if saved is None or not topics.keys() >= set(merges.values()):
            raise TopicshiftError(
                "The saved model's topics are not published yet. Run `topicshift run` first."
            )
        return cls(saved.version, topics, saved.model, merges)

    def search(self, text: str, top: int = 10) -> list[Match]:
        """The topics whose sentences or labels are nearest in meaning, without the hidden ones."""
        if not any(map(str.isalnum, text)) or len(text) > LONGEST_QUERY:
            raise TopicshiftError(f"Search for a few words, in up to {LONGEST_QUERY:,} characters.")
        query = self._encode([text])[0]
        matches = []
        for topic, label in self._labels:
            # Any two short texts are somewhat alike, so a label counts only if it is very near.
            by_label = max(float(label @ query), 0) ** 2
            similarity = max([by_label, *(self.centroids(topic.topic_id) @ query).tolist()])
            matches.append(Match(topic.topic_id, topic.label, round(similarity, 4)))
        return sorted(matches, key=lambda match: (-match.similarity, match.topic_id))[:top]

    def assign(
        self, sentences: Iterable[str], source: Literal["email", "transcript"] = "email"
    ) -> list[Match]:
        """What a run would give each sentence. The source decides how short is too short."""
        import pandas as pd

        from topicshift.topics.assigning import Assigner

        texts = [sentences] if isinstance(sentences, str) else list(sentences)
        batch = pd.DataFrame({"sentence_id": range(len(texts)), "source": source, "text": texts})
        tables = Assigner(self._model, [])(batch)
        matches = [TOO_SHORT] * len(texts)
        for row in tables["assignments"].itertuples():
            topic_id = self._merges.get(row.topic_id, -1)
            label = self.topics[topic_id].label if topic_id >= 0 else "No topic"
            matches[row.sentence_id] = Match(topic_id, label, row.similarity)
        return matches

    def centroids(self, topic_id: int) -> np.ndarray:
        """A row for the topic and for each that was merged into it. A watched theme has none."""
        parts = [part for part, whole in self._merges.items() if whole == topic_id]
        return self._model.rule.centroids_of(parts)

    @cached_property
    def _labels(self) -> list[tuple[Topic, np.ndarray]]:
        shown = [topic for topic in self.topics.values() if not topic.is_hidden]
        return list(zip(shown, self._encode([topic.label for topic in shown]), strict=True))

    def _encode(self, texts: list[str]) -> np.ndarray:
        """By the encoder itself, which knows words that the corpus never used."""
        from topicshift.language.encoder import load_encoder
        from topicshift.topics.rule import centred

        encoder = load_encoder(self._model.settings.embedding_model)
        return centred(encoder(texts), self._model.rule.centre)
