"""What people said and who they are: all that the report reads of the `text` tables."""

from dataclasses import dataclass

from topicshift.report.results import Row, cell_key, grouped
from topicshift.warehouse import Warehouse

QUOTES = 5
DRIVERS = 5
MAP_POINTS = 2_500

EVIDENCE = """
    select * from {text}.fct_change_evidence where evidence_rank <= :most order by evidence_rank
"""
DRIVEN_BY = """
    select * from {text}.fct_change_drivers where driver_rank <= :most order by driver_rank
"""
POINTS = "select topic_id, x, y from {text}.fct_map_points order by sentence_id"
QUOTED_POINTS = """
    select p.topic_id, p.x, p.y, s.text
    from {text}.fct_map_points as p
    inner join {text}.fct_sentences as s on p.sentence_id = s.sentence_id
    order by p.sentence_id
"""


@dataclass(frozen=True)
class Details:
    evidence: dict[str, list[Row]]
    drivers: dict[str, list[Row]]
    points: list[Row]


def read_details(warehouse: Warehouse, anonymous: bool = False) -> Details:
    """When anonymous, no text or name is read, so that no template can leak one."""
    if anonymous:
        return Details(evidence={}, drivers={}, points=warehouse.rows(POINTS)[:MAP_POINTS])
    return Details(
        evidence=grouped(warehouse.rows(EVIDENCE, most=QUOTES), cell_key),
        drivers=grouped(warehouse.rows(DRIVEN_BY, most=DRIVERS), cell_key),
        points=warehouse.rows(QUOTED_POINTS)[:MAP_POINTS],
    )
