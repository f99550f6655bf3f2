"""Runs the real command in a process of its own, as a user would."""

import subprocess
import sys
from pathlib import Path


def command(*args):
    return [sys.executable, "-m", "topicshift", *map(str, args)]


def topicshift(workspace, *args, **options):
    return subprocess.run(
        command(*args),
        cwd=workspace.root,
        capture_output=True,
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
        **options,
    )


def killed(workspace, point, *args):
    """`point` is a module or class, a function of it, and which of its calls is the last."""
    script = Path(__file__).with_name("die_during.py")
    result = subprocess.run(
        [sys.executable, script, *map(str, [*point, *args])],
        cwd=workspace.root,
        capture_output=True,
        encoding="utf-8",
        stdin=subprocess.DEVNULL,
    )
    assert result.returncode in (-9, 15), result.stderr
    return result
