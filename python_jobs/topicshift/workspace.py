"""A workspace is an ordinary dbt project that has topicshift as a package."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import yaml

from topicshift import profile, settings
from topicshift.errors import TopicshiftError

_HERE = Path(__file__).resolve().parent
# A wheel carries the dbt package inside itself; in a checkout it is the root.
PACKAGE_DIR = _HERE / "dbt_package" if (_HERE / "dbt_package").exists() else _HERE.parents[1]
CUSTOM_SEEDS = Path("seeds", "custom")


@dataclass(frozen=True)
class Workspace:
    root: Path
    profiles_dir: Path | None = None
    target: str | None = None
    overrides: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "root", Path(self.root).resolve())

    @cached_property
    def project(self) -> dict[str, Any]:
        path = self.root / "dbt_project.yml"
        if not path.exists():
            raise TopicshiftError(
                f"{self.root} is not a workspace: it has no dbt_project.yml. "
                "Make one with `topicshift init DIR`, or name one with --project-dir."
            )
        return _read_yaml(path)

    @cached_property
    def settings(self) -> settings.Settings:
        package = _read_yaml(PACKAGE_DIR / "dbt_project.yml")
        return settings.resolve(package, self.project, self.overrides)

    @cached_property
    def profiles_file(self) -> Path:
        folders = [self.profiles_dir] if self.profiles_dir else [self.root, Path.home() / ".dbt"]
        for folder in folders:
            if (folder / "profiles.yml").exists():
                return folder.resolve() / "profiles.yml"
        raise TopicshiftError(
            f"There is no profiles.yml in {' or '.join(map(str, folders))}. "
            "Copy profiles.example.yml there, or name its folder with --profiles-dir."
        )

    @cached_property
    def connection(self) -> dict[str, Any]:
        name = self.project.get("profile", "")
        return profile.output_of(_read_yaml(self.profiles_file), name, self.target)

    @property
    def state_dir(self) -> Path:
        """Files that topicshift keeps for itself, all of which it can make again."""
        return self.root / ".topicshift"

    @property
    def cache_dir(self) -> Path:
        """Anything on disk that was made from the text, so that `forget` can remove it."""
        return self.state_dir / "cache"

    @property
    def log_file(self) -> Path:
        return self.root / "logs" / "dbt.log"

    @property
    def reports_dir(self) -> Path:
        return self.root / "reports"

    @property
    def report_file(self) -> Path:
        return self.reports_dir / "report.html"

    def seed_file(self, name: str) -> Path:
        """One of the seeds that users edit."""
        return self.root / CUSTOM_SEEDS / f"{name}.csv"


def _read_yaml(path: Path) -> dict[str, Any]:
    try:
        content = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        # The error's own text quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise TopicshiftError(f"{path} is not valid YAML{where}.") from None
    if not isinstance(content, dict):
        raise TopicshiftError(f"{path} should hold YAML keys and values.")
    return content
