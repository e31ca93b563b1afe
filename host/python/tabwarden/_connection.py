"""One connection to the browser, from its start to its hanging up.

When a debugger goes, Chrome sends the requests that it had paused, and the page's last beacons too, so the
session's browser context must end first. The driver cannot do that after a trap, which is why this module,
alone in the package, knows some CDP.
"""

import contextlib
import json
import re
import threading
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ._connect import connect

if TYPE_CHECKING:
    from websockets.sync.client import ClientConnection

_HANG_UP_SECONDS = 10
_LAST_ID = 2**31 - 1
_CONTEXT_CREATED = re.compile(r'\{\s*"id":\s*\d+,\s*"result":\s*\{\s*"browserContextId":\s*"([^"]+)"')
_LAST_ANSWER = re.compile(rf'\{{\s*"id":\s*{_LAST_ID}\b')


class Connection:
    """Connects and reads on a thread of its own, which calls the three functions."""

    def __init__(
        self,
        on_open: Callable[["Connection"], None],
        on_message: Callable[["Connection", str], None],
        on_end: Callable[["Connection", Exception | None], None],
    ) -> None:
        self._on_open, self._on_message, self._on_end = on_open, on_message, on_end
        self._socket: ClientConnection | None = None
        self._context_id: str | None = None
        self._is_unwanted = False
        self._over = threading.Event()

    def start(self, address: str, headers: Mapping[str, str]) -> None:
        threading.Thread(
            target=self._run, args=[address, headers], name="tabwarden-socket", daemon=True
        ).start()

    def send(self, message: str) -> None:
        # If the socket has broken, the reader reports it.
        with contextlib.suppress(Exception):
            if self._socket:
                self._socket.send(message)

    def hang_up(self) -> None:
        """Returns once the session's tabs are gone."""
        self._is_unwanted = True
        if self._context_id:
            params = {"browserContextId": self._context_id}
            self.send(
                json.dumps({"id": _LAST_ID, "method": "Target.disposeBrowserContext", "params": params})
            )
            self._over.wait(_HANG_UP_SECONDS)
        if self._socket:
            self._socket.close()

    def _run(self, address: str, headers: Mapping[str, str]) -> None:
        fault = None
        try:
            with connect(address, headers) as self._socket:
                if not self._is_unwanted:
                    self._on_open(self)
                    self._read(self._socket)
        except Exception as error:
            fault = error
        self._over.set()
        self._on_end(self, fault)

    def _read(self, socket: "ClientConnection") -> None:
        for message in socket:
            if not isinstance(message, str):
                continue
            if self._context_id is None and (created := _CONTEXT_CREATED.match(message)):
                self._context_id = created[1]
            if self._is_unwanted and _LAST_ANSWER.match(message):
                self._over.set()
            self._on_message(self, message)
