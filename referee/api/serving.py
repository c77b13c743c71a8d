"""Running the app: under gunicorn, or under waitress where gunicorn cannot run."""

import atexit
import os
import shutil
import tempfile
from importlib.util import find_spec
from typing import Any

from referee.service.settings import Settings

# A slow client holds a thread until its deadline, so there are many. They start on demand.
THREADS = 256


def address(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def gunicorn_options(settings: Settings, host: str) -> dict[str, Any]:
    """gunicorn's settings. Call this before the app is imported, as it sets up the metrics."""
    _share_metrics()
    return {
        "bind": address(host, settings.port),
        "workers": settings.workers,
        "worker_class": "referee.api.worker.Worker",
        "threads": THREADS,
        "keepalive": 5,
        # The workers share the key, the boards' tables and the rate limit's counts.
        "preload_app": True,
        "forwarded_allow_ips": "",
        "control_socket_disable": True,
    }


def _share_metrics() -> None:
    """Give the workers a folder for their metrics. prometheus_client looks for it on import."""
    if os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        return
    folder, owner = tempfile.mkdtemp(prefix="referee-metrics-"), os.getpid()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder

    @atexit.register
    def remove() -> None:
        if os.getpid() == owner:  # Workers inherit this hook.
            shutil.rmtree(folder, ignore_errors=True)


def serve(settings: Settings, host: str) -> None:
    if find_spec("fcntl") and find_spec("gunicorn"):
        _serve_with_gunicorn(settings, host)
    else:
        _serve_with_waitress(settings, host)


def _serve_with_gunicorn(settings: Settings, host: str) -> None:
    # gunicorn reads this variable on import, and fails if it is empty.
    os.environ["WEB_CONCURRENCY"] = str(settings.workers)
    from gunicorn.app.base import BaseApplication

    options = gunicorn_options(settings, host)
    from referee.api.app import create_app

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return create_app(settings)

    Server().run()


def _serve_with_waitress(settings: Settings, host: str) -> None:
    import waitress

    from referee.api.app import create_app

    # The app decides which proxies to trust, so waitress must leave their headers alone.
    waitress.serve(
        create_app(settings),
        listen=address(host, settings.port),
        connection_limit=500,
        channel_timeout=10,
        clear_untrusted_proxy_headers=False,
    )
