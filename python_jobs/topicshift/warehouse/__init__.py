"""Opens the warehouse that the workspace's dbt profile names."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from filelock import FileLock, Timeout
from sqlalchemy.exc import DBAPIError

from topicshift.dbt_runner import Dbt
from topicshift.errors import BusyError, TopicshiftError, require_extra
from topicshift.warehouse.base import Warehouse, utc_now
from topicshift.workspace import Workspace

__all__ = ["Warehouse", "reading", "utc_now", "writing"]

FORMAT_VERSION = 1


@contextmanager
def reading(workspace: Workspace) -> Iterator[Warehouse]:
    with _opened(workspace, read_only=True) as warehouse:
        if _format_version(warehouse) is None:
            raise TopicshiftError("This warehouse is empty. Start with `topicshift load`.")
        yield warehouse


@contextmanager
def writing(workspace: Workspace) -> Iterator[Warehouse]:
    """The warehouse with its stored tables in place, and every other writer refused."""
    with _lock(workspace), _opened(workspace, read_only=False) as warehouse, warehouse.exclusive():
        if _format_version(warehouse) is None:
            Dbt(workspace).invoke("run-operation", "topicshift.create_stored_tables")
            warehouse.execute("insert into {store}.format values (:v)", v=FORMAT_VERSION)
        yield warehouse


@contextmanager
def _opened(workspace: Workspace, read_only: bool) -> Iterator[Warehouse]:
    try:
        with closing(_connect(workspace, read_only)) as warehouse:
            yield warehouse
    except DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise TopicshiftError(
            f"The warehouse failed: {cause}\nThe step under way was not saved, and what was "
            "published stands. Mend the cause and run the command again."
        ) from error


def _connect(workspace: Workspace, read_only: bool) -> Warehouse:
    output = workspace.connection
    if output.get("type") == "duckdb":
        from topicshift.warehouse.embedded import DuckDBWarehouse

        return DuckDBWarehouse(workspace.root, output, read_only)
    if output.get("type") == "sqlserver":
        require_extra("pyodbc", "sqlserver")
        from topicshift.warehouse.sqlserver import SqlServerWarehouse

        return SqlServerWarehouse(output)
    raise TopicshiftError(
        f"The target's type is '{output.get('type')}'. topicshift runs on duckdb and sqlserver."
    )


@contextmanager
def _lock(workspace: Workspace) -> Iterator[None]:
    workspace.connection  # noqa: B018 - leave no lock file in a folder that is no workspace
    try:
        held = FileLock(workspace.state_dir / "lock", mode=0o600).acquire(blocking=False)
    except Timeout:
        raise BusyError(
            "Another topicshift command is writing to this workspace. Try again when it has "
            "finished; the lock clears itself if that command dies."
        ) from None
    with held:
        yield


def _format_version(warehouse: Warehouse) -> int | None:
    if "format" not in warehouse.tables("store"):
        return None
    version = warehouse.scalar("select max(version) from {store}.format")
    if version is not None and version > FORMAT_VERSION:
        raise TopicshiftError(
            f"This warehouse has format version {version}, and this topicshift reads up to "
            f"{FORMAT_VERSION}. Upgrade topicshift."
        )
    return version
