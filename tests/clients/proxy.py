"""A proxy in front of the test server that misbehaves on request.

`POST /script` takes a list of steps, one for each of the next requests, and `GET /seen` lists the
requests since. A step is "drop", "cut" (half a body), "hang", "stall" (headers, but no body),
a status (with a page of HTML), `[status, Retry-After]`, `[3xx, Location]`, or an object to answer
with. These steps reach the server: "pass", "lose" (the answer), "hold" (the answer, until
`POST /release`; `POST /held` waits for one), and "early" (no waiting, and a `Retry-After` of 2).
After the script, requests go through, and their answers gain fields, as a later release's may.
"""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

_PASSED_ON = ("Authorization", "Idempotency-Key")
_LIMITED = {"type": "about:blank", "title": "", "status": 429, "detail": "", "code": "rate_limited"}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        proxy, body = self.server, self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path == "/script":
            proxy.script(*json.loads(body))
            return self._send_json(200, {})
        if self.path == "/seen":
            return self._send_json(200, proxy.seen)
        if self.path == "/held":
            return self._send_json(200, proxy.held.wait(30))
        if self.path == "/release":
            return self._send_json(200, proxy.released.set())
        key = self.headers.get("Authorization")
        seen = {"time": time.monotonic(), "path": self.path, "body": body.decode(), "key": key}
        proxy.seen.append(seen)
        step = proxy.steps.pop(0) if proxy.steps else "pass"
        forwarded = step in ("pass", "lose", "hold", "early")
        return self._forward(body, step) if forwarded else self._misbehave(step)

    do_GET = do_POST

    def _misbehave(self, step):
        match step:
            case "cut" | "stall":
                self._send(200, "application/json", b'{"token":', {"Content-Length": 100})
            case dict():
                self._send_json(200, step)
            case int():
                self._send(step, "text/html", b"<h1>Sorry</h1>")
            case [status, location] if status < 400:
                headers = {"Location": location, "Access-Control-Allow-Origin": "*"}
                self._send(status, "text/html", b"<h1>Moved</h1>", headers)
            case [status, retry_after]:
                self._send_json(status, _LIMITED | {"status": status}, {"Retry-After": retry_after})
        if step in ("hang", "stall"):
            self.server.closing.wait()

    def _forward(self, body, step):
        proxy, url, headers = self.server, httpx.URL(self.path), {}
        if step == "early":
            url, headers = url.copy_remove_param("wait"), {"Retry-After": 2}
        passed_on = {name: self.headers[name] for name in _PASSED_ON if name in self.headers}
        answer = proxy.upstream.request(self.command, url, content=body, headers=passed_on)
        if step == "lose":
            return
        if step == "hold":
            proxy.held.set()
            proxy.released.wait(30)
        data = answer.json() | {"novelty": 1}
        for part in [data.get("state", {}), *data.get("events", []), *data.get("standings", [])]:
            part["novelty"] = {"since": 2}
        self._send_json(answer.status_code, data, headers)

    def _send_json(self, status, data, headers=None):
        media_type = "application/json" if status < 300 else "application/problem+json"
        self._send(status, media_type, json.dumps(data).encode(), headers)

    def _send(self, status, media_type, body, headers=None):
        self.send_response(status)
        usual = {"Content-Type": media_type, "Content-Length": len(body), "Connection": "close"}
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
        self.held, self.released = threading.Event(), threading.Event()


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
