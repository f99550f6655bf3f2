"""Getting all that a run will need while there is a connection."""

from pathlib import Path

from topicshift.language import downloads
from topicshift.language.encoder import MINILM, MINILM_ONNX, ONNX_FILES, full_name, load_encoder
from topicshift.language.reading import load_spacy


def download_models(spacy_model: str, embedding_model: str) -> Path:
    """Download the models, check that they load, and return the folder that holds them."""
    load_spacy(spacy_model)
    if full_name(embedding_model) == MINILM:
        # The machine that uses the folder may have a GPU where this one has none, or the reverse.
        downloads.hub_model(MINILM)
        downloads.hub_model(MINILM_ONNX, ONNX_FILES)
    load_encoder(embedding_model)
    return downloads.cache_dir()
