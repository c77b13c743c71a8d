"""The manual's two match bots, against each other."""

import shutil
import subprocess
from contextlib import ExitStack

from tests.support.processes import ROOT, clean_environment, free_port, serving


def test_the_bots_finish_a_match_through_a_restart(sdk, python_home, node_project, tmp_path):
    shutil.copy(ROOT / "openapi/typescript/example-match.mjs", node_project)
    commands = [
        [python_home / "venv/bin/python", ROOT / "openapi/python/example_match.py"],
        ["node", node_project / "example-match.mjs"],
    ]
    database = f"sqlite:///{tmp_path}/matches.sqlite"
    settings = {"PORT": free_port(), "DATABASE_URL": database, "WEB_CONCURRENCY": 1}
    with ExitStack() as stack:
        with serving(tmp_path, **settings) as server:
            api = stack.enter_context(sdk.Referee(server.url)).rocket
            match = api.create_match({"players": ["Ann", "Bob"]}, list_moves=[])
            bots, events = [], []
            for command, seat in zip(commands, match.invites, strict=True):
                arguments = [*command, server.url, match.id, seat.invite]
                bot = subprocess.Popen(
                    arguments, stdout=subprocess.PIPE, text=True, env=clean_environment()
                )
                bots.append(stack.enter_context(bot))
                stack.callback(bot.kill)
            for update in match.updates():
                events += update.position.events
                if update.position.ply >= 8:
                    break
        assert [bot.poll() for bot in bots] == [None, None]
        with serving(tmp_path, **settings):
            events += [event for update in match.updates() for event in update.position.events]
            assert all("played_out" in bot.communicate(timeout=60)[0] for bot in bots)
            assert events == api.spectate(match.id).position.events
