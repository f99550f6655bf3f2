"""A real Ray cluster of two nodes, on loopback."""

import os
import socket
import tempfile
from dataclasses import replace
from unittest.mock import patch

import pandas as pd
import pytest

from topicshift import warehouse
from topicshift.cluster import map_batches
from topicshift.errors import TopicshiftError
from topicshift.settings.cluster import ClusterSettings
from topicshift.topics import store
from topicshift.topics.assigning import Assigner
from topicshift.topics.job import update_topics

NODE = {"node_ip_address": "127.0.0.1", "num_cpus": 1, "include_log_monitor": False}
QUICK_TO_NOTICE_A_DEATH = {"health_check_initial_delay_ms": 0, "health_check_period_ms": 500}


@pytest.fixture(scope="module")
def cluster():
    # pytest's own folders are too long for the path of a socket.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # The first keeps every Ray process on loopback, and from asking for a route outside.
        private = {"RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0", "RAY_TMPDIR": folder}
        with patch.dict(os.environ, private):
            from ray.cluster_utils import Cluster

            nodes = Cluster(enable_token_auth=False)
            try:
                # Even with usage statistics off, the API server probes for a cloud's metadata.
                with patch("ray._private.node.Node.start_api_server"):
                    nodes.add_node(**NODE, no_monitor=True, _system_config=QUICK_TO_NOTICE_A_DEATH)
                nodes.add_node(**NODE)
                yield nodes
            finally:
                nodes.shutdown()


@pytest.fixture(scope="module")
def on_ray(cluster):
    return ClusterSettings(ray_address=cluster.address)


def test_the_job_stores_the_same_rows_as_a_local_one(cluster, demo_workspace, copy_workspace):
    def stored(**settings):
        workspace = copy_workspace(demo_workspace.root, min_similarity=0.6, **settings)
        with warehouse.writing(workspace) as opened:
            opened.execute("insert into {work}.watch_list values ('Trade', 'customs duties')")
            update_topics(workspace, opened)
            return [
                opened.rows(f"select * from {{store}}.{table} order by sentence_id")
                for table in ("assignments", "watch_matches")
            ]

    assignments, matches = stored(ray_address=cluster.address)
    assert [assignments, matches] == stored()
    assert matches
    assert min(row["similarity"] for row in assignments if row["topic_id"] >= 0) >= 0.6


def test_a_failing_batch_is_a_clear_error(on_ray):
    with pytest.raises(TopicshiftError, match=r"failed on the Ray cluster.*division by zero"):
        list(map_batches(lambda number: 1 / number, [1, 0], on_ray))


def test_a_dead_worker_and_a_dead_node_change_nothing(cluster, on_ray, demo_workspace, tmp_path):
    with warehouse.reading(demo_workspace) as opened:
        assigner = Assigner(store.load_model(opened).model, [])
        batches = list(opened.batches("select * from {work}.fct_sentences", 400))
    died, taken = tmp_path / "died", []

    def work(numbered):
        import ray

        number, batch = numbered
        if number == 2 and not died.exists():
            died.touch()
            os._exit(1)
        return ray.get_runtime_context().get_node_id(), assigner(batch)["assignments"]

    def source():
        for number, batch in enumerate(batches):
            if number == len(batches) - 4:
                cluster.remove_node(next(iter(cluster.worker_nodes)), allow_graceful=False)
            taken.append(number)
            yield number, batch

    results = []
    for result in map_batches(work, source(), on_ray):
        assert len(taken) - len(results) <= 4, "the driver read ahead of the cluster"
        results.append(result)

    assert died.exists()
    assert not cluster.worker_nodes
    assert len({node for node, _ in results}) == 2
    for (_, rows), batch in zip(results, batches, strict=True):
        pd.testing.assert_frame_equal(rows, assigner(batch)["assignments"], check_exact=True)


def test_an_absent_cluster_is_refused_and_nothing_is_lost(demo_copy):
    with socket.socket() as unheard, warehouse.writing(demo_copy) as opened:
        unheard.bind(("127.0.0.1", 0))
        settings = {"ray_address": f"127.0.0.1:{unheard.getsockname()[1]}", "min_similarity": 0.6}
        before = opened.rows("select * from {store}.assignments order by sentence_id")
        with pytest.raises(TopicshiftError, match="No Ray cluster answers"):
            update_topics(replace(demo_copy, overrides=settings), opened)
        assert opened.rows("select * from {store}.assignments order by sentence_id") == before
