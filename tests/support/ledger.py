"""Which rules and refusal codes have a test that ran and passed. Also a plugin for pytest."""

import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from tests.support.processes import ROOT

refusals = []
"""The codes that the running test has seen a move refused with."""

_counts = pytest.StashKey[bool]()
_passed = defaultdict(lambda: {"rules": [], "codes": []})


def passed_in(folder, scratch):
    """Run the tests marked `rule` here. Gives the `rules` and `codes` by each test's folder name.

    They get a run of their own, as this one may be spread over workers, or be of a few tests only.
    """
    file = scratch / "ledger.json"
    command = ["pytest", "-q", "-p", __name__, "-p", "no:cacheprovider", "-m", "rule", folder]
    kept = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    environment = kept | {"LEDGER": str(file), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    finished = (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED)
    assert done.returncode in finished, done.stdout + done.stderr
    return json.loads(file.read_text())


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    counts = item.stash.get(_counts, True) and report.passed and not hasattr(report, "wasxfail")
    item.stash[_counts] = counts
    if report.when == "teardown":
        if counts:
            own = _passed[item.path.parent.name]
            own["rules"] += [rule for mark in item.iter_markers("rule") for rule in mark.args]
            own["codes"] += refusals
        refusals.clear()
    return report


def pytest_sessionfinish():
    Path(os.environ["LEDGER"]).write_text(json.dumps(_passed))
