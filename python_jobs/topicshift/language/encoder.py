"""Sentence encoders. Each maps texts to unit vectors."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from shutil import which

import numpy as np

from topicshift import progress
from topicshift.errors import TopicshiftError
from topicshift.language import downloads

Encoder = Callable[[Sequence[str]], np.ndarray]

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MINILM_ONNX = "Xenova/all-MiniLM-L6-v2"
ONNX_FILES = ["onnx/model.onnx", "onnx/model_quantized.onnx", "tokenizer.json"]
MAX_TOKENS = 256
TOKENS_PER_BATCH = 400
UNRELATED = """river invoice violin engine grammar tomato senate planet jacket fever castle software
    harvest tennis mortgage whale poem airport copper wedding algebra storm museum salary forest
    camera verdict bread satellite dance factory island vaccine chess railway prayer plastic"""


def load_encoder(name: str, rough: bool = False) -> Encoder:
    """A rough encoder is faster, but a text's vector depends slightly on the texts beside it."""
    return _load_once(full_name(name), rough and full_name(name) == MINILM and not _has_cuda())


@cache
def _load_once(name: str, quantised: bool) -> Encoder:
    if name != MINILM:
        return _levelled(SentenceTransformersEncoder(name))
    return SentenceTransformersEncoder(MINILM) if _has_cuda() else OnnxMiniLM(quantised)


def full_name(name: str) -> str:
    return name if "/" in name or Path(name).is_dir() else f"sentence-transformers/{name}"


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


class OnnxMiniLM:
    """The default model without PyTorch, which is several times slower on a CPU."""

    def __init__(self, quantised: bool) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        folder = downloads.hub_model(MINILM_ONNX, ONNX_FILES)
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Whole batches run in parallel instead.
        self._session = onnxruntime.InferenceSession(
            folder / ONNX_FILES[quantised], options, providers=["CPUExecutionProvider"]
        )
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        ids = [encoding.ids for encoding in self._tokenizer.encode_batch_fast(list(texts))]
        batches = _batches_of_equal_length(np.array([len(row) for row in ids]))
        vectors = np.empty((len(ids), 384), np.float32)
        with (
            ThreadPoolExecutor(os.cpu_count()) as pool,
            progress.bar("Embedding", len(ids), "texts") as bar,
        ):
            results = pool.map(self._encode, ([ids[row] for row in rows] for rows in batches))
            for rows, result in zip(batches, results, strict=True):
                vectors[rows] = result
                bar.update(len(rows))
        return unit(vectors)

    def _encode(self, ids: list[list[int]]) -> np.ndarray:
        tokens = np.array(ids, np.int64)
        feed = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        return self._session.run(None, feed)[0].mean(axis=1)


class SentenceTransformersEncoder:
    """Any model, on the best device that PyTorch finds."""

    def __init__(self, name: str) -> None:
        folder = downloads.hub_model(name)

        from sentence_transformers import SentenceTransformer

        try:
            self._model = SentenceTransformer(str(folder), local_files_only=True)
        except (OSError, ValueError) as error:
            raise TopicshiftError(f"Cannot load embedding_model '{name}': {error}") from None

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        vectors = self._model.encode(list(texts), batch_size=64, show_progress_bar=False)
        return unit(vectors.astype(np.float32))


def _levelled(encoder: Encoder) -> Encoder:
    """Some models find any two texts alike. Thresholds need unrelated texts to be near 0."""
    words = UNRELATED.split()
    bias = encoder([" ".join(words[at : at + 3]) for at in range(len(words) - 2)]).mean(axis=0)
    return lambda texts: unit(encoder(texts) - bias)


def _batches_of_equal_length(lengths: np.ndarray) -> list[np.ndarray]:
    """Rows that need no padding when they are put together."""
    batches = []
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        batches += np.array_split(rows, -(-len(rows) * length // TOKENS_PER_BATCH))
    return batches


def _has_cuda() -> bool:
    if not which("nvidia-smi"):  # Most machines are spared PyTorch's import.
        return False
    import torch

    return torch.cuda.is_available()
