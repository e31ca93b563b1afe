"""The session for code that blocks."""

import inspect
import threading
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from typing_extensions import Self

from ._answers import Answer, Format, Turn, read_reply
from ._base_session import BaseSession, call_job, opening_job, redeem_job, tools_job, turn_job
from ._hooks import Approver, start
from ._turns import read_turn
from ._worker import Job

T = TypeVar("T")


class Session(BaseSession):
    """One agent's session. Any thread may use it, and calls run one at a time.

    `KeyboardInterrupt` cancels the running call, and is raised once that call can send no more input.
    """

    def _prepare(self) -> None:
        self._one_at_a_time = threading.RLock()
        opening = opening_job()
        try:
            self._worker.submit(opening)
            opening.future.result()
        except BaseException:
            self._worker.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def tools(self, format: Format = "mcp") -> list[Any]:
        """The tool list, in a provider's dialect."""
        return self._finish(tools_job(format)).result()

    def run(
        self, name: str, input: Mapping[str, object] | str | None = None, *, approve: Approver | None = None
    ) -> Answer:
        """Runs one tool. `input` is a dict or its JSON text. Refusals and failures are answers too."""
        return self._act(call_job(name, input), approve or self._approve)

    def run_turn(self, blocks: Sequence[Mapping[str, Any]], *, approve: Approver | None = None) -> Turn:
        """Runs Anthropic `tool_use` blocks in order, up to the first that fails or is refused.

        With `openai-computer` it takes a response's `output`, and with `gemini-computer` a candidate's
        `parts`, as dicts.
        """
        return read_turn(self._vocabulary, blocks, self._act(turn_job(blocks), approve or self._approve))

    def close(self) -> None:
        """Cancels what is running or waiting, closes the session's tabs, and seals its audit pack."""
        self._worker.close()
        self._worker.ended.result()

    def _act(self, job: Job[Any], approve: Approver | None) -> Answer:
        # Later calls wait while a person thinks, but the worker is free, so the page's requests do not.
        with self._one_at_a_time:
            reply = read_reply(self._finish(job))
            while approve and reply.question and reply.token and self._is_approved(approve, reply.question):
                reply = read_reply(self._finish(redeem_job(reply.token)))
            return reply.answer

    def _finish(self, job: Job[T]) -> Future[T]:
        try:
            self._worker.submit(job)
            job.future.exception()
        except BaseException:
            self._worker.cancel(job)
            job.future.exception()
            raise
        return job.future

    def _is_approved(self, approve: Approver, question: str) -> bool:
        try:
            # On the caller's thread, where `input()` and Ctrl-C work.
            verdict = approve(question)
            if inspect.isawaitable(verdict):
                awaited: Future[bool] = start(lambda: verdict)
                return awaited.result() is True
            return verdict is True
        except Exception as error:
            self._note_no_verdict(error)
            return False
