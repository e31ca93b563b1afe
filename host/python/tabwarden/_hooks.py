"""The operator's hooks, and how one is run so that the session can give up on it."""

import asyncio
import contextlib
import contextvars
import inspect
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, InvalidStateError
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

MaybeAwaitable: TypeAlias = T | Awaitable[T]

Approver = Callable[[str], MaybeAwaitable[bool]]
"""Puts a rule's question to a person. Only `True` lets the action through, once."""


class Failure(Exception):
    """An import's error. It is text for the model, so it holds no address and no hook's own error."""


@dataclass(frozen=True, kw_only=True)
class Hooks:
    """What a session asks of your program. Each may be async, and has ten seconds.

    A plain function runs on a thread of its own. What one raises is logged, and never shown to the model.
    """

    save_state: Callable[[str], MaybeAwaitable[object]] | None = None
    """Keeps the text for `saved_state`. Input is not sent until this has succeeded."""

    write_artifact: Callable[[str, bytes], MaybeAwaitable[str]] | None = None
    """Stores a file under a plain and unique name, and says where it is. Default: a temporary folder."""

    resolve_upload: Callable[[str], MaybeAwaitable[str | None]] | None = None
    """The browser's own path to a file that the model may upload, or None. Default: no uploads."""

    secret: Callable[[str], MaybeAwaitable[str | None]] | None = None
    """The value of a secret that the policy names. Default: the variable or file that the policy gives."""

    verifier: Callable[[str], MaybeAwaitable[tuple[int, str]]] | None = None
    """The status and body of the verifier at this address. Default: a GET that follows no redirect."""

    record: Callable[[str, Any], MaybeAwaitable[object]] | None = None
    """Keeps an audit record of this kind, in which secrets are masked. After a failure no input is sent."""


def start(work: Callable[[], MaybeAwaitable[T]], loop: asyncio.AbstractEventLoop | None = None) -> Future[T]:
    """Calls `work` on a new thread, and awaits what it returns on `loop`, or else on a loop of its own.

    Cancelling the future cancels what `loop` is awaiting. The thread never keeps the process alive.
    """
    future: Future[T] = Future()

    async def awaited(value: Awaitable[T]) -> T:
        return await value

    def finish() -> T:
        value = work()
        if not inspect.isawaitable(value):
            return value
        if loop is None:
            return asyncio.run(awaited(value))
        task = asyncio.run_coroutine_threadsafe(awaited(value), loop)
        future.add_done_callback(lambda _: task.cancel())
        return task.result()

    def run() -> None:
        with contextlib.suppress(InvalidStateError):  # The future was cancelled.
            try:
                value = finish()
            except Exception as error:
                future.set_exception(error)
            except BaseException as error:  # Such as SystemExit, which must not leave the session waiting.
                future.set_exception(RuntimeError(type(error).__name__))
            else:
                future.set_result(value)

    context = contextvars.copy_context()
    threading.Thread(target=context.run, args=[run], name="tabwarden-hook", daemon=True).start()
    return future
