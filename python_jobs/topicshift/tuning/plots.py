"""Pictures of a trial, and of a search."""

from itertools import accumulate, cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from topicshift.tuning.metrics import pareto_front
from topicshift.tuning.records import Trial

BLUE, GREY, ORANGE = "#0072b2", "#999999", "#d55e00"
CHALLENGERS = {"lda": "LDA", "prodlda": "ProdLDA", "ctm": "CTM"}
SHOWN_TOPICS = 25


def topic_sizes(topics: list[tuple[int, list[str]]]) -> Figure:
    shown = topics[:SHOWN_TOPICS]
    figure, axes = _figure(f"The largest {len(shown)} of {len(topics)} topics", "Sentences", "")
    axes.barh(range(len(shown)), [size for size, _ in shown], color=BLUE)
    axes.set_yticks(range(len(shown)), [", ".join(words[:4]) for _, words in shown], fontsize=8)
    axes.invert_yaxis()
    return figure


def convergence(trials: list[Trial], objective: str, sign: int) -> Figure:
    """`sign` is 1 if the objective is better when higher, and -1 if when lower."""
    measure = f"{objective} ({'higher' if sign > 0 else 'lower'} is better)"
    figure, axes = _figure("The search, trial by trial", "Trial", measure)
    scores = {at: t.metrics[objective] for at, t in enumerate(trials, start=1) if not t.failure}
    best = accumulate(scores.values(), max if sign > 0 else min)
    axes.scatter(list(scores), list(scores.values()), color=GREY, label="Trial", zorder=3)
    axes.step(list(scores), list(best), where="post", color=BLUE, label="Best so far")
    if 1 in scores:
        axes.axhline(scores[1], color="black", linestyle=":", label="Current settings")
    if failed := [at for at in range(1, len(trials) + 1) if at not in scores]:
        foot = axes.get_xaxis_transform()
        axes.plot(failed, [0.02] * len(failed), "x", color=ORANGE, transform=foot, label="Failed")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    return figure


def pareto(trials: list[Trial], challengers: list[Trial], chosen: Trial) -> Figure:
    figure, axes = _figure(
        "Coherence against diversity", "Diversity (share of top words that are distinct)", "C_V"
    )

    def places(some: list[Trial]) -> list[tuple[float, float]]:
        return [(t.metrics["unique_words"], t.metrics["c_v"]) for t in some if not t.failure]

    def mark(some: list[Trial], label: str, style: str, **more: Any) -> None:
        if places(some):
            axes.plot(*zip(*places(some), strict=True), style, label=label, **more)

    front = pareto_front(places([*trials, *challengers]))
    axes.plot(*zip(*front, strict=True), color=BLUE, label="Pareto front")
    mark(trials, "Trial", "o", color=GREY)
    mark(trials[:1], "Current settings", "ks", markersize=11, markerfacecolor="none")
    mark([chosen], "Chosen", "*", color=BLUE, markersize=15)
    for trial, marker in zip(challengers, cycle("^Dv")):
        mark([trial], CHALLENGERS[trial.model], marker, color=ORANGE, markersize=8)
    figure.legend(loc="outside lower center", ncols=4, frameon=False)
    return figure


def _figure(title: str, x: str, y: str) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(8, 5), dpi=120, layout="constrained")
    axes = figure.add_subplot(title=title, xlabel=x, ylabel=y)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes
