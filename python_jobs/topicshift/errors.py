"""Failures that a user can act on. The CLI shows their message and no traceback."""

from importlib.util import find_spec


class TopicshiftError(Exception):
    """Its message names the cause and says what to do."""

    exit_code = 1


class FailedChecksError(TopicshiftError):
    """The data is unfit to publish."""

    exit_code = 3


class BusyError(TopicshiftError):
    """Another process is using the warehouse."""

    exit_code = 4


def require_extra(module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise TopicshiftError(
            f"This needs topicshift's '{extra}' extra. "
            f'In a clone of topicshift, run: pip install ".[{extra}]"'
        )
