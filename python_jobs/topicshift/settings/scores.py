"""Settings that decide the scores and flags."""

from typing import Literal, Self

from pydantic import Field, model_validator

from topicshift.settings.base import Group


class ScoreSettings(Group):
    period: Literal["month", "quarter", "year"] = Field(description="The length of a period.")
    fiscal_year_start_month: int = Field(
        ge=1, le=12, description="The month in which quarters and years start; 1 is January."
    )
    baseline: Literal["previous", "seasonal"] = Field(
        description="Compare with the periods just before, or the same period of earlier years."
    )
    baseline_periods: int = Field(ge=1, le=120, description="How many periods a baseline holds.")
    prior_weight: float = Field(
        gt=0, description="How many sentences' worth of 'no change' the log-odds start from."
    )
    false_flag_rate: float = Field(
        gt=0, lt=1, description="The chance of any flag in a period where nothing changed."
    )
    shuffles: int = Field(ge=19, le=9999, description="How many shuffles set each threshold.")
    min_voices: int = Field(
        ge=0, description="How many authors, and different texts, a change must rest on."
    )
    heatmap_topics: int = Field(ge=1, description="Rows in the heatmap, per level and scope.")

    @model_validator(mode="after")
    def _enough_shuffles(self) -> Self:
        if round(self.false_flag_rate * (self.shuffles + 1), 6) < 1:
            raise ValueError(
                f"a false_flag_rate of {self.false_flag_rate} needs about "
                f"{1 / self.false_flag_rate:.0f} shuffles or more, not {self.shuffles}"
            )
        return self
