"""Loads files of emails and transcripts into the raw tables."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from topicshift.errors import TopicshiftError
from topicshift.ingest import columns, formats
from topicshift.ingest.documents import Entry, Kind, Options, as_unreadable, refused
from topicshift.ingest.erased import Erased
from topicshift.ingest.store import Store
from topicshift.ingest.tally import Tally
from topicshift.progress import bar
from topicshift.warehouse import Warehouse
from topicshift.workspace import Workspace

__all__ = ["load"]


def load(
    workspace: Workspace,
    warehouse: Warehouse,
    kind: Kind,
    paths: Sequence[Path],
    cohort: str | None = None,
    cohort_from_folder: bool = False,
    replace: bool = False,
    **reading: Any,
) -> Tally:
    """Everything that can be read, in one transaction. `reading` has the fields of Options."""
    options = Options(kind, date_wins=len(paths) == 1 and paths[0].is_file(), **reading)
    columns.check_names(options)
    files = _files(paths)
    tally = Tally()
    with warehouse.transaction(), bar("Loading", None, kind) as progress:
        store = Store(warehouse, kind, tally, Erased(warehouse), by_id=replace)
        store.clear_rejects([str(file) for file in files])
        # The first version met stands, so reading backwards lets a later file correct an earlier.
        for file, folder in reversed(files.items()):
            for entry in _entries(file, options):
                store.take(entry, str(file), folder if cohort_from_folder else cohort, options.date)
                progress.update()
        store.flush()
    return tally


def _files(paths: Sequence[Path]) -> dict[Path, str]:
    """Each file, with the name of the topmost folder that it lies in below its path."""
    files = {}
    for path in (path.resolve() for path in paths):
        if not path.exists():
            raise TopicshiftError(f"There is no file or folder {path}.")
        for file in formats.files_under(path):
            below = file.relative_to(path).parts
            files[file] = below[0] if len(below) > 1 else file.parent.name
    if not files:
        raise TopicshiftError(f"There are no files in {', '.join(map(str, paths))}.")
    return files


def _entries(file: Path, options: Options) -> Iterator[Entry]:
    position = ""
    try:
        for entry in formats.read(file, options):
            position = entry.position
            yield entry
    except Exception as error:
        yield refused(f"everything after {position}" if position else "", as_unreadable(error))
