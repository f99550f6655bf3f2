import pytest

from topicshift import ingest, warehouse
from topicshift.ingest.matching import Outcome


class Loader:
    """Writes files into a folder, loads them, and reads back what was stored."""

    def __init__(self, workspace, opened, folder):
        self.workspace, self.warehouse, self.folder = workspace, opened, folder

    def write(self, name, content, encoding="utf-8"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
        return path

    def load(self, kind, *paths, **options):
        self.tally = ingest.load(self.workspace, self.warehouse, kind, paths, **options)
        return {outcome.name.lower(): n for outcome in Outcome if (n := self.tally.counts[outcome])}

    def stored(self, table, columns="body"):
        rows = self.warehouse.rows(f"select {columns} from {{raw}}.{table} order by {columns}")
        return [tuple(row.values()) if "," in columns else row[columns] for row in rows]

    def reason(self):
        [reason] = self.stored("rejects", "reason")
        return reason


@pytest.fixture(scope="module")
def _opened(new_workspace):
    workspace = new_workspace()
    with warehouse.writing(workspace) as opened:
        yield workspace, opened


@pytest.fixture
def loader(_opened, tmp_path):
    workspace, opened = _opened
    for table in ("emails", "transcripts", "rejects"):
        opened.execute(f"delete from {{raw}}.{table}")
    for table in ("erasures", "erased_passages"):
        opened.execute(f"delete from {{store}}.{table}")
    return Loader(workspace, opened, tmp_path)
