"""Opens a WebSocket to the operator's browser. It knows nothing of the messages."""

import contextlib
import json
import re
import socket
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, urlsplit

from . import _http

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

CONNECT_SECONDS = 20
_DEFAULT_PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443}


def check_address(address: object) -> None:
    with contextlib.suppress(ValueError):
        url = urlsplit(address if isinstance(address, str) else "")
        if url.scheme in _DEFAULT_PORTS and url.hostname and url.port != 0 and _is_one_word(str(address)):
            return
    raise ValueError("The browser must be a debugging address such as http://127.0.0.1:9222, with no spaces.")


def check_headers(headers: Mapping[str, str]) -> None:
    """The libraries' own complaints would quote a token into the log."""
    if not all(
        _is_one_word(name) and value.isascii() and value.isprintable() for name, value in headers.items()
    ):
        raise ValueError("A header has a character that cannot be sent, such as a line break at its end.")


def _is_one_word(text: str) -> bool:
    return text.isprintable() and " " not in text


@contextlib.contextmanager
def connect(address: str, headers: Mapping[str, str]) -> Iterator["ClientConnection"]:
    from websockets.sync import client  # It is slow to import, and a policy alone never needs it.

    url = urlsplit(address)
    headers = _http.with_login(url, headers)
    url = url._replace(netloc=_http.host_and_port(url), fragment="")
    if url.scheme.startswith("http"):
        url = _discover(url, headers)
    # Given a socket, the library uses no proxy, and follows no redirect that would carry the headers away.
    place = (url.hostname, url.port or _DEFAULT_PORTS[url.scheme])
    with socket.create_connection(place, CONNECT_SECONDS) as tcp:
        tcp.settimeout(None)
        with client.connect(
            url.geturl(),
            sock=tcp,
            additional_headers=headers,
            compression=None,
            open_timeout=CONNECT_SECONDS,
            close_timeout=1,
            ping_interval=None,
            max_size=None,
        ) as websocket:
            yield websocket


def _discover(url: SplitResult, headers: Mapping[str, str]) -> SplitResult:
    path = re.sub(r"(/json/version)?/?$", "/json/version", url.path, count=1)
    status, body = _http.get(url._replace(path=path).geturl(), headers, CONNECT_SECONDS)
    if status != 200:
        raise ConnectionError(f"/json/version answered {status}")
    found: SplitResult = urlsplit(json.loads(body)["webSocketDebuggerUrl"])
    # Behind a tunnel, Chrome does not know the name by which it is reached.
    return url._replace(
        scheme=url.scheme.replace("http", "ws"), path=found.path, query=found.query or url.query
    )
