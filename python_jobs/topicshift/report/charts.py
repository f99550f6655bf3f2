"""Where the marks of each chart go. The templates draw them."""

import math
from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby

from topicshift.report.results import Row

# In log-odds: about 1.5, 2 and 4 times.
SHADE_STEPS = (0.4, 0.7, 1.4)
PERIOD_TICKS = 7


@dataclass(frozen=True)
class Trend:
    """Shares over time, in a box whose origin is its top left."""

    cells: list[Row]
    width: int
    height: int
    step: float
    ceiling: float

    def x(self, at: int) -> int:
        return round((at + 0.5) * self.width / len(self.cells))

    def y(self, share: float) -> int:
        return round(self.height * (1 - share / self.ceiling))

    def path(self, column: str) -> str:
        """A line that breaks where a period has no value."""
        points = ((at, cell[column]) for at, cell in enumerate(self.cells))
        return "".join(
            "M" + " ".join(f"{self.x(at)},{self.y(share)}" for at, share in run) + "h0"
            for missing, run in groupby(points, key=lambda point: point[1] is None)
            if not missing
        )

    @property
    def levels(self) -> list[float]:
        return [self.step * n for n in range(round(self.ceiling / self.step) + 1)]


def trend(cells: list[Row], width: int, height: int) -> Trend:
    highest = max(cell[column] or 0 for cell in cells for column in ("share", "baseline_share"))
    highest = highest or 0.01
    unit = 10 ** math.floor(math.log10(highest / 4))
    step = next(unit * n for n in (1, 2, 5, 10, 20) if unit * n * 4 >= highest)
    return Trend(cells, width, height, step, math.ceil(highest / step) * step)


def ticks(periods: int, most: int = PERIOD_TICKS) -> range:
    """Evenly spaced positions that include the latest."""
    return range(periods - 1, -1, -math.ceil(periods / most))


def shade(cell: Row) -> int:
    return 1 + bisect_right(SHADE_STEPS, abs(cell["log_odds"]))


def cloud(words: list[Row]) -> list[tuple[str, float]]:
    """Each word with its size from 0 to 1, the heaviest in the middle."""
    weights = [word["weight"] for word in words]
    lightest, spread = min(weights), (max(weights) - min(weights)) or 1
    sized = [(word["word"], (word["weight"] - lightest) / spread) for word in words]
    return sized[1::2][::-1] + sized[::2]
