"""The stock recipe: spaCy in context, then BERTopic on every sentence, as their manuals show.

`tuned` turns on every speed setting of the same libraries. It needs `pip install fast-hdbscan`.
Neither times a change test, a warehouse or a report, which favours them.
"""

import email
import json
import os
import re
import time
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import click
import numpy as np
import pandas as pd
from sklearn.base import clone

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
ONNX_ENCODER = "Xenova/all-MiniLM-L6-v2"
MIN_LEMMAS = {"emails": 2, "transcripts": 4}
LONGEST_TEXT = 200_000
QUOTE_START = re.compile(r"Original Message|- Forwarded by |^On .+ wrote:$", re.MULTILINE)
MARKUP = re.compile(r"^>.*|<.*?>|\S+(?:@|://)\S+", re.MULTILINE)
NAME_LINE = re.compile(r"^-{20,}\s*\n(.+)\n-{20,}|^([A-Z][^\n?!]{2,50}[a-z])\r?$", re.MULTILINE)


def passages(kind: str, document: str) -> Iterator[str]:
    if kind == "emails":
        body = email.message_from_string(document).get_payload()
        yield QUOTE_START.split(body, maxsplit=1)[0] if isinstance(body, str) else ""
        return
    names = list(NAME_LINE.finditer(document))
    for name, following in zip(names, [*names[1:], None], strict=False):
        if not (name[1] or name[2]).startswith("Operator"):
            yield document[name.end() : following.start() if following else None]


def lemmatised(texts: list[str], spacy_model: str, tuned: bool) -> Iterator[list[str]]:
    import spacy
    from thinc.api import NumpyOps, set_current_ops
    from threadpoolctl import threadpool_limits

    if tuned:
        set_current_ops(NumpyOps(use_blis=False))
    language = spacy.load(spacy_model, exclude=["parser"])
    language.add_pipe("sentencizer")
    with threadpool_limits(1):
        for parsed in language.pipe(texts, n_process=(os.cpu_count() or 1) if tuned else 1):
            for sentence in parsed.sents:
                words = (w for w in sentence if w.is_alpha and not w.is_stop)
                yield [word.lemma_.lower() for word in words if word.ent_type_ != "PERSON"]


def quantised_vectors(texts: list[str]) -> np.ndarray:
    """Each distinct text once, through the int8 model, in batches that need no padding."""
    import onnxruntime
    from huggingface_hub import hf_hub_download
    from sklearn.preprocessing import normalize
    from tokenizers import Tokenizer

    model = onnxruntime.InferenceSession(hf_hub_download(ONNX_ENCODER, "onnx/model_quantized.onnx"))
    tokenizer = Tokenizer.from_file(hf_hub_download(ONNX_ENCODER, "tokenizer.json"))
    tokenizer.no_padding()
    tokenizer.enable_truncation(256)
    distinct = list(set(texts))
    tokens = {t: e.ids for t, e in zip(distinct, tokenizer.encode_batch(distinct), strict=True)}
    vectors = {}
    distinct.sort(key=lambda text: len(tokens[text]))
    for _, group in groupby(distinct, key=lambda text: len(tokens[text])):
        alike = list(group)
        for batch in (alike[at : at + 128] for at in range(0, len(alike), 128)):
            ids = np.array([tokens[text] for text in batch])
            inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
            vectors.update(zip(batch, model.run(None, inputs)[0].mean(axis=1), strict=True))
    return normalize(np.stack([vectors[text] for text in texts]))


def topic_model(tuned: bool) -> Any:
    from bertopic import BERTopic, representation, vectorizers
    from sentence_transformers import SentenceTransformer
    from sklearn.feature_extraction.text import CountVectorizer
    from umap import UMAP

    if tuned:
        from fast_hdbscan import HDBSCAN
    else:
        from hdbscan import HDBSCAN

    layout = {"init": "pca", "random_state": 0, "compatibility_layout": not tuned}
    return BERTopic(
        embedding_model=SentenceTransformer(ENCODER, device="cpu"),
        umap_model=UMAP(n_components=5, min_dist=0.0, metric="cosine", **layout),
        hdbscan_model=HDBSCAN(min_cluster_size=50, min_samples=5),
        vectorizer_model=CountVectorizer(min_df=2, ngram_range=(1, 2)),
        ctfidf_model=vectorizers.ClassTfidfTransformer(reduce_frequent_words=True),
        representation_model=representation.MaximalMarginalRelevance(diversity=0.2),
    )


@click.command(help=__doc__)
@click.argument("recipe", type=click.Choice(["stock", "tuned"]))
@click.argument("kind", type=click.Choice(list(MIN_LEMMAS)))
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.argument("spacy_model")
@click.option("--every", default=1, help="Take every nth document.")
def main(recipe: str, kind: str, corpus: Path, spacy_model: str, every: int) -> None:
    tuned = recipe == "tuned"
    model = topic_model(tuned)
    # What numba compiles is start-up, and must not be multiplied with the work.
    noise = np.random.default_rng(0).normal(size=(5_000, 32)).astype(np.float32)
    clone(model.hdbscan_model).fit(clone(model.umap_model).fit_transform(noise))
    start = time.perf_counter()
    texts = [
        " ".join(MARKUP.sub(" ", passage).split())[:LONGEST_TEXT]
        for document in pd.read_parquet(corpus).raw[::every]
        for passage in passages(kind, document)
    ]
    lemmas = lemmatised(texts, spacy_model, tuned)
    sentences = [" ".join(words) for words in lemmas if len(words) >= MIN_LEMMAS[kind]]
    model.fit(sentences, quantised_vectors(sentences) if tuned else None)
    print(json.dumps({"sentences": len(sentences), "work_seconds": time.perf_counter() - start}))


if __name__ == "__main__":
    main()
