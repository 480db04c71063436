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
    from dicehall.server.doors import Doors, server_settings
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
    if lan_url:
        print(f"Friends on your network can join at {lan_url}")
    elif is_open:
        print("No network address was found for invite links. Give one with --public-url.")
    if public_url:
        print(f"Friends anywhere can join at {public_url}")
    is_shut = addresses.is_loopback(host) and not is_open
    if is_shut and not public_url:
        print("Only this machine can reach it, until you open it to your Wi-Fi or add --lan.")
    if lan_url:
        _print_code(lan_url)
    print(f"Games are kept in {db}. Stop with Ctrl+C.", flush=True)
    if not no_browser and _has_screen():
        threading.Thread(target=webbrowser.open, args=[own_url], daemon=True).start()

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    app = create_app(hall, Doors(public_url, lan_url, port if is_shut else None, limits))
    uvicorn.Server(uvicorn.Config(app, **server_settings(limits))).run([listener])


def _print_code(url: str) -> None:
    import segno

    # Half blocks make it half as tall, where the terminal has them.
    is_unicode = (sys.stdout.encoding or "").lower().startswith("utf")
    segno.make_qr(url).terminal(compact=is_unicode, border=2)


def _has_screen() -> bool:
    if not sys.stdout.isatty():
        return False
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
