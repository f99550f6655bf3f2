"""The work done for every sentence, as one function of a batch."""

from dataclasses import dataclass

import pandas as pd

from topicshift.topics.model import TopicModel
from topicshift.topics.sentences import modelled, wordings
from topicshift.topics.watching import Watch, match


@dataclass(frozen=True)
class Assigner:
    """Turns `sentence_id`, `source` and `text` into rows for the stored tables, by table."""

    model: TopicModel
    watches: list[Watch]

    def __call__(self, batch: pd.DataFrame) -> dict[str, pd.DataFrame]:
        is_long, lemmas = modelled(batch, self.model.lexicon, self.model.settings)
        sentences, vectors = batch[is_long], self.model.embed(lemmas)
        topic_ids, similarity = self.model.rule.assign(vectors, self.model.settings.min_similarity)
        return {
            "assignments": sentences[["sentence_id"]].assign(
                topic_id=topic_ids, similarity=similarity, wording=wordings(lemmas)
            ),
            "short_sentences": batch.loc[~is_long, ["sentence_id"]],
            "watch_matches": match(self.model, self.watches, sentences, vectors),
        }
