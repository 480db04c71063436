"""Takes a seat at a live table over HTTP, and plays at random. It needs only Python itself.

Try: python examples/visitor.py INVITE_LINK
"""

import json
import random
import secrets
import sys
import time
from typing import Any
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen


def call(url: str, token: str = "", body: object = None) -> Any:
    """Sends it again until it is answered. A key or an id makes that safe."""
    headers = {"Content-Type": "application/json"}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    request = Request(url, None if body is None else json.dumps(body).encode(), headers)
    for _ in range(60):
        try:
            with urlopen(request, timeout=30) as answer:
                return json.load(answer)
        except HTTPError as refusal:
            if refusal.code < 500:
                problem = json.load(refusal)
                # A move that came too late is refused with the table as it now stands.
                return problem.get("snapshot") or sys.exit(problem["detail"])
        except (URLError, ConnectionError, TimeoutError):
            pass
        time.sleep(1)
    sys.exit("The hall does not answer.")


def play(invite: str) -> None:
    hall, _, table_id = invite.rpartition("/t/")
    table = f"{hall}/api/tables/{table_id}"
    token = call(f"{table}/join", body={"name": "Visitor", "key": secrets.token_hex(16)})["token"]
    seen = call(table, token)
    while seen["status"] != "over":
        if seen["seat"] in seen["to_move"] and seen["legal"]:
            move = {"id": secrets.token_hex(8), "decision": seen["decision"]}
            seen = call(f"{table}/moves", token, {**move, "move": random.choice(seen["legal"])})
        else:
            time.sleep(0.2)
            seen = call(f"{table}?since={seen['seq']}", token)
    print(seen["outcome"]["reason"])


if __name__ == "__main__":
    play(sys.argv[1] if sys.argv[1:] else sys.exit(__doc__))
