"""The session for asyncio."""

import asyncio
import contextlib
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from typing import Any, TypeVar

from typing_extensions import Self

from ._answers import Answer, Format, Turn, read_reply
from ._base_session import BaseSession, call_job, opening_job, redeem_job, tools_job, turn_job
from ._hooks import Approver, start
from ._turns import has_results, read_turn
from ._worker import Job

T = TypeVar("T")


class AsyncSession(BaseSession):
    """One agent's session. Calls run one at a time, in the order in which they were made.

    Cancelling a task cancels its call, and `CancelledError` is raised once that call can send no more input.
    """

    def _prepare(self) -> None:
        self._in_order = asyncio.Lock()
        self._verdict: Future[bool] | None = None

    async def __aenter__(self) -> Self:
        opening = opening_job()
        try:
            self._worker.submit(opening)
            await _ended(opening.future)
            opening.future.result()
        except BaseException:
            self._worker.close()
            raise
        return self

    async def __aexit__(self, *_exception: object) -> None:
        await self.close()

    async def tools(self, format: Format = "mcp") -> list[Any]:
        """The tool list, in a provider's dialect."""
        return (await self._finish(tools_job(format))).result()

    async def run(
        self, name: str, input: Mapping[str, object] | str | None = None, *, approve: Approver | None = None
    ) -> Answer:
        """Runs one tool. `input` is a dict or its JSON text. Refusals and failures are answers too."""
        return await self._act(call_job(name, input), approve or self._approve)

    async def run_turn(self, blocks: Sequence[Mapping[str, Any]], *, approve: Approver | None = None) -> Turn:
        """Runs Anthropic `tool_use` blocks in order, up to the first that fails or is refused.

        With `openai-computer` it takes a response's `output`, and with `gemini-computer` a candidate's
        `parts`, as dicts.
        """
        answer = await self._act(turn_job(blocks), approve or self._approve)
        if has_results(answer):
            return read_turn(self._vocabulary, blocks, answer)
        return await asyncio.to_thread(read_turn, self._vocabulary, blocks, answer)

    async def close(self) -> None:
        """Cancels what is running or waiting, closes the session's tabs, and seals its audit pack."""
        self._worker.close()
        if self._verdict:
            self._verdict.cancel()
        await _ended(self._worker.ended)

    async def _act(self, job: Job[Any], approve: Approver | None) -> Answer:
        # Later calls wait while a person thinks, but the worker is free, so the page's requests do not.
        async with self._in_order:
            reply = read_reply(await self._finish(job))
            while (
                approve
                and reply.question
                and reply.token
                and await self._is_approved(approve, reply.question)
            ):
                reply = read_reply(await self._finish(redeem_job(reply.token)))
            return reply.answer

    async def _finish(self, job: Job[T]) -> Future[T]:
        self._services.loop = asyncio.get_running_loop()
        self._worker.submit(job)
        try:
            await _ended(job.future)
        except asyncio.CancelledError:
            self._worker.cancel(job)
            await _ended(job.future)
            raise
        return job.future

    async def _is_approved(self, approve: Approver, question: str) -> bool:
        if self._worker.is_closed:
            return False
        verdict = self._verdict = start(lambda: approve(question), asyncio.get_running_loop())
        try:
            await _ended(verdict)
        finally:
            verdict.cancel()
        if verdict.cancelled():
            return False
        if error := verdict.exception():
            self._note_no_verdict(error)
            return False
        return verdict.result() is True


async def _ended(future: Future[Any]) -> None:
    """Unlike `asyncio.wrap_future`, it passes on neither a cancellation nor an exception."""
    loop, done = asyncio.get_running_loop(), asyncio.Event()

    def wake(_future: object) -> None:
        with contextlib.suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(done.set)

    future.add_done_callback(wake)
    await done.wait()
