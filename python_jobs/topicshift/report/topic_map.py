"""The map's layout: topics and sampled sentences, with as many labels as fit."""

from dataclasses import dataclass

from topicshift.report.results import Results, Row

WIDTH, HEIGHT, MARGIN = 1000, 600, 24
LARGEST_RADIUS = 16
LETTER_WIDTH, LINE_HEIGHT, LABEL_LETTERS = 6.6, 17, 32
LABELS = 40
COLOURS = 8

Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Mark:
    row: Row
    x: int
    y: int
    colour: int
    radius: float = 0


@dataclass(frozen=True)
class TopicMap:
    topics: list[Mark]
    sentences: list[Mark]
    labels: list[tuple[str, int, int]]
    themes: list[str]
    width: int = WIDTH
    height: int = HEIGHT


def topic_map(results: Results, points: list[Row]) -> TopicMap:
    topics = {row["topic_id"]: row for row in results.shown_topics if row["x"] is not None}
    points = [row for row in points if row["topic_id"] in topics]
    everything = [*topics.values(), *points]
    xs = _stretched([row["x"] for row in everything], WIDTH)
    ys = _stretched([row["y"] for row in everything], HEIGHT)
    themes = list(dict.fromkeys(row["theme"] for row in topics.values()))[:COLOURS]
    largest = max((row["sentences"] for row in topics.values()), default=0) or 1

    def mark(row: Row, x: int, y: int) -> Mark:
        theme = topics[row["topic_id"]]["theme"]
        radius = 3 + (LARGEST_RADIUS - 3) * (row.get("sentences", 0) / largest) ** 0.5
        return Mark(row, x, y, themes.index(theme) + 1 if theme in themes else 0, round(radius, 1))

    marks = list(map(mark, everything, xs, ys))
    return TopicMap(
        marks[: len(topics)], marks[len(topics) :], _labels(marks[: len(topics)]), themes
    )


def _stretched(values: list[float], length: int) -> list[int]:
    low, high = min(values, default=0), max(values, default=0)
    scale = (length - 2 * MARGIN) / ((high - low) or 1)
    return [round(length / 2 + (value - (low + high) / 2) * scale) for value in values]


def _labels(topics: list[Mark]) -> list[tuple[str, int, int]]:
    """The largest topics are labelled first, and a label that would cover another is left off."""
    placed: list[tuple[str, int, int]] = []
    boxes: list[Box] = []
    for mark in topics:
        label = mark.row["label"]
        text = label if len(label) <= LABEL_LETTERS else f"{label[: LABEL_LETTERS - 1]}…"
        half = len(text) * LETTER_WIDTH / 2
        x, y = min(max(mark.x, half), WIDTH - half), max(mark.y - mark.radius - 4, LINE_HEIGHT)
        box = (x - half, y - LINE_HEIGHT, x + half, y)
        if len(placed) < LABELS and not any(_overlap(box, other) for other in boxes):
            boxes.append(box)
            placed.append((text, round(x), round(y)))
    return placed


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
