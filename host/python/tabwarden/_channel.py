"""The `channel` import: moves messages between a connection and the component, and reads none of them."""

import threading
from collections.abc import Callable, Mapping

from ._connect import Declined, longest_wait, without_addresses
from ._connection import Connection
from ._hooks import Failure

_CANCELLED = ""


class Channel:
    """`cancel` is for any thread, and the other methods for the one that runs the component."""

    def __init__(self, browser: str | None, headers: Mapping[str, str], log: Callable[[str], None]) -> None:
        self._browser, self._headers, self._log = browser, dict(headers), log
        self.changed = threading.Condition()
        """Guards the state below, and is notified when something arrives."""
        self._connection: Connection | None = None
        self._is_open = False
        self._is_declined = False
        self._inbox: list[str] = []
        self._is_lost = False
        """Whether the connection has ended and the component has yet to hear of it."""

    def has_waiting(self) -> bool:
        return bool(self._inbox) or self._is_lost

    def open(self, endpoint: str | None) -> None:
        # An address from the model would be a way to send requests that no policy judges.
        if endpoint is not None and endpoint != self._browser:
            raise Failure("This host uses only the browser that its operator chose. Leave out the address.")
        if not self._browser:
            raise Failure("This session has no browser. The operator must give the session its address.")
        self.close()
        with self.changed:
            self._connection = Connection(self._note_open, self._note_message, self._note_end)
            self._connection.start(self._browser, self._headers)
            self._is_declined = False
            seconds = longest_wait(self._browser)
            if not self.changed.wait_for(lambda: self._is_open or self.has_waiting(), seconds):
                self._log(f"The browser could not be reached: no answer within {seconds} seconds")
            if self._is_open:
                return
        self.close()
        if self._is_declined:
            raise Failure(
                "The person declined the connection to their Chrome. Ask them to press Allow, then retry."
            )
        raise Failure("The browser could not be reached. Try again, and tell the operator if it goes on.")

    def send(self, message: str) -> None:
        if self._connection:
            self._connection.send(message)

    def receive(self, timeout_ms: int) -> list[str]:
        with self.changed:
            self.changed.wait_for(self.has_waiting, timeout_ms / 1000)
            if self._is_lost and not self._inbox:
                self._is_lost = False
                raise Failure("The browser closed the connection.")
            messages, self._inbox = self._inbox, []
            return messages

    def cancel(self) -> None:
        with self.changed:
            self._inbox.append(_CANCELLED)
            self.changed.notify()

    def forget_cancel(self) -> None:
        """Drops a cancellation that came too late, so that it cannot reach the next call."""
        with self.changed:
            self._inbox = [message for message in self._inbox if message != _CANCELLED]

    def close(self) -> None:
        """The component hears nothing more from now on. Returns once the session's tabs are gone."""
        with self.changed:
            connection, self._connection = self._connection, None
            self._inbox = [message for message in self._inbox if message == _CANCELLED]
            self._is_open = self._is_lost = False
        if connection:
            connection.hang_up()

    def _note_open(self, connection: Connection) -> None:
        with self.changed:
            if connection is self._connection:
                self._is_open = True
                self.changed.notify()

    def _note_message(self, connection: Connection, message: str) -> None:
        with self.changed:
            if connection is self._connection and message != _CANCELLED:
                self._inbox.append(message)
                self.changed.notify()

    def _note_end(self, connection: Connection, fault: Exception | None) -> None:
        with self.changed:
            if connection is not self._connection:
                return
            if not self._is_open:
                self._log(f"The browser could not be reached: {without_addresses(fault)}")
                self._is_declined = isinstance(fault, Declined)
            self._is_lost = True
            self.changed.notify()
