"""What moved in a period, ranked, for the top of the report and the end of a run."""

from collections import Counter
from dataclasses import dataclass

from topicshift.report import wording
from topicshift.report.results import Results, Row, read_results, subject_key
from topicshift.warehouse import Warehouse

PRINTED = 5


@dataclass(frozen=True)
class Brief:
    is_provisional: bool
    summary: str
    changes: list[Row]
    others: dict[str, list[Row]]


def brief_of(results: Results, scope: str, period: Row) -> Brief:
    name = period["period"]
    cells = results.cells(scope, name)
    ranked = _ranked(cells)
    changes = [cell for level in ("watch", "topic") for cell in ranked if cell["level"] == level]
    others = {
        "Whole themes": [cell for cell in ranked if _is_group(results, cell)],
        **(_in_one_source(results, name) if scope == "all" else {}),
    }
    if results.is_scored(scope, name):
        summary = wording.verdict(name, changes, has_others=any(others.values()))
    else:
        reasons = Counter(cell["no_score_reason"] for cell in cells)
        summary = wording.untested(name, max(reasons, key=reasons.__getitem__, default=None))
    others["Crowded out, not flagged"] = [
        cell for cell in cells if cell["is_crowded_out"] and cell["level"] != "theme"
    ]
    return Brief(bool(period["is_provisional"]), summary, changes, others)


def opening_briefs(results: Results, scope: str = "all") -> list[Brief]:
    """The latest period and, if it is unfinished or untested, the latest that is neither."""
    scored = [row for row in results.periods if results.is_scored(scope, row["period"])]
    settled = [row for row in scored if not row["is_provisional"]]
    chosen = {row["period"]: row for row in results.periods[-1:] + scored[-1:] + settled[-1:]}
    return [brief_of(results, scope, period) for period in chosen.values()]


def headlines(warehouse: Warehouse) -> str:
    briefs = opening_briefs(read_results(warehouse))
    return "\n\n".join("\n".join(_lines(brief)) for brief in briefs)


def _ranked(cells: list[Row]) -> list[Row]:
    return sorted((c for c in cells if c["headline_rank"]), key=lambda c: c["headline_rank"])


def _is_group(results: Results, cell: Row) -> bool:
    """A theme of one topic says nothing that its topic does not."""
    theme = results.subjects[subject_key(cell)]
    return theme.level == "theme" and len(results.members(theme)) > 1


def _lines(brief: Brief) -> list[str]:
    lines = [brief.summary + (f" {wording.PROVISIONAL}" if brief.is_provisional else "")]
    for flag in ("rise", "fall"):
        cells = [cell for cell in brief.changes if cell["flag"] == flag]
        lines += [f"  {flag}  {_line(cell)}" for cell in cells[:PRINTED]]
        if len(cells) > PRINTED:
            lines.append(f"        and {len(cells) - PRINTED} more")
    return lines


def _line(cell: Row) -> str:
    label = "".join(filter(str.isprintable, cell["label"]))
    before, after = wording.shares(cell)
    notes = ", ".join([wording.count(cell["conversations"], "conversation"), *wording.marks(cell)])
    return f"{label}: {before} to {after} ({notes})"


def _in_one_source(results: Results, period: str) -> dict[str, list[Row]]:
    def identity(cell: Row) -> tuple[str, int, str]:
        return cell["level"], cell["subject_id"], cell["flag"]

    overall = set(map(identity, results.cells("all", period)))
    return {
        f"Only in {wording.scope_name(scope).lower()}": [
            cell
            for cell in _ranked(results.cells(scope, period))
            if cell["level"] != "theme" and identity(cell) not in overall
        ]
        for scope in results.scopes[1:]
    }
