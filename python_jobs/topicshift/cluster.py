"""Where per-sentence work runs: in this process, or on the Ray cluster that a setting names."""

import logging
import os
import socket
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from topicshift.errors import TopicshiftError, require_extra
from topicshift.settings.cluster import ClusterSettings

Batch = TypeVar("Batch")
Result = TypeVar("Result")

BATCHES_PER_CPU = 2
MOST_BATCHES_UNDER_WAY = 128
# Each holds a batch's vectors, and part of its work needs the interpreter's lock.
MOST_THREADS = 4
PATIENCE_SECONDS = 10


def map_batches(
    function: Callable[[Batch], Result],
    batches: Iterable[Batch],
    settings: ClusterSettings,
    has_own_threads: bool = False,
) -> Iterator[Result]:
    """Results in the batches' order. Batches are read only as fast as they are worked on."""
    if settings.ray_address is None and has_own_threads:
        yield from map(function, batches)
        return
    if settings.ray_address is None:
        threads = min(os.cpu_count() or 1, MOST_THREADS)
        with threadpool_limits(1), ThreadPoolExecutor(threads) as pool:
            started = (pool.submit(function, batch) for batch in batches)
            yield from (future.result() for future in _started_ahead(started, threads + 1))
        return
    with _connected(settings.ray_address) as ray:
        # Ray runs a task again, elsewhere, if its worker or its node dies.
        task = ray.remote(lambda work, batch: work(batch))
        work = ray.put(function)
        room = min(BATCHES_PER_CPU * _cpus(ray), MOST_BATCHES_UNDER_WAY)
        for reference in _started_ahead((task.remote(work, batch) for batch in batches), room):
            yield _result(ray, reference)


def _started_ahead(tasks: Iterable[Any], room: int) -> Iterator[Any]:
    under_way: deque[Any] = deque()
    for task in tasks:
        under_way.append(task)
        if len(under_way) >= room:
            yield under_way.popleft()
    yield from under_way


@contextmanager
def _connected(address: str) -> Iterator[Any]:
    require_extra("ray", "ray")
    _require_listener(address)
    # Or Ray asks for the route to a public DNS server, to learn an address that it does not need.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    import ray

    try:
        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise TopicshiftError(
            f"Cannot join the Ray cluster at {address}: {error}\nThis machine must be one of its "
            f"nodes, with the same Python and Ray: ray start --address={address} --num-cpus=0"
        ) from None
    try:
        yield ray
    finally:
        ray.shutdown()


def _require_listener(address: str) -> None:
    """Ray would keep trying for minutes."""
    host, _, port = address.rpartition(":")
    try:
        socket.create_connection((host.strip("[]"), int(port)), PATIENCE_SECONDS).close()
    except OSError as error:
        raise TopicshiftError(
            f"No Ray cluster answers at {address}: {error}. Start it, or remove the setting "
            "ray_address to work on this machine."
        ) from None


def _cpus(ray: Any) -> int:
    cpus = int(ray.cluster_resources().get("CPU", 0))
    if not cpus:
        raise TopicshiftError("The Ray cluster has no node with a CPU. Start one, and run again.")
    return cpus


def _result(ray: Any, task: Any) -> Any:
    while not ray.wait([task], timeout=PATIENCE_SECONDS)[0]:
        _cpus(ray)  # With none left, Ray would wait for ever.
    try:
        return ray.get(task)
    except ray.exceptions.RayError as error:
        cause = getattr(error, "cause", error)
        raise TopicshiftError(
            f"A batch failed on the Ray cluster, and nothing was saved: {cause}\n"
            "Every node needs this version of topicshift."
        ) from None
