"""Talking to a server over a bare socket."""

import json
import socket
from http.client import HTTPResponse

from tests.support.api import ROCKET
from tests.support.processes import free_port, gunicorn, serving

PLAYERS = ["Ann", "Bob", "Cas", "Dee"]
BODY = json.dumps({"players": PLAYERS}).encode()
LENGTH = len(BODY)
START = f"/v1/games/{ROCKET}/start"


def head(path=START, length=LENGTH, method="POST"):
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    return f"{method} {path} HTTP/1.1\r\nHost: test\r\n{framing}\r\n\r\n".encode()


def connect(server, data=b""):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=40)
    client.sendall(data)
    return client


def answer(client):
    """The next answer, with its `body` read."""
    response = HTTPResponse(client)
    response.begin()
    response.body = response.read()
    return response


def post(http, server, game, route, body):
    return http.post(f"{server.url}/v1/games/{game}/{route}", json=body).raise_for_status().json()


def hosted(folder, **settings):
    port = free_port()
    command = gunicorn(port, app="tests.server.hosted:app")
    return serving(folder, command, PORT=port, WEB_CONCURRENCY=1, **settings)
