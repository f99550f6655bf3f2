"""Requests to Microsoft Graph, which wait out throttling and go to one host only."""

import json
from collections.abc import Iterator
from contextlib import suppress
from time import sleep
from typing import Any
from urllib.parse import quote

import requests

from topicshift.errors import TopicshiftError
from topicshift.ingest import limits
from topicshift.progress import say
from topicshift.sync.signin import TIMEOUT_SECONDS, SignIn

ATTEMPTS = 7
LONGEST_WAIT_SECONDS = 600
PASSING_FAULTS = (429, 500, 502, 503, 504)
# Immutable ids survive a move between folders.
PREFER = 'IdType="ImmutableId", odata.maxpagesize=50'

Item = dict[str, Any]


class GraphError(TopicshiftError):
    """One mailbox, folder or meeting cannot be read. The others can."""

    def __init__(self, message: str, status: int = 0, codes: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.status, self.codes = status, codes


class Graph:
    def __init__(self, host: str, sign_in: SignIn, session: requests.Session) -> None:
        self._host = host.rstrip("/").lower().removesuffix(":443")
        self._sign_in = sign_in
        self._session = session

    def url(self, template: str, *names: str) -> str:
        return f"{self._host}/v1.0/{template.format(*(quote(name, safe='@') for name in names))}"

    def item(self, url: str) -> Item:
        with suppress(ValueError, RecursionError):
            if isinstance(item := json.loads(self.content(url)), dict):
                return item
        raise GraphError("Graph's reply is not a JSON object.")

    def item_if_any(self, url: str, absent: tuple[int, ...] = (404,)) -> Item | None:
        try:
            return self.item(url)
        except GraphError as error:
            if error.status in absent:
                return None
            raise

    def pages(self, url: str | None) -> Iterator[Item]:
        while url:
            page = self.item(url)
            if page.get("@odata.nextLink") == url:
                raise GraphError("Graph's next page is the same page.")
            yield page
            url = page.get("@odata.nextLink")

    def content(self, url: str) -> bytes:
        self.check_host(url)
        renewed = False
        for attempt in range(ATTEMPTS):
            try:
                response, content = self._send(url)
            except requests.RequestException as error:
                self._wait(attempt, type(error).__name__, None)
                continue
            if response.status_code == 200:
                return content
            if response.status_code == 401 and not renewed:
                self._sign_in.discard_token()
                renewed = True
            elif response.status_code in PASSING_FAULTS:
                self._wait(attempt, str(response.status_code), response.headers.get("Retry-After"))
            else:
                break
        raise _refusal(response.status_code, content)

    def check_host(self, url: str) -> None:
        if not url.lower().startswith(f"{self._host}/"):
            raise GraphError(f"Graph gave a link away from {self._host}, which was not followed.")

    def _send(self, url: str) -> tuple[requests.Response, bytes]:
        with self._session.get(
            url,
            headers={"Prefer": PREFER},
            auth=self._authorize,
            allow_redirects=False,
            stream=True,
            timeout=TIMEOUT_SECONDS,
        ) as response:
            content = bytearray()
            for chunk in response.iter_content(limits.MB):
                content += chunk
                if len(content) > limits.DOCUMENT_BYTES:
                    raise GraphError(limits.too_large("Graph's reply", limits.DOCUMENT_BYTES))
            return response, bytes(content)

    def _authorize(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._sign_in.token()}"
        return request

    def _wait(self, attempt: int, fault: str, retry_after: str | None) -> None:
        seconds = 2.0**attempt
        with suppress(ValueError):
            seconds = abs(float(retry_after or ""))
        if attempt == ATTEMPTS - 1 or not seconds <= LONGEST_WAIT_SECONDS:
            raise TopicshiftError(
                f"Graph is busy or out of reach ({fault}). Sync again later: it goes on from here."
            )
        say(f"Graph is busy or out of reach ({fault}). Waiting {seconds:g} s.")
        sleep(seconds)


def _refusal(status: int, content: bytes) -> GraphError:
    """Only the codes are shown, since Graph's messages may quote what was asked for."""
    codes: tuple[str, ...] = ()
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        error = json.loads(content)["error"]
        inner = error.get("innerError") or error.get("innererror") or {}
        codes = tuple(str(one["code"]) for one in (error, inner) if one.get("code"))
    advice = " See Permissions in docs/microsoft-365.md." if status in (401, 403) else ""
    return GraphError(f"Graph answered {' '.join([str(status), *codes])}.{advice}", status, codes)
