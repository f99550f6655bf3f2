"""spaCy and BERTopic import PyTorch wherever it is installed. That takes seconds, for nothing."""

import sys
from importlib import import_module
from importlib.abc import MetaPathFinder
from typing import Any

HEAVY = {"torch", "transformers", "sentence_transformers"}


class _Absent(MetaPathFinder):
    def find_spec(self, fullname: str, *_: object, **__: object) -> None:
        if fullname in HEAVY:
            raise ModuleNotFoundError(name=fullname)


def import_without_torch(name: str) -> Any:
    """The library as it is where PyTorch is not installed."""
    if "torch" in sys.modules:
        return import_module(name)
    sys.meta_path.insert(0, absent := _Absent())
    try:
        return import_module(name)
    finally:
        sys.meta_path.remove(absent)
