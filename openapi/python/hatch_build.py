"""Writes the generated part of the package when it is built."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

DOCUMENTS = ("openapi.json", "released.json")
GENERATED = ("_sync", "api", "models", "client.py", "errors.py", "types.py")
SETTINGS = {
    "literal_enums": True,
    "docstrings_on_attributes": True,
    "content_type_overrides": {
        "image/svg+xml": "text/plain",
        "image/png": "application/octet-stream",
    },
    "post_hooks": [],
}
# The sync client is the async one without its awaits, so the two cannot drift apart.
UNASYNC = {
    r"\b(async|await) ": "",
    r"\bAsync(?=[A-Z])": "",
    r"\bfrom asyncio import sleep\b": "from time import sleep",
    r"(\b|(?<=__))a(?=close\b|enter__|exit__)": "",
    r"_async_httpx_": "_httpx_",
}


class Generate(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # An sdist has its own copies of the documents.
        folder = root if (root / "PKG-INFO").exists() else root.parent
        if self.target_name == "sdist":
            build_data["force_include"] |= {str(folder / name): name for name in DOCUMENTS}
        else:
            document, released = (json.loads((folder / name).read_bytes()) for name in DOCUMENTS)
            _keep_constructors(document, released)
            generate(document, root / "src" / "referee_client")


def _keep_constructors(document: dict[str, Any], released: dict[str, Any]) -> None:
    """A released model takes the same arguments and reads the same JSON, whatever it gains."""
    for name, old in released["components"]["schemas"].items():
        new = document["components"]["schemas"][name]
        if "properties" in old:
            new["properties"] = old["properties"] | new["properties"]
            new["required"] = [
                each for each in new.get("required", ()) if each in old["properties"]
            ]


def generate(document: dict[str, Any], package: Path) -> None:
    schemas = document["components"]["schemas"]
    unions = {
        name: {tag: ref.split("/")[-1] for tag, ref in schema["discriminator"]["mapping"].items()}
        for name, schema in schemas.items()
        if "discriminator" in schema
    }
    for members in unions.values():
        for tag, name in members.items():  # So that nobody has to write `type_="extend"`.
            field = schemas[name]["properties"]["type"]
            field.pop("enum", None)
            field.update(const=tag, default=tag)

    with tempfile.TemporaryDirectory() as folder:
        made = _run_generator(document, Path(folder))
        _name_unions(unions, made / "models" / "__init__.py")
        _unasync(package / "_async", made / "_sync")
        # Only for those who read the code, so a failure does not stop the build.
        tidy = [sys.executable, "-m", "ruff", "format", "--quiet", "--isolated", "--no-cache"]
        subprocess.run([*tidy, made], check=False)
        for name in GENERATED:
            shutil.rmtree(package / name, ignore_errors=True)
            shutil.move(made / name, package / name)


def _run_generator(document: dict[str, Any], folder: Path) -> Path:
    (folder / "openapi.json").write_text(json.dumps(document))
    (folder / "settings.json").write_text(json.dumps(SETTINGS))
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    command += ["--path=openapi.json", "--config=settings.json", "--meta=none", "--output-path=out"]
    subprocess.run(command, cwd=folder, check=True)
    return folder / "out"


def _name_unions(unions: dict[str, dict[str, str]], models: Path) -> None:
    """The generator spells a union out wherever it is used, and gives it no name."""
    with models.open("a", encoding="utf-8") as file:
        for name, members in unions.items():
            file.write(f"\n{name} = {' | '.join(members.values())}\n")
    listed = "".join(f'"{name}", ' for name in unions)
    text = models.read_text("utf-8").replace("__all__ = (", f"__all__ = ({listed}")
    models.write_text(text, "utf-8")


def _unasync(source: Path, target: Path) -> None:
    target.mkdir()
    for file in source.glob("*.py"):
        text = file.read_text("utf-8")
        for pattern, replacement in UNASYNC.items():
            text = re.sub(pattern, replacement, text)
        (target / file.name).write_text(text, "utf-8")
