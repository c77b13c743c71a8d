"""A receiver of webhooks in a process of its own. It prints when it heard of which revision.

It shares the cores with the server, so it does as little as it can.
"""

import re
import socket
import sys
import time

_ENTRY = re.compile(rb'"match_id":"(\w+)","revision":(\d+)')


def _serve(port: int) -> None:
    unanswered = []
    with socket.create_server(("127.0.0.1", port), backlog=1000) as listener:
        while True:
            client, message = listener.accept()[0], b""
            while not message.endswith(b"}}") and (more := client.recv(65536)):
                message += more
            if b"/dead" in message:
                unanswered.append(client)
                continue
            with client:
                client.sendall(b"HTTP/1.1 204 No Content\r\n\r\n")
            for id, revision in _ENTRY.findall(message):
                print(id.decode(), int(revision), time.time(), flush=True)


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
