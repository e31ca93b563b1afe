"""The extension `audit-files`, through which the component's recorder writes a pack.

It does not know what a pack holds. `host/wasi/wit/parts.wit` lists the operations.
Invariant: it changes only what it made itself, inside the folder.
"""

import base64
import json
import os
from typing import Any, BinaryIO, TypeAlias

from ._hooks import Failure

AnyPath: TypeAlias = str | os.PathLike[str]

_OWNER_ALONE = 0o600
_APPEND = os.O_WRONLY | os.O_APPEND | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_BINARY", 0)


class PackFiles:
    """The paths are fixed at once, so that a later change of the working folder does not move a pack."""

    def __init__(self, folder: AnyPath, key: AnyPath | None) -> None:
        self.folder = _whole_path(folder, "The option audit must be a folder's path.")
        wrong_key = "The option audit_key must be the path of a key's PEM file."
        self.key = None if key is None else _whole_path(key, wrong_key)
        self._folders = {self.folder}
        self._files: set[str] = set()
        self._pem: bytes | None = None
        """Kept for the instance that takes over after a trap."""

    def serve(self, request: str) -> str:
        try:
            return json.dumps(self._perform(json.loads(request)))
        except FileExistsError:
            raise Failure("exists") from None
        except OSError as error:
            raise Failure(str(error)) from None

    def _perform(self, request: dict[str, Any]) -> str | list[str] | None:
        path = os.path.normpath(request.get("path", ""))
        match request["do"]:
            case "create-folder" if path == self.folder:
                os.makedirs(path, exist_ok=True)
            case "create-folder":
                _among(os.path.dirname(path), self._folders)
                os.mkdir(path)
                self._folders.add(path)
            case "create":
                _among(os.path.dirname(path), self._folders)
                os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, _OWNER_ALONE))
                self._files.add(path)
            case "append":
                with self._open(path) as file:
                    file.write(base64.b64decode(request["base64"]))
            case "sync":
                with self._open(path) as file:
                    os.fsync(file)
            case "remove":
                os.unlink(_among(path, self._files))
                self._files.remove(path)
            case "list":
                # A component's strings cannot hold a name that is not Unicode, and no pack has one.
                return [name for name in os.listdir(_among(path, self._folders)) if name.isprintable()]
            case "read-key":
                return base64.b64encode(self._read_key()).decode()
            case "random":
                return base64.b64encode(os.urandom(request["bytes"])).decode()
            case _:
                raise Failure("unsupported")
        return None

    def _open(self, path: str) -> BinaryIO:
        """The recorder never says that it is done with a file, so none is kept open."""
        return os.fdopen(os.open(_among(path, self._files), _APPEND), "ab")

    def _read_key(self) -> bytes:
        if self.key is None:
            raise Failure("there is no key")
        if self._pem is None:
            with open(self.key, "rb") as file:
                self._pem = file.read()
        return self._pem


def _whole_path(path: object, complaint: str) -> str:
    text = os.fspath(path) if isinstance(path, os.PathLike) else path
    # An error about a missing file would quote a key that was given in place of its path.
    if not isinstance(text, str) or not text or "\0" in text or "-----BEGIN" in text:
        raise TypeError(complaint)
    return os.path.abspath(text)


def _among(path: str, known: set[str]) -> str:
    if path not in known:
        raise Failure(f"{path} is not part of the audit pack")
    return path
