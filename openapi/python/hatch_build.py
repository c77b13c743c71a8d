"""Writes the generated part of the package when it is built."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import jinja2
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from openapi_python_client.strings import ClassName, PythonIdentifier

GENERATED = ("__init__.py", "_sync", "api", "models", "client.py", "errors.py", "types.py")
REFEREE_METHODS = ("game", "games", "matches", "watch_matches", "close", "aclose")
REFEREE_METHODS += ("webhook", "set_webhook", "delete_webhook")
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
    r"\bAsync(?=[A-Z{])": "",
    r"\bfrom asyncio import sleep\b": "from time import sleep",
    r"(\b|(?<=__))a(?=close\b|enter__|exit__)": "",
    r"_async_httpx_": "_httpx_",
}


class Generate(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        # An sdist has its own copy of the document.
        folder = root if (root / "PKG-INFO").exists() else root.parent
        document = _read_document(os.environ.get("REFEREE_OPENAPI") or str(folder / "openapi.json"))
        if self.target_name == "sdist":
            self._scratch = tempfile.TemporaryDirectory()
            copy = Path(self._scratch.name) / "openapi.json"
            copy.write_text(json.dumps(document))
            build_data["force_include"][str(copy)] = copy.name
        else:
            generate(document, root)


@dataclass(frozen=True)
class Score:
    """A route that scores a physical table."""

    kind: str
    summary: str
    request: str

    @property
    def method(self) -> str:
        return _identifier(f"score_{self.kind}")

    @property
    def argument(self) -> str:
        """The last word of the request's name, such as `counts`."""
        return _identifier(re.split("(?=[A-Z])", self.request)[-1])


@dataclass(frozen=True)
class Game:
    """What the templates need to know of a game."""

    id: str
    name: str
    title: str
    """Its models' names begin with this."""
    models: set[str]
    scores: list[Score]

    @property
    def attribute(self) -> str:
        name = _identifier(self.title)
        return f"{name}_" if name in REFEREE_METHODS else name

    @property
    def classes(self) -> list[str]:
        return [self.title + ending for ending in ("Api", "Game", "LiveMatch")]

    def model(self, *endings: str) -> str:
        """The type of any of these models that the game has."""
        names = (self.title + ending for ending in endings)
        return " | ".join(f"m.{name}" for name in names if name in self.models) or "Never"


def _read_document(source: str) -> dict[str, Any]:
    try:
        if re.match("https?://", source):
            text = httpx.get(source, follow_redirects=True, timeout=60).raise_for_status().content
        elif Path(source).is_absolute():
            text = Path(source).read_bytes()
        else:
            raise ValueError("it is neither a URL nor an absolute path")
        document: dict[str, Any] = json.loads(text)
        if "/v1/games" not in document.get("paths", ()):
            raise ValueError("it is not a referee's document")
    except (httpx.HTTPError, OSError, ValueError) as error:
        sys.exit(f"REFEREE_OPENAPI must name a referee's openapi.json, but is {source}: {error}")
    return document


def _games(document: dict[str, Any]) -> list[Game]:
    names = {tag["name"]: tag["description"] for tag in document["tags"]}
    models = {_class_name(name) for name in document["components"]["schemas"]}
    posts = {path: each["post"] for path, each in document["paths"].items() if "post" in each}
    games = []
    for path, start in posts.items():
        if found := re.fullmatch("/v1/games/([^/]+)/start", path):
            id, scoring = found[1], f"/v1/games/{found[1]}/score/"
            title = _class_name(start["operationId"].removeprefix("start").removesuffix("Game"))
            scores = [
                Score(route.removeprefix(scoring), post["summary"], _request_model(post))
                for route, post in posts.items()
                if route.startswith(scoring)
            ]
            games.append(Game(id, names[id], title, models, scores))
    return games


def _request_model(operation: dict[str, Any]) -> str:
    return _class_name(operation["requestBody"]["content"]["application/json"]["schema"]["$ref"])


def _class_name(schema: str) -> str:
    """What the generator calls the schema with this name or reference."""
    return ClassName(schema.split("/")[-1], "field_")


def _identifier(name: str) -> str:
    return PythonIdentifier(name, "field_")


def generate(document: dict[str, Any], root: Path) -> None:
    package, templates = root / "src" / "referee_client", root / "templates"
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
    _rename_maps(schemas)

    with tempfile.TemporaryDirectory() as folder:
        made = _run_generator(document, Path(folder))
        _name_unions(unions, made / "models" / "__init__.py")
        _write_layers(_games(document), templates, package / "_async", made)
        # Only for those who read the code, so a failure does not stop the build.
        tidy = [sys.executable, "-m", "ruff", "format", "--quiet", "--isolated", "--no-cache"]
        subprocess.run([*tidy, made, package / "_async" / "wrappers.py"], check=False)
        for name in GENERATED:
            shutil.rmtree(package / name, ignore_errors=True)
            shutil.move(made / name, package / name)


def _rename_maps(schemas: dict[str, Any]) -> None:
    """The generator names a map's class after its field, and its values may have that name."""
    for name, schema in schemas.items():
        for key, field in schema.get("properties", {}).items():
            if "additionalProperties" in field and name + _class_name(key) in schemas:
                field["title"] = f"{key}_by_name"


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
            file.write(
                f"\n{_class_name(name)} = {' | '.join(map(_class_name, members.values()))}\n"
            )
    listed = "".join(f'"{_class_name(name)}", ' for name in unions)
    text = models.read_text("utf-8").replace("__all__ = (", f"__all__ = ({listed}")
    models.write_text(text, "utf-8")


def _write_layers(games: list[Game], templates: Path, by_hand: Path, made: Path) -> None:
    """The games' classes, the sync twin of all that is async, and the package's exports."""
    jinja = jinja2.Environment(trim_blocks=True, undefined=jinja2.StrictUndefined)
    jinja.filters["docstring"] = lambda text: json.dumps(text, ensure_ascii=False)[1:-1]

    def render(template: str, target: Path) -> None:
        target.write_text(jinja.from_string(template).render(games=games), "utf-8")

    (made / "_sync").mkdir()
    for file in by_hand.glob("*.py"):
        (made / "_sync" / file.name).write_text(_unasync(file.read_text("utf-8")), "utf-8")
    wrappers = (templates / "wrappers.py.jinja").read_text("utf-8")
    render(wrappers, by_hand / "wrappers.py")
    render(_unasync(wrappers), made / "_sync" / "wrappers.py")
    render((templates / "__init__.py.jinja").read_text("utf-8"), made / "__init__.py")


def _unasync(text: str) -> str:
    for pattern, replacement in UNASYNC.items():
        text = re.sub(pattern, replacement, text)
    return text
