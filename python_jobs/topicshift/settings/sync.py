"""Settings for Microsoft 365."""

from topicshift.settings.base import Group


class SyncSettings(Group):
    pass
