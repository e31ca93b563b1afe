"""Calls the policy component through wasmtime. It knows nothing of policies or questions."""

import threading
from importlib.resources import files
from typing import Any

import wasmtime
from wasmtime.component import Component, Linker

GENERATED = files("tabwarden") / "generated"
_INTERFACE = "tabwarden:core/decisions@0.1.0"
_MEMORY_BYTES = 512 << 20


class Decisions:
    """One instance for all threads. It is compiled at the first call, and replaced after a trap."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._compiled: tuple[wasmtime.Engine, Component] | None = None
        self._running: tuple[wasmtime.Store, dict[str, Any]] | None = None

    def call(self, name: str, policy: str, argument: str) -> Any:
        with self._lock:
            store, functions = self._running or self._instantiate()
            self._running = None
            result = functions[name](store, policy, argument)
            self._running = store, functions
            return result

    def _instantiate(self) -> tuple[wasmtime.Store, dict[str, Any]]:
        if self._compiled is None:
            engine = wasmtime.Engine()
            self._compiled = engine, Component(engine, (GENERATED / "policy.wasm").read_bytes())
        engine, component = self._compiled
        store = wasmtime.Store(engine)
        store.set_limits(memory_size=_MEMORY_BYTES)
        instance = Linker(engine).instantiate(store, component)
        interface = instance.get_export_index(store, _INTERFACE)
        indices = {name: instance.get_export_index(store, name, interface) for name in ("validate", "decide")}
        return store, {name: instance.get_func(store, index) for name, index in indices.items() if index}
