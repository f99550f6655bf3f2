import json
import subprocess
from collections import defaultdict
from datetime import datetime

import pytest
from command_line import command, topicshift

from topicshift import warehouse
from topicshift.errors import TopicshiftError
from topicshift.ingest.tally import Tally
from topicshift.settings.sync import SyncSettings
from topicshift.sync import graph, sync

VTT = "WEBVTT\n\n-0:0:1.0 --> 0:0:5.320\n<v Ann Lee>Costs rose.</v>\n"


def settings_for(tenant, **changes):
    return {
        "graph_url": tenant.url,
        "graph_login_url": tenant.url,
        "graph_tenant_id": "firm",
        "graph_client_id": "application",
        "graph_mailboxes": ["Desk@example.com"],
    } | changes


@pytest.fixture
def run(workspace, tenant):
    def run(**changes):
        tallies = defaultdict(Tally)
        with warehouse.writing(workspace) as opened:
            sync(SyncSettings(**settings_for(tenant, **changes)), opened, tallies)
        return {o.name.lower(): n for tally in tallies.values() for o, n in tally.counts.items()}

    return run


@pytest.fixture
def waits(monkeypatch):
    waited = []
    monkeypatch.setattr(graph, "sleep", waited.append)
    return waited


def stored(workspace, columns="body", table="emails"):
    with warehouse.reading(workspace) as opened:
        rows = opened.rows(f"select {columns} from {{raw}}.{table} order by {columns}")
    return [tuple(row.values()) if "," in columns else row[columns] for row in rows]


def test_every_page_of_every_folder_and_then_only_what_is_new(run, tenant, workspace):
    for key in "abcde":
        tenant.mail(key, key)
    tenant.mail("f", "f", "deals")
    tenant.mail("spam", "spam", "junkemail")
    assert run(graph_skip_folders=["DEALS"]) == {"added": 5}
    assert run() == {"added": 1}
    assert run() == {}
    assert stored(workspace, "mailbox, body") == [("desk@example.com", key) for key in "abcdef"]
    for target, headers in tenant.requests:
        assert 'IdType="ImmutableId"' in headers["Prefer"]
        assert "$filter" not in target


def test_partial_updates_moves_and_replays_lose_nothing(run, tenant, workspace):
    for key in ("read", "moved", "renamed", "edited"):
        tenant.mail(key, key)
    run()
    tenant.changes["deals"].append(tenant.items["moved"])
    tenant.items["renamed"] = tenant.items["renamed"] | {"subject": "New"}
    tenant.changes["inbox"] += [
        {"id": "read", "isRead": True},
        {"id": "moved", "@removed": {"reason": "deleted"}},
        {"id": "renamed", "subject": "New"},
        {"id": "gone", "subject": "Deleted since"},
    ]
    tenant.mail("edited", "once")
    tenant.mail("edited", "twice")
    assert run() == {"replaced": 2, "unchanged": 1}
    assert stored(workspace, "body, subject") == [
        *(("moved", "Plan"), ("read", "Plan"), ("renamed", "New"), ("twice", "Plan"))
    ]


@pytest.mark.parametrize("fault", [(410, "Gone"), (400, "syncStateNotFound")])
def test_an_expired_position_starts_again(run, tenant, fault):
    tenant.mail("a")
    run()
    tenant.mail("b")
    tenant.fail("inbox/messages/delta?$deltatoken", *fault)
    assert run() == {"added": 1, "unchanged": 1}


def test_throttling_is_waited_out_and_a_refused_token_is_renewed(run, tenant, waits):
    tenant.mail("a")
    tenant.fail("delta", 429, "TooManyRequests", Retry_After="2.5")
    tenant.fail("delta", 429, "TooManyRequests")
    tenant.fail("delta", 503, "ServiceUnavailable")
    tenant.fail("delta", 401, "InvalidAuthenticationToken")
    assert run() == {"added": 1}
    assert (waits, len(tenant.tokens)) == ([2.5, 2, 4], 2)


def test_endless_throttling_stops_with_its_progress_kept(run, tenant, waits):
    for key in "abc":
        tenant.mail(key)
    for _ in range(graph.ATTEMPTS):
        tenant.fail("skiptoken", 429, "TooManyRequests")
    with pytest.raises(TopicshiftError, match="Sync again later"):
        run()
    assert run() == {"added": 1}


@pytest.mark.parametrize("way", ["link", "redirect"])
def test_the_token_goes_to_no_other_host(run, tenant, new_tenant, way):
    other = new_tenant()
    elsewhere = f"{other.url}/v1.0/users/x/mailFolders/inbox/messages/delta"
    replies = {
        "link": (200, {"value": [], "@odata.nextLink": elsewhere}, {}),
        "redirect": (302, "", {"Location": elsewhere}),
    }
    tenant.faults.append(("delta", lambda: replies[way]))
    with pytest.raises(TopicshiftError, match=r"not followed|302"):
        run()
    assert other.requests == []


def test_one_refused_mailbox_does_not_stop_the_next(run, tenant, workspace):
    tenant.mail("a")
    tenant.fail("users/closed@", 403, "ErrorAccessDenied")
    with pytest.raises(TopicshiftError, match=r"closed@example\.com: .* 403 ErrorAccessDenied"):
        run(graph_mailboxes=["closed@example.com", "open@example.com"])
    assert stored(workspace, "mailbox") == ["open@example.com"]


def test_teams_transcripts(run, tenant, workspace):
    teams = {"graph_mailboxes": [], "graph_organizers": ["ann@example.com"]}
    tenant.meeting("T1==", VTT)
    tenant.meeting("expired", None)
    tenant.fail("/content", 403, "SpeakerAttributionNotAllowed")
    with pytest.raises(TopicshiftError, match="SpeakerAttributionNotAllowed"):
        run(**teams)
    assert run(**teams) == {"added": 1, "rejected": 1}
    assert stored(workspace, "source_key, title, held_at, body", "transcripts") == [
        ("T1==", "Weekly review", datetime(2024, 3, 4, 12), "Ann Lee: Costs rose.")
    ]
    assert any("meetingOrganizerUserId='user-id'" in target for target, _ in tenant.requests)
    assert run(**teams) == {}


def test_an_erased_person_stays_out(run, tenant, workspace):
    tenant.mail("a")
    with warehouse.writing(workspace) as opened:
        opened.execute("insert into {store}.erasures values ('person', 'ann@example.com', null)")
    assert run() == {"erased": 1}


def test_credentials(run, tenant, certificates, monkeypatch):
    monkeypatch.setenv("TOPICSHIFT_GRAPH_SECRET", "wrong")
    with pytest.raises(TopicshiftError, match="refused the sign-in: AADSTS7000215"):
        run()
    monkeypatch.delenv("TOPICSHIFT_GRAPH_SECRET")
    with pytest.raises(TopicshiftError, match="Set the environment variable"):
        run()
    monkeypatch.setenv("TOPICSHIFT_GRAPH_CERTIFICATE", str(certificates / "client.pfx"))
    with pytest.raises(TopicshiftError, match="certificate and its password"):
        run()
    monkeypatch.setenv("TOPICSHIFT_GRAPH_CERTIFICATE_PASSWORD", "password")
    tenant.mail("a")
    assert run() == {"added": 1}


def test_a_killed_sync_goes_on_where_it_stopped_and_leaves_no_secret(tenant, workspace):
    for key in "abcde":
        tenant.mail(key, key)
    arguments = ("sync", "--vars", json.dumps(settings_for(tenant)))
    tenant.faults.append(("skiptoken=4", lambda: (process.kill(), (503, "", {}))[1]))
    with subprocess.Popen(command(*arguments), cwd=workspace.root) as process:
        assert process.wait(timeout=300) != 0
    assert stored(workspace) == list("abcd")
    result = topicshift(workspace, *arguments)
    assert (result.returncode, result.stdout[:24]) == (0, "Emails: 1 read, 1 added,")
    assert stored(workspace) == list("abcde")
    files = [path.read_bytes() for path in workspace.root.rglob("*") if path.is_file()]
    for content in [*files, (result.stdout + result.stderr).encode()]:
        assert b"the-client-secret" not in content
        assert b"access-token" not in content
