"""Models are downloaded on first use. After that they load with no connection."""

import asyncio
import os
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from topicshift import progress
from topicshift.errors import TopicshiftError

ADVICE = "On a machine with no internet, see `topicshift models --help`."


def cache_dir() -> Path:
    return Path(os.environ.get("TOPICSHIFT_CACHE") or user_cache_path("topicshift"))


def spacy_model(name: str) -> str:
    """What to give `spacy.load` for a folder, an installed model, `blank:xx` or a model's name."""
    if name.startswith("blank:") or Path(name).is_dir():
        return name
    if not name.isidentifier():
        raise TopicshiftError(f"spacy_model '{name}' is neither a folder nor a model's name.")
    if find_spec(name):
        return name
    series = ".".join(version("spacy").split(".")[:2])
    folder = cache_dir() / "spacy" / f"{name}-{series}"
    if not folder.exists():
        progress.say(f"Downloading {name} from conda-forge")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            asyncio.run(_unpack_conda_package(f"spacy-model-{name} {series}.*", Path(scratch)))
            _keep(next(Path(scratch).glob("site-packages/*/*/config.cfg")).parent, folder)
    return str(folder)


def hub_model(name: str, files: list[str] | None = None) -> Path:
    """The folder of a Hugging Face model, or of some of its files."""
    if Path(name).is_dir():
        return Path(name)
    folder = cache_dir() / "encoders" / name.replace("/", "--")
    if not folder.exists():
        progress.say(f"Downloading {name} from Hugging Face")
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            _download_repository(name, files, Path(scratch, "model"))
            _keep(Path(scratch, "model"), folder)
    return folder


def _keep(download: Path, folder: Path) -> None:
    try:
        download.rename(folder)
    except OSError:
        if not folder.exists():  # If it does, another process was quicker.
            raise


async def _unpack_conda_package(spec: str, destination: Path) -> None:
    from rattler import Client, Gateway
    from rattler.package_streaming import download_and_extract

    try:
        gateway = Gateway(cache_dir=destination / "index")
        (records,) = await gateway.query(["conda-forge"], ["noarch"], [spec], recursive=False)
        if not records:
            raise LookupError("it has no such package. Install the model, or name its folder")
        newest = max(records, key=lambda record: (record.version, record.build_number))
        await download_and_extract(Client(), newest.url, destination, newest.sha256)
    except Exception as error:  # rattler's errors share no base class.
        raise TopicshiftError(f"Cannot get {spec} from conda-forge: {error}. {ADVICE}") from None


def _download_repository(name: str, files: list[str] | None, destination: Path) -> None:
    from huggingface_hub import snapshot_download

    # Repositories hold the same weights in many formats, some of them pickles.
    wanted = files or ["*.json", "*.txt", "*.model", "*.safetensors"]
    try:
        snapshot_download(name, local_dir=destination, allow_patterns=wanted)
    except Exception as error:  # Errors of the hub, of its HTTP library and of validation.
        cause = str(error).strip().partition("\n")[0]
        raise TopicshiftError(f"Cannot get {name} from Hugging Face: {cause} {ADVICE}") from None
