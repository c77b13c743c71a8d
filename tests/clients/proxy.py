"""A proxy in front of the test server that misbehaves on request.

`POST /script` takes a list of steps, one for each of the next requests, and `GET /seen` lists the
requests since. A step is "drop", "cut" (half a body), "hang", "stall" (headers, but no body),
a status (with a page of HTML), or `[429, Retry-After]`. After the script, requests go through, and
their answers gain fields, as those of a later release may.
"""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

_LIMITED = {"type": "about:blank", "title": "", "status": 429, "detail": "", "code": "rate_limited"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        proxy, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/script":
            proxy.script(*json.loads(body))
            return self._send_json(200, {})
        if self.path == "/seen":
            return self._send_json(200, proxy.seen)
        key = self.headers.get("Authorization")
        proxy.seen.append({"time": time.monotonic(), "body": body.decode(), "key": key})
        return self._misbehave(proxy.steps.pop(0)) if proxy.steps else self._forward(body)

    do_GET = do_POST

    def _misbehave(self, step):
        match step:
            case "cut" | "stall":
                self._send(200, "application/json", b'{"token":', {"Content-Length": 100})
            case int():
                self._send(step, "text/html", b"<h1>Sorry</h1>")
            case [status, retry_after]:
                self._send_json(status, _LIMITED, {"Retry-After": retry_after})
        if step in ("hang", "stall"):
            self.server.closing.wait()

    def _forward(self, body):
        answer = self.server.upstream.request(self.command, self.path, content=body)
        data = answer.json() | {"novelty": 1}
        for part in [data.get("state", {}), *data.get("events", []), *data.get("standings", [])]:
            part["novelty"] = {"since": 2}
        self._send_json(answer.status_code, data)

    def _send_json(self, status, data, headers=None):
        media_type = "application/json" if status == 200 else "application/problem+json"
        self._send(status, media_type, json.dumps(data).encode(), headers)

    def _send(self, status, media_type, body, headers=None):
        self.send_response(status)
        usual = {"Content-Type": media_type, "Content-Length": len(body)}
        for name, value in (usual | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class _Proxy(ThreadingHTTPServer):
    def __init__(self, upstream):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream, self.closing = upstream, threading.Event()
        self.script()

    def script(self, *steps):
        self.steps, self.seen = list(steps), []


@contextmanager
def proxying(url):
    upstream = httpx.Client(base_url=url, trust_env=False, timeout=60, verify=False)
    with upstream, _Proxy(upstream) as proxy:
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        try:
            yield proxy
        finally:
            proxy.closing.set()
            proxy.shutdown()
