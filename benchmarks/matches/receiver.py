"""A receiver of webhooks in a process of its own. It prints when it heard of which revision."""

import asyncio
import json
import re
import sys
import time


async def _receive(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    head = await reader.readuntil(b"\r\n\r\n")
    body = await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))
    if b"/dead" in head:
        await reader.read()  # It never answers.
    else:
        entry = json.loads(body)["data"]
        print(entry["match_id"], entry["revision"], time.time(), flush=True)
        writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")
    writer.close()


async def _serve(port: int) -> None:
    server = await asyncio.start_server(_receive, "127.0.0.1", port, backlog=1000)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(_serve(int(sys.argv[1])))
