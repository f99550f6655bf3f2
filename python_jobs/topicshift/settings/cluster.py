"""Settings that decide where work runs. They change no result, so they make no stage due."""

from pydantic import Field

from topicshift.settings.base import Group


class ClusterSettings(Group):
    ray_address: str | None = Field(
        default=None,
        pattern=r"^([\w.-]+|\[[\da-fA-F:]+\]):\d{1,5}$",
        description="The `host:port` of a Ray cluster's head, to assign sentences there.",
    )
