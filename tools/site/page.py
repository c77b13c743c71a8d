"""The site's files: the server's own `/table`, and what makes it score alone and installable."""

import gzip
import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

import msgspec
import resvg_py

from referee.api.offline import SERVICE_WORKER, WEB, service_worker, table_files
from referee.games import rocket
from tools.site.python import Download

_HERE = Path(__file__).parent
_ICON_SIDES = (180, 192, 512)


def site_files(python: Mapping[str, Download]) -> dict[str, bytes]:
    """Each file's content, by its path in the site."""
    downloads, listed = {}, {}
    for name, (content, media_type) in python.items():
        packed = gzip.compress(content, compresslevel=6, mtime=0)
        # Not .gz, which some hosts would send as an encoding.
        path = f"python/{name}-{sha256(packed).hexdigest()[:16]}.bin"
        downloads[path] = packed
        listed[name] = {"path": path, "bytes": len(packed), "type": media_type}

    page = (_HERE / "index.html").read_bytes()
    board = rocket.BOARDS.bundled[rocket.BOARDS.default]
    kept = table_files() | {
        "manifest.json": (_HERE / "manifest.json").read_bytes(),
        "python.json": json.dumps(listed, indent=2).encode(),
        # The page suggests its lines' names.
        f"v1/games/{rocket.FACTS.id}/boards/{board.id}": msgspec.json.encode(board.data),
        **{f"static/icon-{side}.png": _icon(side) for side in _ICON_SIDES},
    }
    return {
        **kept,
        **downloads,
        "index.html": page,
        "licences.txt": _licences(),
        SERVICE_WORKER: service_worker("./", kept | {"./": page}, list(downloads)),
    }


def _icon(side: int) -> bytes:
    """With a margin, since a phone cuts an icon to a shape of its own."""
    icon = (WEB / "common" / "icon.svg").read_text("utf-8")
    framed = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48">'
        '<rect width="48" height="48" fill="#f5f1e8"/>'
        f'<svg x="8" y="8" width="32" height="32">{icon}</svg></svg>'
    )
    return bytes(resvg_py.svg_to_bytes(svg_string=framed, width=side, skip_system_fonts=True))


def _licences() -> bytes:
    files = [_HERE / "licences.txt", *sorted((WEB / "vendor").glob("*-LICENSE.txt"))]
    return b"\n\n".join(f"{file.name}\n\n".encode() + file.read_bytes() for file in files)
