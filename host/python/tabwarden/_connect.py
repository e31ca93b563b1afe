"""Opens a WebSocket to the operator's browser. It knows nothing of the messages."""

import contextlib
import ipaddress
import json
import re
import socket
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING
from urllib.parse import SplitResult, urlsplit

from . import _http

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_CONNECT_SECONDS = 20
# A person's own Chrome holds the handshake until they press Allow.
_ALLOW_SECONDS = 120
# Such a Chrome has no /json/version, and answers here.
_BROWSER_PATH = "/devtools/browser"
_DEFAULT_PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443}


class Declined(ConnectionError):
    """The person did not allow the connection to their Chrome."""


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


def longest_wait(address: str) -> int:
    """The seconds that connecting may take."""
    return _CONNECT_SECONDS + (_ALLOW_SECONDS if _is_loopback(urlsplit(address)) else 0)


def without_addresses(fault: Exception | None) -> str:
    """The library quotes the address of a redirect, token and all."""
    return re.sub(r"(?i)\b(http|ws)s?://\S+", "[address]", str(fault))


def _is_loopback(url: SplitResult) -> bool:
    with contextlib.suppress(ValueError):
        return url.hostname == "localhost" or ipaddress.ip_address(url.hostname or "").is_loopback
    return False


@contextlib.contextmanager
def connect(address: str, headers: Mapping[str, str]) -> Iterator["ClientConnection"]:
    # They are slow to import, and a policy alone never needs them.
    from websockets.exceptions import InvalidStatus
    from websockets.sync import client

    url = urlsplit(address)
    headers = _http.with_login(url, headers)
    url = url._replace(netloc=_http.host_and_port(url), fragment="")
    if url.scheme.startswith("http"):
        url = _discover(url, headers)
    # Given a socket, the library uses no proxy, and follows no redirect that would carry the headers away.
    place = (url.hostname, url.port or _DEFAULT_PORTS[url.scheme])
    with socket.create_connection(place, _CONNECT_SECONDS) as tcp:
        tcp.settimeout(None)
        try:
            with client.connect(
                url.geturl(),
                sock=tcp,
                additional_headers=headers,
                compression=None,
                open_timeout=_ALLOW_SECONDS if _is_loopback(url) else _CONNECT_SECONDS,
                close_timeout=1,
                ping_interval=None,
                max_size=None,
            ) as websocket:
                yield websocket
        except InvalidStatus as refusal:
            may_ask_person = _is_loopback(url) and url.path.startswith(_BROWSER_PATH)
            if may_ask_person and refusal.response.status_code == 403:
                raise Declined(refusal) from None
            raise


def _discover(url: SplitResult, headers: Mapping[str, str]) -> SplitResult:
    path = re.sub(r"(/json/version)?/?$", "/json/version", url.path, count=1)
    status, body = _http.get(url._replace(path=path).geturl(), headers, _CONNECT_SECONDS)
    # Behind a tunnel, Chrome does not know the name by which it is reached, so the host it names is not used.
    same_host = url._replace(scheme=url.scheme.replace("http", "ws"))
    if status == 404 and path == "/json/version":
        return same_host._replace(path=_BROWSER_PATH)
    if status != 200:
        raise ConnectionError(f"/json/version answered {status}")
    try:
        found: SplitResult = urlsplit(json.loads(body)["webSocketDebuggerUrl"])
    except (ValueError, LookupError, TypeError):
        raise ConnectionError(
            "/json/version named no WebSocket, so this may not be a debugging address"
        ) from None
    return same_host._replace(path=found.path, query=_merge_queries(found.query, url.query))


def _merge_queries(found: str, given: str) -> str:
    """Adds the operator's parameters that the found query lacks, spelt as they were given."""
    names = {pair.partition("=")[0] for pair in found.split("&")}
    carried = [pair for pair in given.split("&") if pair.partition("=")[0] not in names]
    return "&".join(filter(None, [found, *carried]))
