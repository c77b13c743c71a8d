"""Running the app: under gunicorn, or under waitress where gunicorn cannot run."""

import atexit
import gc
import logging
import os
import shutil
import signal
import sys
import tempfile
import warnings
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any
from wsgiref.types import WSGIApplication

from referee.runtime.hosting import HOSTING, is_gevent

if TYPE_CHECKING:
    from referee.service.settings import Settings

MakeApp = Callable[[], WSGIApplication]

WARM_UP = "referee.warm_up"
"""Among an app's `extensions`: the calls to make in each process, before its first request."""
CONNECTIONS = 20_000
THREADS = 64
# Longer than routers keep an idle connection, or a request could cross our hanging up.
IDLE_SECONDS = 120


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def gunicorn_options(settings: "Settings", host: str) -> dict[str, Any]:
    """gunicorn's settings. Call this before the app is imported, as it sets up the metrics."""
    _share_metrics()
    gc.disable()  # Until the fork, since nearly all that is built before it stays.
    # gevent warns of each module that took a name from ssl before the patch. This one is not used.
    warnings.filterwarnings("ignore", r"Monkey-patching ssl .*\['redis\.asyncio\.[^']*'\]")
    return {
        "bind": address(host, settings.port),
        "workers": settings.workers,
        "worker_class": "referee.server.worker.Worker",
        "worker_connections": CONNECTIONS,
        "threads": THREADS,  # For a host that picks the threaded worker.
        "keepalive": IDLE_SECONDS,
        "sendfile": False,  # It would go round the deadlines.
        # The workers share the key, the boards' tables and the rate limit's counts.
        "preload_app": True,
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
        "pre_fork": _share_memory,
        "post_worker_init": _begin_worker,
        "child_exit": _forget_worker,
    }


def _share_memory(_arbiter: object, _worker: object) -> None:
    """The collector writes to every object that it sees, so each worker would get a copy of all."""
    gc.freeze()
    gc.enable()


def _begin_worker(worker: Any) -> None:
    HOSTING.is_stopping = lambda: not worker.alive
    _begin(worker.wsgi, worker.worker_connections if is_gevent() else worker.cfg.threads)


def _begin(app: object, at_once: int) -> None:
    HOSTING.at_once = at_once
    for warm_up in getattr(app, "extensions", {}).get(WARM_UP, ()):
        warm_up()


def _forget_worker(_: object, worker: Any) -> None:
    """Its waiters are gone with it."""
    from prometheus_client.multiprocess import mark_process_dead

    if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        with suppress(OSError):
            mark_process_dead(worker.pid)  # type: ignore[no-untyped-call]


def _share_metrics() -> None:
    """Give the workers a folder for their metrics. prometheus_client looks for it on import."""
    if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        return
    try:
        folder, owner = tempfile.mkdtemp(prefix="referee-metrics-"), os.getpid()
    except OSError as error:
        logging.getLogger("referee").warning("Each worker keeps its own metrics: %s", error)
        return
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder

    @atexit.register
    def remove() -> None:
        if os.getpid() == owner:  # Workers inherit this hook.
            shutil.rmtree(folder, ignore_errors=True)


def serve(make_app: MakeApp, settings: "Settings", host: str) -> None:
    if find_spec("fcntl") and find_spec("gunicorn"):
        _serve_with_gunicorn(make_app, settings, host)
    else:
        _serve_with_waitress(make_app, settings, host)


def _serve_with_gunicorn(make_app: MakeApp, settings: "Settings", host: str) -> None:
    # gunicorn reads this variable on import, and fails if it is empty.
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)
    from gunicorn.app.base import BaseApplication

    options = gunicorn_options(settings, host)

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return make_app()

    Server().run()


def _serve_with_waitress(make_app: MakeApp, settings: "Settings", host: str) -> None:
    import waitress

    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # So that the database is closed.
    _begin(app := make_app(), THREADS)
    waitress.serve(
        app,
        listen=address(host, settings.port),
        url_prefix=os.environ.get("SCRIPT_NAME", ""),
        threads=THREADS,
        connection_limit=500,
        channel_timeout=IDLE_SECONDS,
        clear_untrusted_proxy_headers=False,  # The app decides which proxies to trust.
    )
