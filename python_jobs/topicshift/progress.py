"""Progress, on standard error so that standard output holds only results."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm


def say(message: str) -> None:
    tqdm.write(message, file=sys.stderr)


@contextmanager
def stage(name: str) -> Iterator[None]:
    say(f"{name} ...")
    start = time.perf_counter()
    yield
    say(f"{name}: {time.perf_counter() - start:.1f} s")


def bar(name: str, total: int | None, unit: str) -> tqdm:
    """A progress bar that shows only at a terminal."""
    return tqdm(desc=f"  {name}", total=total, unit=f" {unit}", leave=False, disable=None)
