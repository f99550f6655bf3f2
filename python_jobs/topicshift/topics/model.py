"""The saved model: all that is needed to assign text. It holds words and averages, no sentences."""

import json
from dataclasses import asdict, dataclass, field, fields
from typing import Any

import numpy as np
import pandas as pd
from safetensors.numpy import load, save

from topicshift.language.encoder import load_encoder
from topicshift.language.lexicon import Lexicon
from topicshift.language.word_lists import Lists, joined
from topicshift.settings.topics import TopicSettings
from topicshift.topics.catalogue import Catalogue, Event, Topic
from topicshift.topics.lemma_vectors import LemmaVectors
from topicshift.topics.rule import Rule

FORMAT = 1


@dataclass(frozen=True)
class WordCounts:
    """How common each lemma was in the fit's sample, which new text is compared with."""

    sentences: int
    of_lemma: dict[str, int]
    # Lemmas that have led to a search for new topics, and in how many conversations they were.
    searched: dict[str, int]


@dataclass(frozen=True)
class TopicModel:
    settings: TopicSettings
    stop_words: list[str]
    lexicon: Lexicon
    lemma_vectors: LemmaVectors
    rule: Rule
    word_counts: WordCounts

    def embed(self, sentences: Lists) -> np.ndarray:
        if self.settings.assignment == "fast":
            return self.lemma_vectors.embed(sentences)
        return self.encode(sentences)

    def encode(self, sentences: Lists) -> np.ndarray:
        """By the encoder itself. A sentence without lemmas gets zeros."""
        documents = joined(sentences)
        vectors = load_encoder(self.settings.embedding_model)(documents)
        return vectors * np.array([bool(document) for document in documents])[:, None]

    def assign(self, sentences: Lists) -> tuple[np.ndarray, np.ndarray]:
        """The topic id and the similarity of each sentence's lemmas."""
        return self.rule.assign(self.embed(sentences), self.settings.min_similarity)

    def centroids(self, topics: list[Topic]) -> np.ndarray:
        return self.rule.centroids_of([topic.topic_id for topic in topics])

    def to_bytes(self) -> bytes:
        words = {
            "settings": self.settings.model_dump(include=set(TopicSettings.model_fields)),
            "stop_words": self.stop_words,
            "lexicon": vars(self.lexicon),
            "lemmas": self.lemma_vectors.lemmas,
            "word_counts": vars(self.word_counts),
        }
        text = json.dumps(words, sort_keys=True, default=sorted)
        arrays = asdict(self.rule) | {
            "lemma_vectors": self.lemma_vectors.vectors.astype(np.float16),
            "words": np.frombuffer(text.encode(), np.uint8),
        }
        return save({name: np.ascontiguousarray(array) for name, array in arrays.items()})

    @classmethod
    def from_bytes(cls, content: bytes) -> "TopicModel":
        arrays = load(content)
        words: dict[str, Any] = json.loads(arrays["words"].tobytes())
        lemma_of = words["lexicon"].pop("lemma_of")
        return cls(
            TopicSettings(**words["settings"]),
            words["stop_words"],
            Lexicon(
                lemma_of, **{name: frozenset(forms) for name, forms in words["lexicon"].items()}
            ),
            LemmaVectors(words["lemmas"], arrays["lemma_vectors"].astype(np.float32)),
            Rule(*(arrays[part.name] for part in fields(Rule))),
            WordCounts(**words["word_counts"]),
        )


@dataclass(frozen=True)
class Fit:
    model: TopicModel
    catalogue: Catalogue
    # Why this is a new version of the model, if it is one.
    reason: str = ""
    events: list[Event] = field(default_factory=list)
    map_points: pd.DataFrame | None = None

    @property
    def reassigns(self) -> bool:
        return self.reason not in ("", "search")
