"""The guide's commands for other languages."""

import os
import re
from pathlib import Path

import pytest

from tests.clients.building import fresh_clone, run, shell
from tests.clients.pages import GUIDE, blocks
from tests.support.processes import ROOT, need, need_file

JARS = "apt-get install libjackson2-databind-java libjakarta-annotation-api-java"
JAVA_JARS = ("jackson-core", "jackson-databind", "jackson-annotations", "jakarta-annotation-api")
# Java's optimising compiler costs more than it gains in runs as short as these.
QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"
# So do Go's optimiser and its tables for a debugger.
QUICK_GO = "GOGC=400 go run '-gcflags=bot/...=-N -l -dwarf=false' -ldflags=-w"
WINNERS = r"\[(Ann|Bob|Ann,? Bob)\]"


@pytest.fixture(scope="module")
def beside_clone(tmp_path_factory):
    """One clone for all languages, so that the generator is installed once."""
    need("make", hint="install make")
    need("java", hint="apt-get install default-jdk-headless, or brew install openjdk")
    return fresh_clone(tmp_path_factory.mktemp("generators"), "Makefile", "openapi").parent


def plays_a_game_and_a_match(language, folder, proxy):
    # Through the proxy, the answers have fields that the client does not know.
    [commands] = [each for each in blocks(GUIDE, "sh", proxy.url) if f"client-{language} " in each]
    (folder / language).mkdir()
    settings = {"GOPROXY": "off", "JAVA_TOOL_OPTIONS": QUICK_JAVA}
    printed = shell(commands.replace("go run", QUICK_GO), cwd=folder / language, **settings)
    return re.search(f"of the game: {WINNERS}\nWinners of the match: {WINNERS}\n$", printed)


def test_go(beside_clone, proxy):
    need("go", hint="apt-get install golang-go, or brew install go")
    assert plays_a_game_and_a_match("go", beside_clone, proxy)


def test_java(beside_clone, proxy, server):
    need("javac", hint="apt-get install default-jdk-headless")
    for jar in ("jackson-databind", "jakarta-annotation-api"):
        need_file(Path(f"/usr/share/java/{jar}.jar"), hint=JARS)
    assert plays_a_game_and_a_match("java", beside_clone, proxy)
    classes = os.pathsep.join(["classes", *(f"/usr/share/java/{jar}.jar" for jar in JAVA_JARS)])
    # In the C locale, Java 17 reads ASCII unless it is told otherwise.
    pictures = ["java", "-cp", classes, Path(__file__).with_name("Pictures.java"), server.url]
    printed = run(*pictures, cwd=beside_clone / "java", LC_ALL="C", JAVA_TOOL_OPTIONS=QUICK_JAVA)
    assert printed.split() == ["<svg", "true", "PNG"]


def test_the_guide_has_a_row_for_each_configuration():
    configured = {path.parent.name for path in ROOT.glob("openapi/*/generator.yaml")}
    rows = re.findall(r"^\|.*`client-(\w+)`", GUIDE.read_text("utf-8"), re.MULTILINE)
    assert set(rows) == configured
