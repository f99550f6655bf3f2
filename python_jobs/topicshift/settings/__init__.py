"""Settings are dbt vars, read here with dbt's order of precedence."""

from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from topicshift.errors import TopicshiftError
from topicshift.settings.base import Group
from topicshift.settings.checks import CheckSettings
from topicshift.settings.cleaning import CleaningSettings
from topicshift.settings.cluster import ClusterSettings
from topicshift.settings.report import ReportSettings
from topicshift.settings.scores import ScoreSettings
from topicshift.settings.sync import SyncSettings
from topicshift.settings.topics import TopicSettings

OWN_PROJECTS = ("topicshift", "topicshift_workspace")


class Settings(
    CleaningSettings,
    TopicSettings,
    ScoreSettings,
    CheckSettings,
    SyncSettings,
    ReportSettings,
    ClusterSettings,
):
    def of(self, group: type[Group]) -> str:
        """One group's values, as JSON."""
        return self.model_dump_json(include=set(group.model_fields))


def resolve(
    package: dict[str, Any], project: dict[str, Any], overrides: dict[str, Any]
) -> Settings:
    """The package's defaults, then the project's global and scoped vars, then `--vars`."""
    everyones = dict(project.get("vars") or {})
    scoped = everyones.pop("topicshift", None) or {}
    if project.get("name") not in OWN_PROJECTS:
        everyones = {key: everyones[key] for key in everyones.keys() & Settings.model_fields}
    try:
        return Settings.model_validate(
            {**package["vars"]["topicshift"], **everyones, **scoped, **overrides}
        )
    except ValidationError as error:
        raise TopicshiftError("\n".join(map(_explain, error.errors()))) from None


def _explain(error: ErrorDetails) -> str:
    name = ".".join(map(str, error["loc"]))
    if error["type"] == "extra_forbidden":
        close = get_close_matches(name, Settings.model_fields, n=1)
        hint = f"Did you mean '{close[0]}'?" if close else "See docs/settings.md."
        return f"Unknown setting '{name}'. {hint}"
    if not name:
        return f"The settings disagree: {error['msg']}."
    return f"The setting '{name}' cannot be {error['input']!r}: {error['msg']}."
