"""Chance and secrets through the TypeScript client."""

import shutil

from tests.clients.building import run
from tests.support.processes import ROOT


def test_the_node_suite_passes(node_project, plugin_server):
    shutil.copy(ROOT / "tests" / "clients" / "typescript" / "secrets.mjs", node_project)
    run("node", "--test", "secrets.mjs", cwd=node_project, SERVER_URL=plugin_server.url)
