"""A list of words for each text, held in Arrow so that Python sees only the distinct words."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from topicshift.language.tokens import CHUNKS_KEPT, chunk_tokens

Lists: TypeAlias = pa.ListArray | Collection[Sequence[str]]


def words_of(texts: Collection[str], word: Callable[[str], str]) -> pa.ListArray:
    """What `word` makes of each token of each text, unless it makes it empty."""
    chunks = pc.ascii_split_whitespace(_array(texts, pa.large_string()))
    return replace_each(chunks, _for_chunks(word))


def replace_each(lists: Lists, replacement: Callable[[str], Sequence[str]]) -> pa.ListArray:
    """The lists with each word replaced by any number of others."""
    codes, words, ends = _coded(lists)
    replaced = _array(list(map(replacement, words)), pa.list_(pa.string())).take(codes)
    return pa.ListArray.from_arrays(replaced.offsets.take(ends), replaced.values)


def bags(lists: Lists) -> tuple[sparse.csr_array, list[str]]:
    """A row for each list, with a 1 for each word that it has, and the words of the columns."""
    codes, words, ends = _coded(lists)
    matrix = sparse.csr_array(
        (np.ones(len(codes), bool), codes, ends), shape=(len(lists), len(words)), copy=True
    )
    matrix.sum_duplicates()
    return matrix.astype(np.float32), words


def joined(lists: Lists) -> list[str]:
    return pc.binary_join(_in_arrow(lists), " ").to_pylist()


@lru_cache(maxsize=2)
def _for_chunks(word: Callable[[str], str]) -> Callable[[str], list[str]]:
    """`word` for each token of a chunk. The next batch of texts has mostly the same chunks."""
    return lru_cache(CHUNKS_KEPT)(lambda chunk: [*filter(None, map(word, chunk_tokens(chunk)))])


def _in_arrow(lists: Lists) -> pa.ListArray:
    return lists if isinstance(lists, pa.ListArray) else _array(lists, pa.list_(pa.string()))


def _coded(lists: Lists) -> tuple[np.ndarray, list[str], np.ndarray]:
    array = _in_arrow(lists)
    encoded, ends = array.flatten().dictionary_encode(), array.offsets.to_numpy()
    return encoded.indices.to_numpy(), encoded.dictionary.to_pylist(), ends - ends[0]


def _array(values: Collection, of_type: pa.DataType) -> pa.Array:
    array = pa.array(values, of_type) if len(values) else pa.array([], of_type)
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
