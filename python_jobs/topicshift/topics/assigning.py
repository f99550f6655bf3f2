"""The work done for every sentence, as one function of a batch."""

from dataclasses import dataclass
from functools import cache

import numpy as np
import pandas as pd

from topicshift.topics.model import TopicModel
from topicshift.topics.screening import Screen
from topicshift.topics.sentences import modelled, wordings
from topicshift.topics.watching import Watch, match


@dataclass(frozen=True)
class Assigner:
    """Turns `sentence_id`, `source` and `text` into rows for the stored tables, by table.

    With a screen, a batch also has its last assignments. The result is the same, but sooner.
    """

    model: TopicModel
    watches: list[Watch]
    screen: Screen | None = None

    def __call__(self, batch: pd.DataFrame) -> dict[str, pd.DataFrame]:
        model = self.model
        is_long, lemmas = modelled(batch, model.lexicon, model.settings)
        sentences, wording = batch[is_long], wordings(lemmas)
        vectors = cache(lambda: model.embed(lemmas))
        if self.screen:
            rows = self.screen.may_change(lemmas) | (wording != sentences.wording.to_numpy())
            topic_ids, similarity = np.array(sentences.topic_id), np.array(sentences.similarity)
            topic_ids[rows], similarity[rows] = model.assign(lemmas.filter(rows))
        else:
            topic_ids, similarity = model.rule.assign(vectors(), model.settings.min_similarity)
        tables = {
            "assignments": sentences[["sentence_id"]].assign(
                topic_id=topic_ids, similarity=similarity, wording=wording
            ),
            "short_sentences": batch.loc[~is_long, ["sentence_id"]],
        }
        if self.watches:
            tables["watch_matches"] = match(model, self.watches, sentences, vectors())
        return tables
