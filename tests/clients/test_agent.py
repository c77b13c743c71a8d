"""`examples/agent.py`, with the real MCP client, started as the guide tells a host to."""

import asyncio
import base64
import json
import sys
from pathlib import Path

import pytest

from tests.clients.pages import GUIDE, blocks
from tests.support.api import ROCKET
from tests.support.processes import ROOT


@pytest.fixture
def converse(sdk, tmp_path):
    from mcp import Client, StdioServerParameters  # Slow to import, and most runs need none of it.

    (tmp_path / "referee_client").symlink_to(Path(sdk.__file__).parent)

    async def run(server, script):
        [settings] = blocks(GUIDE, "json", server.url)
        arguments = json.loads(settings.replace("/path/to/referee", str(ROOT)))
        agent = StdioServerParameters(
            command=sys.executable,
            args=arguments["mcpServers"]["referee"]["args"],
            env={"PYTHONPATH": str(tmp_path)},
        )
        async with Client(agent) as client:

            async def call(tool, *, fails=False, **arguments):
                result = await client.call_tool(tool, arguments)
                assert result.is_error == fails, result.content
                return [getattr(each, "text", each) for each in result.content]

            await script(client, call)

    return lambda server, script: asyncio.run(run(server, script))


def test_the_agent_is_short():
    assert len((ROOT / "examples" / "agent.py").read_text().splitlines()) <= 60


def test_a_model_can_play_see_and_score(converse, server):
    async def script(client, call):
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert set(tools) == {"about", "start", "play", "picture", "score"}
        assert list(tools["play"].input_schema["properties"]) == ["game", "moves", "whole"]
        assert ROCKET in (await call("about"))[0]
        assert "Start a game" in (await call("play", game=ROCKET, fails=True))[0]

        [first] = await call("start", game=ROCKET, setup={"players": ["Ann", "Bob"]})
        assert "mr {G6|" in first
        [refusal] = await call("play", game=ROCKET, moves="place H7", fails=True)
        assert "next_to_locomotive (SR-4.3): " in refusal
        [unclear] = await call("play", game=ROCKET, moves="derby", fails=True)
        assert "take derby textiles" in unclear
        [after] = await call("play", game=ROCKET, moves="take derby steel, G6")
        assert "Derby pays" in after and "Bob, take your first action" in after
        assert max(len(first.encode()), len(after.encode())) <= 2000
        assert "\nmr|active|-|G6|" in (await call("play", game=ROCKET, whole=True))[0]

        [image] = await call("picture", game=ROCKET)
        assert image.mime_type == "image/png"
        assert base64.b64decode(image.data).startswith(b"\x89PNG")

        rules, examples = await call("about", game=ROCKET)
        assert "SR-4.3" in rules
        counts = json.loads(examples)["merger"]
        [score] = await call("score", game=ROCKET, kind="merger", counts=counts)
        assert [each["score"] for each in json.loads(score)["standings"]] == [3000, 3000]
        assert (
            "/places" in (await call("score", game=ROCKET, kind="merger", counts={}, fails=True))[0]
        )

    converse(server, script)


def test_a_model_can_play_an_installed_game_to_its_end(converse, plugin_server):
    async def script(_, call):
        setup = {"players": ["Ann", "Bob"]}
        assert "not_found" in (await call("start", game="chess", setup=setup, fails=True))[0]
        [cards] = await call("start", game="high-card", setup=setup | {"viewer": "Bob"})
        assert "hands: [- - -] [" in cards
        await call("start", game="nim", setup=setup)
        assert "not_found" in (await call("picture", game="nim", fails=True))[0]
        [end] = await call("play", game="nim", moves="take 0 3, take 1 4, take 2 5")
        assert "Ann wins" in end

    converse(plugin_server, script)
