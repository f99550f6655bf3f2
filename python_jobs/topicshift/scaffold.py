"""Makes workspaces, and keeps their copy of the dbt package equal to the installed one."""

import hashlib
import shutil
from collections.abc import Iterable
from pathlib import Path

from topicshift.errors import TopicshiftError
from topicshift.workspace import CUSTOM_SEEDS, PACKAGE_DIR, Workspace

TEMPLATE_DIR = Path(__file__).parent / "template"
MIRROR = ".topicshift/package"
# The custom seeds are not among these: each workspace owns its own.
PACKAGE_PARTS = ("dbt_project.yml", "macros", "models", "seeds/rules", "tests/data")


def create(root: Path) -> None:
    """Add whatever a workspace lacks. Nothing that exists is overwritten."""
    root.mkdir(mode=0o700, parents=True, exist_ok=True)
    if root.resolve() != PACKAGE_DIR and not (root / "dependencies.yml").exists():
        _copy_if_missing(TEMPLATE_DIR / "packages.yml", root / "packages.yml")
    if not (root / "dbt_project.yml").exists():
        _copy_if_missing(TEMPLATE_DIR / "gitignore", root / ".gitignore")
        for example in PACKAGE_DIR.glob("profiles*.yml"):
            _copy_if_missing(example, root / example.name)
        _copy_if_missing(TEMPLATE_DIR / "dbt_project.yml", root / "dbt_project.yml")


def install_package(workspace: Workspace) -> None:
    """What `dbt deps` would do for topicshift alone, leaving a project's other packages be."""
    root = workspace.root
    if root == PACKAGE_DIR:
        return
    _mirror_package(root / MIRROR)
    listings = [root / "packages.yml", root / "dependencies.yml"]
    if not any(MIRROR.encode() in path.read_bytes() for path in listings if path.exists()):
        raise TopicshiftError(
            f"This dbt project does not list topicshift. Add `- local: {MIRROR}` under "
            "`packages:` in packages.yml, run `dbt deps`, and try again."
        )
    installed = root / workspace.project.get("packages-install-path", "dbt_packages") / "topicshift"
    if not installed.is_symlink():
        _mirror_package(installed)
    for seed in (PACKAGE_DIR / CUSTOM_SEEDS).iterdir():
        _copy_if_missing(seed, root / CUSTOM_SEEDS / seed.name)


def package_digest(package: Path) -> str:
    return digest(_package_files(package))


def digest(files: Iterable[Path]) -> str:
    return hashlib.sha256(b"\0".join(f.name.encode() + f.read_bytes() for f in files)).hexdigest()


def _mirror_package(copy: Path) -> None:
    if package_digest(copy) != package_digest(PACKAGE_DIR):
        shutil.rmtree(copy, ignore_errors=True)
        for path in _package_files(PACKAGE_DIR):
            _copy_if_missing(path, copy / path.relative_to(PACKAGE_DIR))


def _package_files(package: Path) -> list[Path]:
    parts = [package / part for part in PACKAGE_PARTS]
    return sorted(path for part in parts for path in (part, *part.rglob("*")) if path.is_file())


def _copy_if_missing(source: Path, destination: Path) -> None:
    if not destination.exists():
        destination.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, destination)
