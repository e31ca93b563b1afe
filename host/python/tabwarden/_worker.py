"""The thread that owns a session's instance: it runs jobs in order, pumps between them, and replaces the
instance after a trap. Signals go to the main thread, so nothing ever interrupts the component here."""

import atexit
import contextlib
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

from ._channel import Channel
from ._edge import Edge
from ._services import Services
from ._wasm import Trap

T = TypeVar("T")


class NotStarted(RuntimeError):
    """The job was cancelled before its turn, or the session is closed."""


class Job(Generic[T]):
    def __init__(self, work: Callable[[Edge], T]) -> None:
        self.work = work
        self.future: Future[T] = Future()
        # Only the worker may end it, so that `future` is done only once no more input can be sent.
        self.future.set_running_or_notify_cancel()


class Worker:
    def __init__(self, config: str, channel: Channel, services: Services) -> None:
        self._config, self._channel, self._services = config, channel, services
        self._changed = channel.changed
        self._jobs: deque[Job[Any]] = deque()
        self._running: Job[Any] | None = None
        self.is_closed = False
        self._edge: Edge | None = None
        self.ended: Future[None] = Future()
        """Done once the session's tabs are gone, and its audit pack is sealed."""
        self.ended.set_running_or_notify_cancel()
        threading.Thread(target=self._run, name="tabwarden-session", daemon=True).start()
        # A connection that merely dropped would let out the requests that Chrome was holding.
        atexit.register(self._close_at_exit)

    def submit(self, job: Job[Any]) -> None:
        with self._changed:
            self._jobs.append(job)
            self._changed.notify()
            if self.is_closed:
                self.close()

    def cancel(self, job: Job[Any]) -> None:
        with self._changed:
            if job is self._running:
                self._channel.cancel()
            elif not job.future.done():
                with contextlib.suppress(ValueError):
                    self._jobs.remove(job)
                job.future.set_exception(NotStarted("The call was cancelled before it started."))

    def close(self) -> None:
        """Cancels every job, and does not wait."""
        with self._changed:
            self.is_closed = True
            while self._jobs:
                self._jobs.popleft().future.set_exception(
                    NotStarted("The session is closed. Open a new one.")
                )
            if self._running:
                self._channel.cancel()
            self._changed.notify()

    def _close_at_exit(self) -> None:
        self.close()
        self.ended.result()

    def _run(self) -> None:
        try:
            while job := self._next_job():
                self._do(job)
            if self._edge and self._services.pack:
                self._do(Job(lambda edge: edge.call("tabwarden:parts/sealing", "seal")))
            self._channel.close()
        finally:
            self._edge = None
            atexit.unregister(self._close_at_exit)
            self.ended.set_result(None)

    def _next_job(self) -> Job[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self.is_closed or self._jobs or self._channel.has_waiting())
            if self.is_closed:
                return None
            if not self._jobs:
                return Job(lambda edge: edge.call("session", "pump"))
            self._running = self._jobs.popleft()
            return self._running

    def _do(self, job: Job[Any]) -> None:
        value = None
        fault: Exception | None = None
        try:
            self._edge = self._edge or self._open()
            value = job.work(self._edge)
        except ValueError as error:  # The component's own word that an argument is wrong.
            fault = error
        except Exception as error:
            fault = Trap(str(error))
            self._services.log(f"The component stopped, and a new instance takes over: {error}")
            self._edge = None
            # The driver went with it, so nothing would answer this connection's paused requests.
            self._channel.close()
        with self._changed:
            self._running = None
            self._channel.forget_cancel()
            if fault:
                job.future.set_exception(fault)
            else:
                job.future.set_result(value)

    def _open(self) -> Edge:
        edge = Edge(self._channel, self._services)
        if (fault := edge.call("session", "open", self._config, self._services.saved_state)) is not None:
            raise ValueError(fault)
        return edge
