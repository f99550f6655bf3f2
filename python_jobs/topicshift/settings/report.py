"""Settings for the report and the app."""

from pydantic import Field

from topicshift.settings.base import Group


class ReportSettings(Group):
    report_title: str = Field(
        default="What changed in the conversation",
        min_length=1,
        description="The title of the report and the app.",
    )
