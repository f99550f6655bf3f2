"""Settings for the checks on the data's health."""

from typing import Literal

from pydantic import Field, NonNegativeFloat

from topicshift.settings.base import Group

Check = Literal[
    "dominant_topic",
    "emptied_documents",
    "implausible_dates",
    "leftover_addresses",
    "leftover_markup",
    "lost_documents",
    "stray_dates",
    "unassigned_sentences",
    "unmodelled_documents",
    "volume_drop",
    "volume_surge",
]
Limits = dict[Literal["warning", "critical"], NonNegativeFloat | None]


class CheckSettings(Group):
    check_limits: dict[Check, Limits] = Field(
        default={},
        description=(
            "Limits that replace those in expectations/, such as "
            "`{leftover_markup: {warning: 0.1, critical: null}}`. Null turns a limit off."
        ),
    )
