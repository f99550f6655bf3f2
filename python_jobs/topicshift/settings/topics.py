"""Settings that decide the lemmas and topics."""

from pydantic import Field

from topicshift.settings.base import Group


class TopicSettings(Group):
    min_email_lemmas: int = Field(default=2, ge=1)
    min_transcript_lemmas: int = Field(default=4, ge=1)
