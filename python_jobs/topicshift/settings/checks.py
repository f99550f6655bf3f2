"""Settings for the checks on the data's health."""

from topicshift.settings.base import Group


class CheckSettings(Group):
    pass
