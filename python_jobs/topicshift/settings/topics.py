"""Settings that decide the lemmas and topics."""

from typing import Literal

from pydantic import Field

from topicshift.settings.base import Group


class FitSettings(Group):
    """A change to one of these fits the model again."""

    min_email_lemmas: int = Field(
        default=2, ge=1, description="Lemmas that an email's sentence needs to be modelled."
    )
    min_transcript_lemmas: int = Field(
        default=4, ge=1, description="Lemmas that a transcript's sentence needs to be modelled."
    )
    spacy_model: str = Field(
        default="en_core_web_sm",
        description="A spaCy model that is installed or on conda-forge, a folder, or `blank:xx`.",
    )
    embedding_model: str = Field(
        default="sentence-transformers/all-MiniLM-L6-v2",
        description="Any sentence-transformers model, by its Hugging Face name or its folder.",
    )
    assignment: Literal["fast", "exact"] = Field(
        default="fast",
        description="`fast` sums fitted lemma vectors. `exact` runs the encoder on every sentence.",
    )
    sample_size: int | None = Field(
        default=None,
        ge=200,
        le=150_000,
        description="Sentences in which topics are discovered. Null: 20,000 to 60,000, by corpus.",
    )
    umap_neighbors: int = Field(default=15, ge=2, le=200, description="UMAP's `n_neighbors`.")
    umap_components: int = Field(default=5, ge=2, le=50, description="UMAP's `n_components`.")
    umap_min_dist: float = Field(default=0.0, ge=0, le=1, description="UMAP's `min_dist`.")
    min_cluster_size: int | None = Field(
        default=None, ge=2, description="HDBSCAN's, in sampled sentences. Null: by sample size."
    )
    min_samples: int = Field(default=5, ge=1, le=100, description="HDBSCAN's `min_samples`.")
    merge_similarity: float = Field(
        default=0.65, gt=0, le=1, description="Clusters at least this similar are one topic."
    )
    max_topics: int = Field(
        default=300, ge=1, description="A fit merges the most similar topics down to this many."
    )
    topic_seed: int = Field(default=0, ge=0, lt=2**31, description="Seeds UMAP and k-means.")


class WordSettings(Group):
    """A change to one of these chooses the topics' words again, and leaves the rest."""

    topic_words: int = Field(default=10, ge=1, le=30, description="Words kept for each topic.")
    word_diversity: float = Field(
        default=0.2, ge=0, le=1, description="How hard MMR avoids words that mean the same."
    )
    word_method: Literal["mmr", "keybert"] = Field(
        default="mmr",
        description="`mmr` keeps varied words; `keybert` ranks words by likeness to the topic.",
    )


class TopicSettings(FitSettings, WordSettings):
    min_similarity: float = Field(
        default=0.28, ge=0, le=1, description="A sentence less similar to its topic is unassigned."
    )
    watch_similarity: float = Field(
        default=0.55,
        gt=0,
        le=1,
        description="A sentence this similar to a watch-list example matches it.",
    )
    find_new_topics: bool = Field(
        default=True, description="Look in new text for subjects that the model lacks."
    )
