"""The wheel, outside the checkout, as a package in someone else's dbt project, with no network."""

import json
import os
import stat
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from published import differing, published

from topicshift import warehouse
from topicshift.demo.corpus import Corpus
from topicshift.workspace import PACKAGE_DIR, Workspace

# Python's sockets are seen here. Compiled libraries are sent to a proxy that does not exist.
WATCH_SOCKETS = """
import os, sys

def watch(event, args):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto"):
        with open(os.environ["SOCKET_LOG"], "a") as log:
            print(event, args, file=log)
        raise OSError("no network")

if "SOCKET_LOG" in os.environ:
    sys.addaudithook(watch)
"""
HOST_PROJECT = {
    "dbt_project.yml": "name: finance\nprofile: finance\nvars: {currency: EUR}\n"
    "flags: {send_anonymous_usage_stats: false}\n",
    "profiles.yml": "finance: {target: dev, outputs: {dev:"
    " {type: duckdb, path: warehouse.duckdb, schema: analytics, threads: 2}}}\n",
    "macros/schema.sql": "{% macro generate_schema_name(name, node) %}own{% endmacro %}",
    "models/largest.sql": "select max(sentences) as sentences from {{ ref('dim_topics') }}",
}


class Install:
    def __init__(self, folder):
        self.workspace = Workspace(folder / "finance")
        self.sockets = folder / "sockets.log"
        self.paths = sysconfig.get_paths("venv", vars={"base": folder / "env"})
        self.environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"}

    def go_offline(self):
        proxies = dict.fromkeys(["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"], "http://127.0.0.1:9")
        self.environment |= {**proxies, "SOCKET_LOG": str(self.sockets)}

    def __call__(self, program, *args):
        result = subprocess.run(
            [Path(self.paths["scripts"], program), *map(str, args)],
            cwd=self.workspace.root,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def dbt(self, *args):
        return self("python", "-c", "from dbt.cli.main import cli; cli()", *args)


@pytest.fixture(scope="module")
def install(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install")
    install = Install(folder)
    for name, content in HOST_PROJECT.items():
        path = install.workspace.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content)

    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=PACKAGE_DIR, check=True, capture_output=True)
    venv.create(folder / "env")
    # The libraries are borrowed, since installing them again takes minutes. pip checks them.
    libraries = Path(install.paths["purelib"])
    (libraries / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\nimport watch\n")
    (libraries / "watch.py").write_text(WATCH_SOCKETS)
    wheel = next(folder.glob("*.whl"))
    install("python", "-m", "pip", "install", "--no-index", "--upgrade", wheel)
    assert str(folder) in install("python", "-c", "import topicshift; print(topicshift.__file__)")
    install("topicshift", "models")

    install.go_offline()
    Corpus().emails().query("sent_at < '2023-10-01'").to_parquet(folder / "mail.parquet")
    install("topicshift", "init", ".")
    install("topicshift", "load", "emails", folder / "mail.parquet")
    install.printed = install("topicshift", "run")
    return install


def test_a_corpus_too_short_for_a_baseline_is_published_without_scores(install):
    assert "earlier periods" in install.printed
    with warehouse.reading(install.workspace) as opened:
        cells = opened.read("select * from {marts}.fct_topic_periods")
    assert cells.sentences.sum() > 500
    assert cells.z.isna().all()


def test_a_full_refresh_by_plain_dbt_gives_the_same_and_loses_nothing(install):
    before = published(install.workspace)
    install.dbt("build", "--full-refresh", "--exclude-resource-type", "unit_test")
    assert not differing(published(install.workspace), before)
    with warehouse.reading(install.workspace) as opened:
        assert opened.scalar("select sentences from own.largest") > 0
        for layer in ("marts", "text"):
            for table in opened.tables(layer):
                frames = [
                    opened.read(f"from {{{name}}}.{table} order by all") for name in ("work", layer)
                ]
                assert frames[0].round(8).equals(frames[1].round(8)), table


def test_the_docs_show_the_lineage_through_the_python_job(install):
    install.dbt("docs", "generate", "--no-compile")
    manifest = json.loads((install.workspace.root / "target" / "manifest.json").read_bytes())
    upstream, reached = ["model.topicshift.fct_topic_periods"], set()
    while upstream:
        reached.add(node := upstream.pop())
        upstream += set(manifest["parent_map"][node]) - reached
    assert "source.topicshift.raw.emails" in reached
    assert "source.topicshift.topic_job.assignments" in reached
    public = [n for n in manifest["nodes"].values() if "publish" in n["config"].get("meta", {})]
    assert len(public) >= 5
    for model in public:
        assert model["config"]["contract"]["enforced"], model["name"]
        assert all(column["description"] for column in model["columns"].values()), model["name"]


def test_no_command_opens_a_connection(install):
    with warehouse.reading(install.workspace) as opened:
        key = opened.scalar("select min(source_key) from {text}.fct_sentences")
    for command in [
        ["status"],
        ["check"],
        ["report"],
        ["topics"],
        ["search", "freight"],
        ["bi"],
        ["explain", key],
        ["export", "dim_topics", "-o", "topics.xlsx"],
        ["forget", "--document", key],
    ]:
        install("topicshift", *command)
    assert not install.sockets.exists(), install.sockets.read_text()


def test_logs_hold_no_message_text(install):
    log = install.workspace.log_file
    install("topicshift", "run", "--vars", "{keep_privileged: true}")
    written = log.read_text(encoding="utf-8").lower()
    assert "fct_sentences" in written
    assert not [word for word in ("tariff", "freight", "@synthetic") if word in written]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mode bits")
def test_only_the_owner_reads_a_workspace_and_git_ignores_its_data(demo_copy, demo_workspace):
    paths = [demo_workspace.root, *demo_workspace.root.rglob("*")]
    assert not [path for path in paths if stat.S_IMODE(path.stat().st_mode) & 0o077]
    subprocess.run(["git", "init", "-q"], cwd=demo_copy.root, check=True)
    seen = subprocess.check_output(
        ["git", "ls-files", "--others", "--exclude-standard"], cwd=demo_copy.root, text=True
    )
    assert {name for name in seen.split() if not name.startswith("seeds/")} == {
        ".gitignore",
        "dbt_project.yml",
        "packages.yml",
        "profiles.example.yml",
    }
