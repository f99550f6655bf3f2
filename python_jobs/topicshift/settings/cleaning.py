"""Settings that decide which sentences exist."""

from datetime import date
from typing import Annotated, Any

from pydantic import Field

from topicshift.settings.base import Group

Day = Annotated[date, Field(strict=False)]


class CleaningSettings(Group):
    start_date: Day | None
    end_date: Day | None
    time_zone: str
    email_table: dict[str, Any] | None
    transcript_table: dict[str, Any] | None
    keep_privileged: bool
