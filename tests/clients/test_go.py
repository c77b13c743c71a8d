"""The guide's commands for other languages."""

from tests.clients.building import fresh_clone, new_venv, shell
from tests.clients.pages import GUIDE, blocks
from tests.support.processes import need


def test_a_generated_go_client_finishes_a_game(tmp_path, proxy):
    need("java", hint="apt-get install default-jre-headless, or brew install openjdk")
    need("go", hint="apt-get install golang-go, or brew install go")
    fresh_clone(tmp_path, "openapi")
    (tmp_path / "bot").mkdir()
    # Through the proxy, the answers have fields that the client does not know.
    [commands] = blocks(GUIDE, "sh", proxy.url)
    printed = shell(commands, cwd=tmp_path / "bot", venv=new_venv(tmp_path), GOPROXY="off")
    assert printed.splitlines()[-1] in ("Winners: [Ann]", "Winners: [Bob]", "Winners: [Ann Bob]")
