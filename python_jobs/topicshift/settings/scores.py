"""Settings that decide the scores and flags."""

from typing import Literal

from pydantic import Field

from topicshift.settings.base import Group


class ScoreSettings(Group):
    period: Literal["month", "quarter", "year"]
    fiscal_year_start_month: int = Field(ge=1, le=12)
    baseline: Literal["previous", "seasonal"]
    baseline_periods: int = Field(ge=1)
    prior_weight: float = Field(gt=0)
    false_flag_rate: float = Field(gt=0, lt=1)
    shuffles: int = Field(ge=19)
    heatmap_topics: int = Field(ge=1)
