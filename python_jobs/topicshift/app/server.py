"""Starts Streamlit so that it talks to nothing but a browser on this machine."""

from contextlib import suppress
from pathlib import Path

from streamlit import net_util
from streamlit.web import bootstrap

from topicshift.app.published import Published
from topicshift.errors import BusyError
from topicshift.workspace import Workspace

LOOPBACK = "127.0.0.1"
# As flags, these outrank any Streamlit configuration that the user has.
OPTIONS = {
    "server_address": LOOPBACK,
    "server_allowedHosts": [LOOPBACK, "localhost"],
    "server_enableCORS": True,
    "server_enableXsrfProtection": True,
    "server_enableAgentApi": False,
    "server_headless": True,
    "server_fileWatcherType": "none",
    "browser_gatherUsageStats": False,
    "client_toolbarMode": "minimal",
    "client_showErrorLinks": False,
    "runner_magicEnabled": False,
    "theme_base": "light",
    "theme_primaryColor": "#16304f",
    "theme_textColor": "#1b2433",
    "theme_secondaryBackgroundColor": "#f3f5f7",
    "theme_font": "Segoe UI, -apple-system, Helvetica Neue, Arial, sans-serif",
    "theme_baseFontSize": 15,
    "theme_headingFont": "Charter, Georgia, Times New Roman, serif",
    "theme_headingFontWeights": [400],
    "theme_baseRadius": "small",
}

# Streamlit runs its script in this process, and has no way to hand it an object.
published: Published


def serve(workspace: Workspace, port: int | None) -> None:
    global published
    published = Published(workspace)
    with suppress(BusyError):
        published.results()
    # When another site's page calls it, Streamlit asks the internet for this machine's
    # addresses before refusing. No option turns that off.
    net_util.get_internal_ip = net_util.get_external_ip = lambda: None  # type: ignore[assignment]
    options = {**OPTIONS, "server_port": port}
    bootstrap.load_config_options(options)
    bootstrap.run(str(Path(__file__).with_name("main.py")), False, [], options)
