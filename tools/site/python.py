"""Pyodide from npm, the libraries from PyPI, and the referee, packed to start quickly."""

import json
import subprocess
import sys
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile, ZipInfo

_HERE = Path(__file__).parent
_ROOT = _HERE.parents[1]
_PYODIDE = _HERE / "node_modules" / "pyodide"
_LIBRARIES = ("marshmallow", "msgspec", "polib")
_SCRIPT, _ZIP = "text/javascript", "application/zip"

Files = Mapping[str, bytes]


class Download(NamedTuple):
    content: bytes
    media_type: str


def python_files() -> dict[str, Download]:
    """By the names that `python-worker.js` knows them by."""
    info = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    with TemporaryDirectory() as temporary:
        work = Path(temporary)
        libraries, referee = _libraries(work / "libraries", info), _referee()
        (work / "packages.zip").write_bytes(_zipped({**libraries, **referee}))
        archives = (work / "packages.zip", work / "bytecode.zip")
        subprocess.run(["node", _HERE / "compile.mjs", *archives], check=True)
        bytecode = _unzipped(work / "bytecode.zip")

    def packed(files: Files) -> Download:
        """A module that is imported at the start comes as bytecode, in place of its source."""
        compiled = {f"{name}c": bytecode[f"{name}c"] for name in files if f"{name}c" in bytecode}
        rest = {name: content for name, content in files.items() if f"{name}c" not in compiled}
        return Download(_zipped(rest | compiled), _ZIP)

    return {
        "loader": Download((_PYODIDE / "pyodide.mjs").read_bytes(), _SCRIPT),
        "runtime": Download((_PYODIDE / "pyodide.asm.mjs").read_bytes(), _SCRIPT),
        "wasm": Download((_PYODIDE / "pyodide.asm.wasm").read_bytes(), "application/wasm"),
        "lock": Download(json.dumps({"info": info, "packages": {}}).encode(), "application/json"),
        "stdlib": packed(_unzipped(_PYODIDE / "python_stdlib.zip")),
        "libraries": packed(libraries),
        "referee": packed(referee),
    }


def _libraries(folder: Path, pyodide: Mapping[str, str]) -> Files:
    """The wheels for this Pyodide, at the versions that the server runs."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    wheels = ["--only-binary=:all:", "--no-deps", "--no-compile", f"--target={folder}"]
    platform = [
        f"--platform=pyemscripten_{pyodide['abi_version']}_wasm32",
        f"--python-version={pyodide['python']}",
    ]
    pinned = [f"--constraint={_ROOT / 'requirements.txt'}", *_LIBRARIES]
    subprocess.run([*pip, *wheels, *platform, *pinned], check=True)
    return _read(folder, sorted(folder.rglob("*")))


def _referee() -> Files:
    """Without the pages and the pictures' fonts."""
    files = [file for name in ("referee", "schemas") for file in sorted((_ROOT / name).rglob("*"))]
    return _read(_ROOT, [file for file in files if file.suffix in (".py", ".po", ".json", ".md")])


def _read(root: Path, files: list[Path]) -> Files:
    return {
        each.relative_to(root).as_posix(): each.read_bytes() for each in files if each.is_file()
    }


def _unzipped(file: Path) -> Files:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zipped(files: Files) -> bytes:
    """Without dates, so that equal files give equal bytes. They are compressed later, as one."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()
