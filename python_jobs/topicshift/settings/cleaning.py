"""Settings that decide which sentences exist."""

from datetime import date
from typing import Annotated, Literal, Self
from zoneinfo import available_timezones

from pydantic import Field, field_validator, model_validator

from topicshift.settings.base import Group

Day = Annotated[date, Field(strict=False)]
EmailColumn = Literal[
    "sent_at",
    "body",
    "message_id",
    "thread_id",
    "sender",
    "sender_name",
    "subject",
    "mailbox",
    "headers",
]
TranscriptColumn = Literal["held_at", "body", "transcript_id", "title", "company"]


class OwnTable(Group):
    database: str | None = None
    schema_name: str = Field(alias="schema")
    table: str
    is_utc: bool = False


class EmailTable(OwnTable):
    columns: dict[EmailColumn, str] = Field(default_factory=dict)


class TranscriptTable(OwnTable):
    columns: dict[TranscriptColumn, str] = Field(default_factory=dict)


class CleaningSettings(Group):
    start_date: Day | None = Field(description="The first day whose documents are read.")
    end_date: Day | None = Field(description="The last day whose documents are read.")
    time_zone: str = Field(description="The IANA zone of all dates, such as `America/New_York`.")
    email_table: EmailTable | None = Field(description="A table of your own that holds emails.")
    transcript_table: TranscriptTable | None = Field(
        description="A table of your own that holds transcripts."
    )
    keep_privileged: bool = Field(description="Read mail that is marked as legally privileged.")

    @field_validator("time_zone")
    @classmethod
    def _is_iana_zone(cls, name: str) -> str:
        if name != "UTC" and name not in available_timezones():
            raise ValueError("give an IANA name, such as America/New_York or Europe/London")
        return name

    @model_validator(mode="after")
    def _window_is_in_order(self) -> Self:
        if self.start_date and self.end_date and self.start_date > self.end_date:
            raise ValueError("start_date is after end_date")
        return self
