"""Settings for Microsoft 365. The secret comes from the environment, never from here."""

from pydantic import Field

from topicshift.settings.base import Group

HTTPS_HOST = r"^https://[\w.-]+(:\d+)?/?$"


class SyncSettings(Group):
    graph_tenant_id: str | None = Field(
        default=None, pattern=r"^[\w.-]+$", description="The Microsoft Entra tenant's id or domain."
    )
    graph_client_id: str | None = Field(
        default=None, description="The application (client) id that `sync` signs in as."
    )
    graph_mailboxes: list[str] = Field(
        default=[], description="The addresses of the Exchange mailboxes to sync."
    )
    graph_skip_folders: list[str] = Field(
        default=[],
        description="Names of mail folders to leave out with their subfolders, besides Drafts, "
        "Outbox and Junk Email.",
    )
    graph_organizers: list[str] = Field(
        default=[],
        description="The object ids or addresses of the people whose Teams meetings to sync.",
    )
    graph_url: str = Field(
        default="https://graph.microsoft.com",
        pattern=HTTPS_HOST,
        description="The Graph host, and the only one that is sent the token.",
    )
    graph_login_url: str = Field(
        default="https://login.microsoftonline.com",
        pattern=HTTPS_HOST,
        description="The sign-in host.",
    )
