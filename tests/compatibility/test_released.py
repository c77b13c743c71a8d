"""The committed document against the released one."""

import json

from openapi.compatibility.operations import breaks
from tests.clients.building import fresh_clone, run
from tests.support.processes import BIN, ROOT, need


def test_the_document_breaks_no_client_of_the_released_one():
    released, current = (
        json.loads((ROOT / "openapi" / name).read_bytes())
        for name in ("released.json", "openapi.json")
    )
    found = breaks(released, current)
    assert not found, "\n".join(found)


def test_make_released_takes_only_a_compatible_document(tmp_path):
    clone = fresh_clone(tmp_path, "openapi")
    released, current = clone / "openapi/released.json", clone / "openapi/openapi.json"
    options = ["-f", "openapi/sdk.mk", f"BIN={BIN}", "VENV=venv", "--assume-old=venv/.dev"]
    command = [need("make", hint="install make"), *options, "released"]
    before = released.read_bytes()
    document = json.loads(before)

    current.write_text(json.dumps(document | {"paths": {}}))
    run(*command, cwd=clone, status=2)
    assert released.read_bytes() == before

    document["components"]["schemas"]["Novelty"] = {"type": "string"}
    current.write_text(json.dumps(document))
    run(*command, cwd=clone)
    assert released.read_bytes() == current.read_bytes()
