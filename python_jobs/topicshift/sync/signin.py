"""Access tokens for the application, through MSAL. They are kept in memory only."""

import os
from typing import Any

import msal
import requests

from topicshift.errors import TopicshiftError
from topicshift.settings.sync import SyncSettings

SECRET = "TOPICSHIFT_GRAPH_SECRET"
CERTIFICATE = "TOPICSHIFT_GRAPH_CERTIFICATE"
CERTIFICATE_PASSWORD = "TOPICSHIFT_GRAPH_CERTIFICATE_PASSWORD"
TIMEOUT_SECONDS = 60


class SignIn:
    def __init__(self, settings: SyncSettings) -> None:
        if not (settings.graph_tenant_id and settings.graph_client_id):
            raise TopicshiftError(
                "Set graph_tenant_id and graph_client_id. See docs/microsoft-365.md."
            )
        self._scopes = [f"{settings.graph_url.rstrip('/')}/.default"]
        self._authority = f"{settings.graph_login_url.rstrip('/')}/{settings.graph_tenant_id}"
        try:
            self._application = msal.ConfidentialClientApplication(
                settings.graph_client_id,
                client_credential=_credential(),
                authority=self._authority,
                # Otherwise MSAL asks a host of its own choice about the configured one.
                instance_discovery=False,
                timeout=TIMEOUT_SECONDS,
            )
        except (requests.RequestException, ValueError, RuntimeError) as error:
            raise self._failure(error) from None

    def token(self) -> str:
        """MSAL keeps it, and renews it before it expires."""
        try:
            result = self._application.acquire_token_for_client(self._scopes)
        except (requests.RequestException, ValueError, RuntimeError) as error:
            raise self._failure(error) from None
        if "access_token" not in result:
            cause = str(result.get("error_description") or result.get("error")).splitlines()[0]
            raise TopicshiftError(f"Microsoft refused the sign-in: {cause}")
        return result["access_token"]

    def discard_token(self) -> None:
        self._application.remove_tokens_for_client()

    def _failure(self, error: Exception) -> TopicshiftError:
        return TopicshiftError(
            f"Cannot sign in at {self._authority} ({type(error).__name__}). Check graph_tenant_id, "
            "the network, and the certificate and its password if you use one."
        )


def _credential() -> Any:
    if path := os.environ.get(CERTIFICATE):
        return {"private_key_pfx_path": path, "passphrase": os.environ.get(CERTIFICATE_PASSWORD)}
    if secret := os.environ.get(SECRET):
        return secret
    raise TopicshiftError(f"Set the environment variable {SECRET} or {CERTIFICATE}.")
