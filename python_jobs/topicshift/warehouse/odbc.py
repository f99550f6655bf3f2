"""Connects to SQL Server as dbt-sqlserver does, and says in plain words why it cannot."""

from contextlib import suppress
from typing import Any

from dbt.adapters.contracts.connection import Connection
from dbt.adapters.sqlserver import SQLServerConnectionManager, SQLServerCredentials
from dbt_common.dataclass_schema import ValidationError
from dbt_common.exceptions import DbtRuntimeError
from sqlalchemy import Engine, create_engine, event
from sqlalchemy.engine import ExceptionContext

from topicshift.errors import TopicshiftError

SQL_COPT_SS_LONGASMAX = 1403
NO_DRIVER = (
    "The ODBC driver '{driver}' is not installed. Install Microsoft's ODBC Driver 18 for SQL "
    "Server, or set `driver` in profiles.yml to one of those installed: {installed}."
)
# The first sign found in the driver's message decides. The codes are ODBC's SQLSTATEs.
ADVICE = {
    "Can't open lib": NO_DRIVER,
    "[IM002]": NO_DRIVER,
    "certificate": (
        "The certificate of {host} could not be verified. Set `host` in profiles.yml to the name "
        "on the certificate, and have this machine trust the authority that issued it."
    ),
    "Cannot open database": "{host} has no database '{database}' that this login may use.",
    "[28000]": "{host} refused the login. Check the user and its secret in profiles.yml.",
    "[HYT00]": "{host} did not answer. Check `host` and `port` in profiles.yml, and the firewall.",
}


def engine_for(output: dict[str, Any]) -> Engine:
    credentials = credentials_of(output)
    engine = create_engine(
        "mssql+pyodbc://",
        creator=lambda: _connect(credentials),
        fast_executemany=True,
        hide_parameters=True,
    )
    event.listen(engine, "handle_error", _stop_if_disconnected)
    return engine


def credentials_of(output: dict[str, Any]) -> Any:
    fields = SQLServerCredentials.translate_aliases(output)
    if fields.get("backend", "pyodbc") != "pyodbc":
        raise TopicshiftError("topicshift connects with pyodbc. Take `backend` out of the target.")
    try:
        SQLServerCredentials.validate(fields)
    except ValidationError as error:
        # dbt's own message quotes the value, which may be a password.
        names = {SQLServerCredentials._ALIASES.get(key, key): key for key in output}
        raise TopicshiftError(
            f"`{names[error.path[0]]}` in profiles.yml has the wrong type. Put text in quotes, "
            "and leave numbers, true and false without them."
        ) from None
    return SQLServerCredentials.from_dict(fields)


def _connect(credentials: Any) -> Any:
    try:
        import pyodbc
    except ImportError as error:
        raise TopicshiftError(
            f"pyodbc cannot load ({error}). Install unixODBC and Microsoft's ODBC Driver 18 for "
            "SQL Server."
        ) from None

    connection = Connection(type="sqlserver", name="topicshift", credentials=credentials)
    try:
        handle = SQLServerConnectionManager.open(connection).handle
    except DbtRuntimeError as error:
        raise TopicshiftError(_explain(error.msg, credentials, pyodbc.drivers())) from None
    # With dbt's setting, leaving a result half read would silently undo the open transaction.
    handle.execute("set xact_abort off")
    # Should a reader and a publication wait for each other, the reader gives way.
    handle.execute("set deadlock_priority high")
    # Long text would go as ntext, which UTF-8 databases refuse. Drivers before 18 have no choice.
    with suppress(pyodbc.Error):
        handle.set_attr(SQL_COPT_SS_LONGASMAX, 1)
    handle.autocommit = False
    return handle


def _explain(cause: str, credentials: Any, drivers: list[str]) -> str:
    advice = next((ADVICE[sign] for sign in ADVICE if sign in cause), "Cannot connect to {host}.")
    advice = advice.format(
        host=credentials.host or "SQL Server",
        database=credentials.database,
        driver=credentials.driver,
        installed=", ".join(drivers) or "none",
    )
    return f"{advice}\nThe cause: {cause}"


def _stop_if_disconnected(context: ExceptionContext) -> None:
    if context.is_disconnect:
        # SQLAlchemy would connect again, and go on writing without the lock.
        context.is_disconnect = False
        raise TopicshiftError(
            "The connection to SQL Server was lost. The step under way was not saved, and what "
            "was published stands. Run the command again."
        )
