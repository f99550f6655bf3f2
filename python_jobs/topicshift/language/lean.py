"""spaCy and BERTopic import PyTorch wherever it is installed. That takes seconds, for nothing."""

import sys
from importlib import import_module
from importlib.abc import MetaPathFinder
from typing import Any

HEAVY = {"torch", "transformers", "sentence_transformers"}


class _Absent(MetaPathFinder):
    def __init__(self, names: set[str]) -> None:
        self.names = names

    def find_spec(self, fullname: str, *_: object, **__: object) -> None:
        if fullname in self.names:
            raise ModuleNotFoundError(name=fullname)


def import_without_torch(name: str, *nor: str) -> Any:
    """The library as it is where PyTorch is not installed, nor any others named."""
    absent = _Absent({*nor} if "torch" in sys.modules else {*nor, *HEAVY})
    sys.meta_path.insert(0, absent)
    try:
        return import_module(name)
    finally:
        sys.meta_path.remove(absent)


def import_bertopic() -> Any:
    """It would import UMAP too, for a plot that we do not use."""
    return import_without_torch("bertopic", "umap")
