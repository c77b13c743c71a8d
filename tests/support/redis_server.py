"""A real redis-server, on a free port of this machine."""

import datetime
import ipaddress
import socket
import subprocess

import redis
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.support.processes import free_port, need, wait_until


class RedisServer:
    """One that a test can kill, freeze and start again on the same port."""

    def __init__(self, folder):
        self.program = need(
            "redis-server", hint="apt-get install redis-server, or brew install redis"
        )
        self.folder, self.port, self.process = folder, free_port(), None
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self, *options):
        command = [self.program, "--bind", "127.0.0.1", "--port", self.port, "--save", "", *options]
        self.process = subprocess.Popen(
            list(map(str, command)), cwd=self.folder, stdout=subprocess.DEVNULL
        )
        wait_until(self._listens, "Redis")
        return self

    def start_with_tls(self):
        """Gives the URL of a second port, and the file of its self-signed certificate."""
        port, (certificate, key) = free_port(), self_signed(self.folder)
        files = ["--tls-cert-file", certificate, "--tls-key-file", key]
        self.start("--tls-port", port, "--tls-auth-clients", "no", *files)
        self.client().ping()  # By now it listens on both.
        return f"rediss://127.0.0.1:{port}/0", certificate

    def start_as_node(self):
        """Of a cluster, as yet with no slots."""
        self.bus_port = free_port()
        return self.start("--cluster-enabled", "yes", "--cluster-port", self.bus_port)

    def client(self):
        return redis.from_url(self.url)

    def _listens(self):
        assert self.process.poll() is None, "redis-server did not start."
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()


def self_signed(folder):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.timedelta(days=1)
    host = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(host, critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, files = serialization.Encoding.PEM, (folder / "redis.crt", folder / "redis.key")
    files[0].write_bytes(certificate.public_bytes(pem))
    files[1].write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return files
