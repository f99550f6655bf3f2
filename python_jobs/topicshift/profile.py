"""Reads dbt's profiles.yml without importing dbt, which would slow every short command."""

import os
import re
from typing import Any

import yaml
from jinja2 import TemplateError
from jinja2.sandbox import SandboxedEnvironment

from topicshift.errors import TopicshiftError

CAST = re.compile(r"\|\s*(as_number|as_bool|as_native|int|float)\b")


def output_of(profiles: dict[str, Any], profile: str, target: str | None) -> dict[str, Any]:
    """The connection details of one target, with environment variables filled in."""
    if profile not in profiles:
        raise TopicshiftError(f"profiles.yml has no profile named '{profile}'.")
    outputs = profiles[profile].get("outputs") or {}
    target = target or _render(profiles[profile].get("target", "default"))
    if target not in outputs:
        raise TopicshiftError(
            f"The profile '{profile}' has no target '{target}'. It has: {', '.join(outputs)}."
        )
    return {key: _render(value) for key, value in outputs[target].items()}


def _render(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _render(inner) for key, inner in value.items()}
    if not isinstance(value, str) or "{{" not in value:
        return value
    jinja = SandboxedEnvironment()
    jinja.filters.update(dict.fromkeys(["as_number", "as_bool", "as_native", "as_text"], str))
    try:
        text = jinja.from_string(value).render(env_var=_env_var)
    except TemplateError as error:
        raise TopicshiftError(f"profiles.yml has a broken template: {error}") from None
    return yaml.safe_load(text) if CAST.search(value) else text


def _env_var(name: str, default: str | None = None) -> str:
    value = os.environ.get(name, default)
    if value is None:
        raise TopicshiftError(f"profiles.yml needs the environment variable {name}. Set it.")
    return value
