"""`referee serve` and `referee openapi`."""

import dataclasses
import ipaddress
import secrets
from wsgiref.types import WSGIApplication

import click
import ifaddr

from referee.installed.finding import offered
from referee.registry import BUILT_IN
from referee.server import running
from referee.service.environment import picked_games


@click.command()
@click.option("--host", help="The address to listen on: HOST, or 127.0.0.1. For phones, 0.0.0.0.")
@click.option("--port", type=click.IntRange(1, 65535), help="The port: PORT, or 8000.")
def serve(host: str | None, port: int | None) -> None:
    """Start the server."""
    from referee.service.settings import Settings  # The other commands start sooner without it.

    settings = Settings.read()
    settings = dataclasses.replace(settings, port=port or settings.port)
    host = host or settings.host or "127.0.0.1"
    everywhere = host in ("0.0.0.0", "::")
    here = "127.0.0.1" if everywhere else host
    click.echo(f"On this computer: http://{running.address(here, settings.port)}/")
    outside = [each for each in (_own_addresses() if everywhere else [host]) if _is_shared(each)]
    for each in outside:
        there = f"http://{running.address(each, settings.port)}"
        click.echo(f"On a phone in this network: {there}/table to score, or {there}/play")
    if not outside:
        click.echo("For a phone, join a network and start with --host 0.0.0.0 (or HOST=0.0.0.0).")

    def make_app() -> WSGIApplication:
        from referee.api.app import create_app  # Not before the server has set up the metrics.

        return create_app(settings)

    running.serve(make_app, settings, host)


def _own_addresses() -> list[str]:
    return [str(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]


def _is_shared(host: str) -> bool:
    """Whether other devices can reach this address."""
    try:
        ip = ipaddress.ip_address(host)
    except ValueError:
        return host != "localhost"
    return not (ip.is_loopback or ip.is_link_local)


@click.command()
@click.option("--built-in", is_flag=True, help="Of the built-in games, whatever is installed.")
def openapi(built_in: bool) -> None:
    """Print the OpenAPI document of the games that a server would offer."""
    from referee.api.app import create_app
    from referee.service.settings import Settings

    settings = Settings.read({"REFEREE_SECRET_KEY": secrets.token_hex()})
    app = create_app(settings, BUILT_IN if built_in else offered(picked_games()))
    click.echo(app.test_client().get("/openapi.json", buffered=True).data, nl=False)
