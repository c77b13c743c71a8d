"""What `/table` needs to open without its server: its files, and a service worker to keep them."""

import json
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path

WEB = Path(__file__).parents[1] / "web"
SERVICE_WORKER = "table-service-worker.js"

_SOURCE = WEB / "table" / "offline" / "service-worker.js"
_OF_OTHER_PAGES = ("idb-keyval.js", "uqr.js")


def table_files() -> dict[str, bytes]:
    """The page's scripts, styles and icon, by their paths from the server's root."""
    return {
        f"static/{file.relative_to(WEB).as_posix()}": file.read_bytes()
        for folder in ("table", "common", "vendor")
        for file in sorted((WEB / folder).rglob("*"))
        if file.suffix in (".js", ".css", ".svg")
        and file != _SOURCE
        and file.name not in _OF_OTHER_PAGES
    }


def service_worker(page: str, files: Mapping[str, bytes], downloads: Sequence[str] = ()) -> bytes:
    """`page` is the path of the HTML among the `files`.

    The script changes with any of the files, and that is how a browser learns of a new version.
    """
    source = _SOURCE.read_bytes()
    version = sha256(source)
    for path, content in files.items():
        version.update(path.encode() + sha256(content).digest())
    kept = {
        "version": version.hexdigest()[:16],
        "page": page,
        "files": [path for path in files if path != page],
        "downloads": list(downloads),
    }
    return source.replace(b'"KEPT_FILES"', json.dumps(json.dumps(kept)).encode())
