"""The TypeScript client, packed and installed, in Node."""

import shutil

import pytest

from tests.clients.building import run, shell
from tests.clients.pages import TYPESCRIPT_README, blocks, install_and_run
from tests.support.processes import ROOT

SOURCES = ROOT / "tests" / "clients" / "typescript"


def test_the_example_bot_finishes_both_games_and_scores_a_table(node_project, server):
    _, command = install_and_run(TYPESCRIPT_README, server.url)
    printed = shell(command, cwd=node_project, FORCE_COLOR=0)
    assert printed.count("winners:") == 2
    assert "At the table: [ 'Ann' ]" in printed


def test_the_readme_snippet_runs(node_project, server):
    [code] = blocks(TYPESCRIPT_README, "js", server.url)
    assert " SR-" in run("node", "--input-type=module", "--eval", code, cwd=node_project)


@pytest.mark.parametrize("suite", sorted(path.name for path in SOURCES.glob("*.test.mjs")))
def test_the_node_suite_passes(node_project, server, proxy, busy_key, suite):
    for name in (suite, "proxy.mjs"):
        shutil.copy(SOURCES / name, node_project)
    settings = {"SERVER_URL": server.url, "PROXY_URL": proxy.url, "BUSY_KEY": busy_key}
    # A zone far from UTC shows whether an HTTP date is read as local time.
    run("node", "--test", suite, cwd=node_project, TZ="JST-9", **settings)


@pytest.mark.parametrize(("module", "resolver"), [("nodenext", "nodenext"), ("esnext", "bundler")])
def test_the_package_and_its_uses_pass_strict_checks(node_project, module, resolver):
    [readme] = blocks(TYPESCRIPT_README, "js")
    example = (node_project / "example.mjs").read_text()
    declared = "declare const process: { argv: string[] };\n"
    files = {
        "readme": readme,
        "example": declared + example,
        "use": (SOURCES / "typed-use.ts").read_text(),
    }
    for name, code in files.items():
        (node_project / f"{module}-{name}.ts").write_text(code)
    tsc = node_project.parent / "referee/openapi/typescript/node_modules/.bin/tsc"
    options = ["--target", "es2022", "--module", module, "--moduleResolution", resolver]
    names = [f"{module}-{name}.ts" for name in files]
    run(tsc, "--strict", "--noEmit", "--skipDefaultLibCheck", *options, *names, cwd=node_project)
