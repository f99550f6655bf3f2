"""A Microsoft 365 tenant on loopback, whose replies follow Graph's documentation."""

import ipaddress
import json
import re
import ssl
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import pkcs12

PAGE = 2
SECRET = "the-client-secret"


def error(status, code, **headers):
    return status, {"error": {"code": code, "message": "Details"}}, headers


class Tenant:
    """`changes` is each feed's log. `faults` answers a request first, once for each entry."""

    def __init__(self, url):
        self.url = url
        self.parents = {"inbox": None, "deals": "inbox", "junkemail": None}
        self.changes = {name: [] for name in (*self.parents, "meetings")}
        self.items, self.faults, self.requests, self.tokens = {}, [], [], []

    def mail(self, key, body="Text", folder="inbox"):
        self.items[key] = {
            "id": key,
            "internetMessageId": f"<{key}@example.com>",
            "subject": "Plan",
            "sentDateTime": "2024-03-04T12:00:00Z",
            "from": {"emailAddress": {"name": "Ann", "address": "ann@example.com"}},
            "body": {"contentType": "html", "content": body},
        }
        self.changes[folder].append(self.items[key])

    def meeting(self, key, vtt):
        self.items[key] = vtt
        created = "2024-03-04T12:00:00.7411768Z"
        self.changes["meetings"].append({"id": key, "meetingId": "M", "createdDateTime": created})

    def fail(self, part, status, code, **headers):
        self.faults.append((part, lambda: error(status, code, **headers)))

    def answer(self, target, headers, form):
        path, query = unquote(urlsplit(target).path), parse_qs(urlsplit(target).query)
        if path.startswith("/firm/"):
            return self._sign_in(path, form)
        self.requests.append((target, headers))
        for fault in self.faults:
            if fault[0] in target:
                self.faults.remove(fault)
                return fault[1]()
        if headers["Authorization"] != f"Bearer {self.tokens[-1]}":
            return error(401, "InvalidAuthenticationToken")
        found = self._find(path, query)
        return error(404, "ErrorItemNotFound") if found is None else (200, found, {})

    def _sign_in(self, path, form):
        if path.endswith("openid-configuration"):
            names = {"authorization_endpoint": "authorize", "token_endpoint": "token"}
            return 200, {k: f"{self.url}/firm/oauth2/v2.0/{v}" for k, v in names.items()}, {}
        if form.get("client_secret") != [SECRET] and "client_assertion" not in form:
            return 401, {"error": "invalid_client", "error_description": "AADSTS7000215: Bad."}, {}
        self.tokens.append(f"access-token-{len(self.tokens)}")
        return (
            200,
            {"token_type": "Bearer", "expires_in": 3599, "access_token": self.tokens[-1]},
            {},
        )

    def _find(self, path, query):
        if path.endswith("/delta"):
            folder = re.search(r"mailFolders/(\w+)", path)
            return self._page(path, query, self.changes[folder[1] if folder else "meetings"])
        if found := re.search(r"mailFolders(?:/(\w+)/childFolders)?$", path):
            names = [name for name, parent in self.parents.items() if parent == found[1]]
            return {"value": list(map(self._folder, names))}
        if found := re.search(r"mailFolders/(\w+)$", path):
            return self._folder(found[1]) if found[1] in self.parents else None
        if found := re.search(r"(?:messages|transcripts)/([^/]+)", path):
            return self.items.get(found[1])
        return {"id": "user-id", "subject": "Weekly review"}

    def _folder(self, name):
        children = list(self.parents.values()).count(name)
        return {"id": name, "displayName": name.title(), "childFolderCount": children}

    def _page(self, path, query, log):
        start = int(query.get("$skiptoken", query.get("$deltatoken", [0]))[0])
        end = min(start + PAGE, len(log))
        link, token = ("nextLink", "skiptoken") if end < len(log) else ("deltaLink", "deltatoken")
        return {"value": log[start:end], f"@odata.{link}": f"{self.url}{path}?${token}={end}"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        form = parse_qs(self.rfile.read(int(self.headers.get("Content-Length", 0))).decode())
        status, body, headers = self.server.tenant.answer(self.path, self.headers, form)
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content_Length": len(content), **headers}.items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(content)

    do_POST = do_GET

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    folder, now = tmp_path_factory.mktemp("certificates"), datetime.now(UTC)
    key = rsa.generate_private_key(65537, 2048)
    name = x509.Name.from_rfc4514_string("CN=loopback")
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    period = now - timedelta(1), now + timedelta(1)
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, *period)
    certificate = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    (folder / "server.pem").write_bytes(certificate.public_bytes(pem) + private)
    locked = serialization.BestAvailableEncryption(b"password")
    (folder / "client.pfx").write_bytes(
        pkcs12.serialize_key_and_certificates(b"client", key, certificate, None, locked)
    )
    return folder


@pytest.fixture
def new_tenant(certificates, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificates / "server.pem"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("TOPICSHIFT_GRAPH_SECRET", SECRET)
    for name in ("TOPICSHIFT_GRAPH_CERTIFICATE", "MSAL_FORCE_REGION"):
        monkeypatch.delenv(name, raising=False)
    context, servers = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), []
    context.load_cert_chain(certificates / "server.pem")

    def start():
        server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.tenant = Tenant(f"https://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        servers.append(server)
        return server.tenant

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def tenant(new_tenant):
    return new_tenant()
