"""The templates that the report and the app share. Every value put into them is escaped."""

from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from topicshift.report import charts, wording
from topicshift.report.brief import brief_of
from topicshift.report.results import cell_key, subject_key
from topicshift.report.topic_map import topic_map


def render(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def fragment(template: str, macro: str, *values: Any) -> str:
    return str(getattr(_environment().get_template(template).module, macro)(*values))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("topicshift.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(charts=charts, say=wording, brief_of=brief_of, topic_map=topic_map)
    environment.filters.update(
        cell_key=cell_key,
        subject_key=subject_key,
        percent=wording.percent,
        day=wording.day,
        number="{:,.0f}".format,
    )
    return environment
