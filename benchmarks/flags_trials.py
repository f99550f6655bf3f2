"""Trials on a corpus whose dates are shuffled, so that the only changes are those planted."""

from collections.abc import Iterator
from itertools import product

import numpy as np
import pandas as pd
from flags_models import ScoreModels
from flags_rules import RULES

DOCUMENTS, SENTENCES = "int_modelled_documents", "int_modelled_sentences"
OURS = "topicshift"
FACTORS = (1.25, 1.5, 2, 3)
PLACES = ("anywhere", "where it is already discussed")


class Trials:
    def __init__(self, models: ScoreModels, baseline: int, seed: int = 0) -> None:
        self.models, self.baseline = models, baseline
        self.random = np.random.default_rng(seed)
        models.build("int_flags")
        dated = models.get("int_dated_documents").document_id
        documents = models.get(DOCUMENTS).sort_values("document_id")
        self.documents = documents[documents.document_id.isin(dated)]
        self.sentences = models.get(SENTENCES).sort_values("sentence_id", ignore_index=True)
        subjects = models.get("int_subjects").query("level == 'topic' and is_hidden == 0")
        self.topics = subjects.query("is_pleasantry == 0").subject_id.sort_values().to_numpy()

    def false_flags(self, shuffles: int) -> pd.DataFrame:
        """The number of flags for each shuffle, scored period and rule."""
        trials = []
        for _ in range(shuffles):
            self._shuffle_dates(self.documents)
            self.models.build("int_flags", changed=(DOCUMENTS,))
            trials.append(self.flags_per_period())
        return pd.concat(trials)

    def flags_per_period(self) -> pd.DataFrame:
        periods = self.models.get("int_thresholds").period_number
        flags = self._flags()
        counts = {rule: flags[flags.rule == rule].period_number for rule in (OURS, *RULES)}
        return pd.DataFrame(
            {
                rule: found.value_counts().reindex(periods).fillna(0)
                for rule, found in counts.items()
            }
        )

    def power(self, rounds: int, part: float = 1) -> pd.DataFrame:
        """Whether each rule finds each planted rise, in a random `part` of the cohorts."""
        results = []
        for _ in range(rounds):
            cohorts = pd.Series(self.documents.cohort.unique())
            chosen = cohorts.sample(max(1, round(part * len(cohorts))), random_state=self.random)
            self._shuffle_dates(self.documents[self.documents.cohort.isin(chosen)])
            self.models.build("int_tested_scopes", changed=(DOCUMENTS,))
            sentences = self.sentences.copy()
            plants = pd.DataFrame(self._plant(sentences))
            if plants.empty:  # Too few conversations are left to test.
                continue
            self.models.put(SENTENCES, sentences)
            self.models.build("int_flags", changed=(DOCUMENTS, SENTENCES), keep=(DOCUMENTS,))
            rises = self._flags().query("direction == 1 and level == 'topic' and scope == 'all'")
            cells = pd.MultiIndex.from_frame(plants[["period_number", "subject_id"]])
            for rule in (OURS, *RULES):
                found = rises[rises.rule == rule].set_index(cells.names).index
                plants[rule] = cells.isin(found)
            results.append(plants)
        self.models.put(SENTENCES, self.sentences)
        self.models.build("int_document_subjects", changed=(SENTENCES,))
        return pd.concat(results) if results else pd.DataFrame()

    def _shuffle_dates(self, documents: pd.DataFrame) -> None:
        """Conversations take each other's dates, within their source and cohort."""
        conversations = documents.groupby("conversation_id")[["source", "cohort", "occurred_at"]]
        dates = (
            conversations.first()
            .groupby(["source", "cohort"])
            .occurred_at.transform(lambda cohort: self.random.permutation(cohort))
        )
        self.models.put(
            DOCUMENTS, documents.assign(occurred_at=documents.conversation_id.map(dates))
        )

    def _plant(self, sentences: pd.DataFrame) -> Iterator[dict[str, object]]:
        """Give other sentences to one topic per period, factor and place, each topic once."""
        dated = self.models.get("int_dated_documents").set_index("document_id")
        period_of = sentences.document_id.map(dated.period_number)
        periods = sorted(self.models.get("int_tested_scopes").period_number.unique())
        plans = list(product(periods, FACTORS, PLACES))
        order = self.random.permutation(len(plans))
        topics = self.random.permutation(self.topics)[: min(len(plans), len(self.topics) // 3)]
        for at, topic in zip(order, topics, strict=False):
            period, factor, place = plans[at]
            during = sentences.loc[period_of == period, ["document_id", "topic_id"]]
            own, others = during[during.topic_id == topic], during[~during.topic_id.isin(topics)]
            weights = None
            if place != "anywhere":
                per_sentence = own.document_id.value_counts() / others.document_id.value_counts()
                weights = others.document_id.map(per_sentence).fillna(0) + 1e-12
            added = min(round((factor - 1) * len(own)), len(others))
            chance = None if weights is None else weights / weights.sum()
            taken = self.random.choice(others.index, added, replace=False, p=chance)
            sentences.loc[taken, "topic_id"] = topic
            yield {
                "period_number": period,
                "subject_id": topic,
                "factor": factor,
                "place": place,
                "sentences": len(own),
            }

    def _flags(self) -> pd.DataFrame:
        """Our flags at every level and scope; the other rules' for topics over all sources."""
        subjects = self.models.get("int_subjects")
        ours = self.models.get("int_flags").dropna(subset="flag").merge(subjects)
        shares = self.models.get("int_shares").merge(subjects)
        cells = shares.query("level == 'topic' and scope == 'all'")
        counts = cells.pivot(index="period_number", columns="subject_id", values="sentences")
        counts[-1] = cells.groupby("period_number").total.max() - counts.sum(axis=1)
        counts = counts.loc[:, counts.sum() > 0].astype(int)
        flags = [ours.assign(rule=OURS)]
        for rule, decide in RULES.items():
            directions = decide(counts.to_numpy(), self.baseline)
            table = pd.DataFrame(directions, counts.index[self.baseline :], counts.columns)
            found = table.stack().rename("direction").reset_index()
            found = found.query("direction != 0 and subject_id != -1")
            flags.append(found.assign(rule=rule, level="topic", scope="all"))
        return pd.concat(flags, ignore_index=True)
