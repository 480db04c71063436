"""`dicehall serve`: opens the hall."""

import logging
import os
import sys
import threading
import webbrowser
from typing import Annotated

import typer

from dicehall.cli.arguments import find_own_bots_here
from dicehall.core.bots import import_bot


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = 8000,
    lan: Annotated[bool, typer.Option("--lan", help="Let in the local network.")] = False,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL", help="The SQLite file; in your data folder by default."
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that invite links carry.")
    ] = None,
    bot: Annotated[
        list[str] | None, typer.Option(metavar="module:Class", help="List your bot in the lobby.")
    ] = None,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="For load tests and trusted networks.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open one.")] = False,
) -> None:
    """Open the hall."""
    # Imported here, so that the other commands start quickly.
    import uvicorn

    from dicehall.hall.hall import Hall
    from dicehall.hall.limits import Limits
    from dicehall.server import addresses
    from dicehall.server.app import create_app
    from dicehall.storage.database import default_database, open_database
    from dicehall.storage.store import Store

    find_own_bots_here()
    for name in bot or ():
        import_bot(name)
    limits = Limits.from_environment(os.environ)
    public_url = public_url and addresses.checked_public_url(public_url)
    host = "0.0.0.0" if lan else host
    listener = addresses.listen(host, port)
    port = listener.getsockname()[1]
    db = db or str(default_database())
    hall = Hall(Store(open_database(db)), limits, bot or (), rate_limits=not no_rate_limits)

    is_open = host in addresses.EVERYWHERE
    own_url = addresses.url_of(
        "localhost" if host == "::" else "127.0.0.1" if is_open else host, port
    )
    lan_host = addresses.lan_address() if is_open else None
    lan_url = lan_host and addresses.url_of(lan_host, port)
    print(f"The hall is open at {own_url}")
    if public_url or lan_url:
        print(f"Friends can join at {public_url or lan_url}")
    elif addresses.is_loopback(host):
        print("Only this machine can reach it. For friends on your network, add --lan.")
    elif is_open:
        print("No network address was found for invite links. Give one with --public-url.")
    print(f"Games are kept in {db}. Stop with Ctrl+C.", flush=True)
    if not no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    config = uvicorn.Config(
        create_app(hall, public_url, lan_url),
        log_level="warning",
        ws_max_size=limits.body_bytes,
        timeout_graceful_shutdown=5,
    )
    uvicorn.Server(config).run([listener])


def _has_screen() -> bool:
    if not sys.stdout.isatty():
        return False
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
