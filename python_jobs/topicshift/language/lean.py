"""spaCy and BERTopic import PyTorch wherever it is installed. That takes seconds, for nothing."""

import sys
from importlib import import_module
from typing import Any

HEAVY = {"torch", "transformers", "sentence_transformers"}


def import_without_torch(name: str) -> Any:
    """The library as it is where PyTorch is not installed."""
    modules: dict[str, Any] = sys.modules
    hidden = set() if name in modules or "torch" in modules else HEAVY - modules.keys()
    modules.update(dict.fromkeys(hidden))
    try:
        return import_module(name)
    finally:
        for module in hidden:
            del modules[module]
