"""One GET, which follows no redirect and uses no proxy."""

import base64
import contextlib
from collections.abc import Mapping
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit

_BODY_BYTES = 1 << 20


def get(address: str, headers: Mapping[str, str], seconds: float) -> tuple[int, str]:
    """The status and the body."""
    import http.client  # It is slow to import, and most programs never come here.

    url = urlsplit(address)
    connect = http.client.HTTPSConnection if url.scheme == "https" else http.client.HTTPConnection
    with contextlib.closing(connect(host_and_port(url), timeout=seconds)) as connection:
        target = (url.path or "/") + (f"?{url.query}" if url.query else "")
        connection.request("GET", target, headers=with_login(url, headers))
        response = connection.getresponse()
        body = response.read(_BODY_BYTES + 1)
    if len(body) > _BODY_BYTES:
        raise ValueError("the answer is larger than a megabyte")
    return response.status, body.decode(errors="replace")


def host_and_port(url: SplitResult) -> str:
    return url.netloc.rpartition("@")[2]


def with_login(url: SplitResult, headers: Mapping[str, str]) -> dict[str, str]:
    """Turns the `user:password@` of an address into a header, unless there is one already."""
    if url.username is None or "authorization" in map(str.lower, headers):
        return dict(headers)
    login = unquote_to_bytes(f"{url.username}:{url.password or ''}")
    return {**headers, "Authorization": f"Basic {base64.b64encode(login).decode()}"}
