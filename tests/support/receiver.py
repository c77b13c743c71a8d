"""Receivers of webhooks, on this machine."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

from tests.support.processes import wait_until

SECRET = "whsec_" + "c2VjcmV0" * 4


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        answer = receiver.answer
        receiver.posts.append((self.path, dict(self.headers), body))
        with suppress(OSError):
            while answer == "drip" and not receiver.closing.wait(0.2):
                self.wfile.write(b"H")
            if answer != "drip":
                self.send_response(answer)
                self.send_header("Location", "/elsewhere")
                self.end_headers()
                self.wfile.write(b"private words")

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """`answer` is a status, or "drip" for an answer that never ends."""

    request_queue_size = 200

    def __init__(self, answer, port):
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/hook?club=1"
        self.answer, self.posts, self.closing = answer, [], threading.Event()

    def messages(self):
        return [Webhook(SECRET).verify(body, headers) for _, headers, body in self.posts.copy()]

    def hears(self, match):
        """Wait for the entry of this revision of a match."""

        def found():
            entries = (message["data"] for message in self.messages())
            wanted = match["match_id"], match["revision"]
            return next((e for e in entries if (e["match_id"], e["revision"]) == wanted), None)

        return wait_until(found, "the webhook")


@contextmanager
def receiving(answer=204, port=0, tls=None):
    with Receiver(answer, port) as receiver:
        if tls:
            receiver.socket = tls.wrap_socket(receiver.socket, server_side=True)
        threading.Thread(target=receiver.serve_forever, args=[0.01]).start()
        try:
            yield receiver
        finally:
            receiver.closing.set()
            receiver.shutdown()
