"""The `services` import, served by the operator's hooks or their defaults.

It does not know why the guest asks.
"""

import asyncio
import concurrent.futures
import dataclasses
import functools
import json
import logging
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from . import _http
from ._hooks import Failure, Hooks, MaybeAwaitable, start
from ._pack_files import PackFiles
from ._policy import Policy

T = TypeVar("T")

_HOOK_SECONDS = 10
_logger = logging.getLogger("tabwarden")


class Services:
    def __init__(
        self, policy: Policy, hooks: Hooks, saved_state: str | None = None, pack: PackFiles | None = None
    ) -> None:
        self._policy, self._hooks = policy, hooks
        self._places = json.loads(policy.effective)
        self._secrets: list[str] = []
        self.saved_state = saved_state
        self.pack = pack
        self.loop: asyncio.AbstractEventLoop | None = None
        """Where async hooks run."""

    def log(self, message: str) -> None:
        for value in self._secrets:
            message = message.replace(value, "[secret]")
        _logger.warning("%s", re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", message))

    def mark_secret(self, value: str) -> None:
        # Longest first, so that masking one that is part of another leaves nothing of either.
        if value and value not in self._secrets:
            self._secrets = sorted([*self._secrets, value], key=len, reverse=True)

    def write_artifact(self, wish: str, content: bytes) -> str:
        # Unique, and in characters that mean nothing to a file system, a URL or a shell.
        name = f"{os.urandom(6).hex()}-{re.sub(r'[^A-Za-z0-9_.-]', '_', wish)[-100:]}"
        write = self._hooks.write_artifact or self._write_to_folder
        return str(self._run("The file could not be saved.", lambda: write(name, content)))

    def resolve_upload(self, path: str) -> str:
        resolve = self._hooks.resolve_upload
        if not resolve:
            raise Failure("Uploads are off. The operator can allow them with the hook resolve_upload.")
        refusal = f"{json.dumps(path, ensure_ascii=False)} is not a file that may be uploaded."
        resolved = self._run(refusal, lambda: resolve(path))
        if not isinstance(resolved, str | os.PathLike) or not resolved:
            raise Failure(refusal)
        return os.fspath(resolved)

    def secret(self, name: str) -> str | None:
        if name not in (self._places.get("secrets") or {}):
            return None
        read = self._hooks.secret or self._read_secret
        try:
            value = self._run(f"The secret {name} has no value.", lambda: read(name))
        except Failure:
            return None
        if not isinstance(value, str):
            return None
        self.mark_secret(value)
        return value

    def ask_verifier(self) -> str:
        if not (verifier := self._places.get("verifier")):
            raise Failure("The policy names no verifier.")
        ask = self._hooks.verifier or (lambda url: _http.get(url, {}, _HOOK_SECONDS))
        unreadable = "The verifier gave no answer that could be read."
        match self._run(unreadable, lambda: ask(verifier["url"])):
            case (int(status), str(body)):
                if 200 <= status < 300:
                    return body
                raise Failure(f"The verifier answered {status}.")
        self.log("The hook verifier must return a status and a text.")
        raise Failure(unreadable)

    def ask_rules(self, question: str) -> list[str]:
        return [json.dumps(dataclasses.asdict(decision)) for decision in self._policy._ask_rules(question)]

    def save_state(self, state: str) -> None:
        self.saved_state = state
        if save := self._hooks.save_state:
            self._run("The session's state could not be saved.", lambda: save(state))

    def record(self, kind: str, content: str) -> None:
        if keep := self._hooks.record:
            self._run("The audit record could not be written.", lambda: keep(kind, json.loads(content)))

    def _run(self, failure: str, hook: Callable[[], MaybeAwaitable[T]]) -> T:
        future: concurrent.futures.Future[T] = start(hook, self.loop)
        try:
            return future.result(_HOOK_SECONDS)
        except Exception as error:
            cause = f"no answer within {_HOOK_SECONDS} seconds" if future.cancel() else _describe(error)
            self.log(f"{failure} ({cause})")
            raise Failure(failure) from None

    @functools.cached_property
    def _artifact_folder(self) -> Path:
        return Path(tempfile.mkdtemp(prefix="tabwarden-"))

    def _write_to_folder(self, name: str, content: bytes) -> str:
        path = self._artifact_folder / name
        with path.open("xb") as file:
            file.write(content)
        return str(path)

    def _read_secret(self, name: str) -> str:
        source = self._places["secrets"][name]
        if source.get("env"):
            return os.environ[source["env"]]
        path: Path = self._policy._folder / source["file"]
        return path.read_bytes().decode("utf-8-sig").rstrip("\r\n")


def _describe(error: Exception) -> str:
    """Not its `repr`, which would escape a secret out of the mask's reach."""
    return f"{type(error).__name__}: {error}"
