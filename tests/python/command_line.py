"""Runs the real command in a process of its own, as a user would."""

import subprocess
import sys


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
