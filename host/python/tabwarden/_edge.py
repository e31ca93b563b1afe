"""An instance of the edge component, and the imports that tie it to a channel and to services.

A session that writes audit packs runs `recording`, which is `edge` with the recorder.
"""

import base64
import json
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any

import wasmtime
from wasmtime.component import Component, Linker, Variant

from . import _messages
from ._channel import Channel
from ._hooks import Failure
from ._services import Services
from ._wasm import (
    GENERATED,
    TICK_SECONDS,
    Trap,
    find_export,
    limited_store,
    once,
    root_cause,
    timed_engine,
    well_formed,
)

_MEMORY_BYTES = 512 << 20
_COMPUTE_SECONDS = 20
"""How long the component may run without asking for messages or a service."""

_running: ContextVar["Edge"] = ContextVar("running")


class Edge:
    """Use it from one thread at a time, and never again after a `Trap`."""

    def __init__(self, channel: Channel, services: Services) -> None:
        self.channel = channel
        self.services = services
        self._component = _recording() if services.pack else _edge()
        # The toolset and the driver have a memory each, as do the recorder's two parts.
        self._store = limited_store(timed_engine(), _MEMORY_BYTES, memories=4 if services.pack else 2)
        self._store.set_wasi(wasmtime.WasiConfig())  # It grants nothing.
        self.renew_deadline()
        self._instance = _linker().instantiate(self._store, self._component)

    def call(self, interface: str, name: str, *arguments: object) -> Any:
        function = self._instance.get_func(self._store, find_export(self._component, interface, name))
        assert function
        self.renew_deadline()
        outer = _running.set(self)
        try:
            return function(self._store, *arguments)
        except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
            raise Trap(root_cause(error)) from error
        finally:
            _running.reset(outer)

    def call_fallible(self, interface: str, name: str, *arguments: object) -> str:
        """For a function that returns a text or an error, which is raised as `ValueError`."""
        result = self.call(interface, name, *arguments)
        if result.tag != "ok":
            raise ValueError(result.payload)
        return str(result.payload)

    def renew_deadline(self) -> None:
        self._store.set_epoch_deadline(_COMPUTE_SECONDS // TICK_SECONDS)


def _import(serve: Callable[..., object], *, tagged: bool = False) -> Callable[..., object]:
    """wasmtime-py tells a result's cases apart by their types, and wants a tag only where both are texts."""

    def imported(_store: object, *arguments: object) -> object:
        edge = _running.get()
        try:
            value = serve(edge, *arguments)
            case, value = "ok", well_formed(value) if isinstance(value, str) else value
        except Failure as failure:
            case, value = "err", well_formed(str(failure))
        except Exception as error:
            # wasmtime-py keeps any other exception in a global, and may raise it in another session's call.
            raise wasmtime.WasmtimeError(ascii(error)) from error
        edge.renew_deadline()
        return Variant(case, value) if tagged else value

    return imported


def _unsupported(*_arguments: object) -> Variant:
    return Variant("err", "unsupported")


def _extension(edge: Edge, name: str, request: str) -> str:
    if name == "audit-files" and edge.services.pack:
        return edge.services.pack.serve(request)
    if name != "write-artifact":
        raise Failure("unsupported")
    artifact = json.loads(request)
    return edge.services.write_artifact(artifact["name"], base64.b64decode(artifact["base64"]))


def _send(message: str) -> None:
    _running.get().channel.send(message)


def _receive(timeout_ms: int) -> list[str]:
    edge = _running.get()
    try:
        return edge.channel.receive(timeout_ms)
    finally:
        edge.renew_deadline()


_SERVICES = {
    "resolve-upload": _import(lambda edge, path: edge.services.resolve_upload(path), tagged=True),
    "secret": _import(lambda edge, name: edge.services.secret(name)),
    "mark-secret": _import(lambda edge, value: edge.services.mark_secret(value)),
    "ask-verifier": _import(lambda edge: edge.services.ask_verifier(), tagged=True),
    "ask-rules": _import(lambda edge, question: edge.services.ask_rules(question)),
    "save-state": _import(lambda edge, state: edge.services.save_state(state)),
    "record": _import(lambda edge, kind, content: edge.services.record(kind, content)),
    "log": _import(lambda edge, message: edge.services.log(message)),
    "extension": _import(_extension, tagged=True),
    # wasmtime's C API makes a value of each byte of a list, so artifacts come through the extension.
    "write-artifact": _unsupported,
}


@once
def _linker() -> Linker:
    """One linker serves all sessions, since wasmtime-py's table of host functions has no lock."""
    linker = Linker(timed_engine())
    # For the clocks, which are all that the component imports of WASI, and are most of its calls to the host.
    linker.add_wasip2()
    with linker.root() as root:
        with root.add_instance("tabwarden:core/services@0.1.0") as services:
            for name, function in _SERVICES.items():
                services.add_func(name, function)
        with root.add_instance("tabwarden:core/channel@0.1.0") as channel:
            channel.add_func("open", _import(lambda edge, endpoint: edge.channel.open(endpoint)))
            _messages.link(channel, _send, _receive)
    return linker


def _compiled(file: str) -> Callable[[], Component]:
    return once(lambda: Component(timed_engine(), (GENERATED / file).read_bytes()))


_edge, _recording = _compiled("edge.wasm"), _compiled("recording.wasm")
