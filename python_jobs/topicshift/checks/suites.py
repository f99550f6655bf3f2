"""Reads the suites in expectations/, with the workspace's own limits in place of theirs."""

from typing import Any

import yaml
from great_expectations import ExpectationSuite

from topicshift.settings.checks import CheckSettings, Limits
from topicshift.workspace import PACKAGE_DIR

SUITES_DIR = PACKAGE_DIR / "expectations"


def load_suites(settings: CheckSettings) -> list[ExpectationSuite]:
    suites = []
    for path in sorted(SUITES_DIR.glob("*.yml")):
        suite = yaml.safe_load(path.read_bytes())
        limits = settings.check_limits.get(suite["name"], {})
        suite["expectations"] = _with_limits(suite["expectations"], limits)
        suites.append(ExpectationSuite(**suite))
    return suites


def _with_limits(expectations: list[dict[str, Any]], limits: Limits) -> list[dict[str, Any]]:
    """A suite's expectations differ only in severity and limit, so any one is a pattern."""
    pattern = expectations[0]
    shipped = {each["severity"]: each["kwargs"]["max_value"] for each in expectations}
    return [
        {**pattern, "severity": severity, "kwargs": {**pattern["kwargs"], "max_value": limit}}
        for severity, limit in (shipped | limits).items()
        if limit is not None
    ]
