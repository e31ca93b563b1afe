"""Runs a component of the `policy` world within its allowance. It knows nothing of policies or questions."""

import threading
from typing import Any, NamedTuple

import wasmtime
from wasmtime.component import Component, Instance, Linker

from ._wasm import Trap, find_export, fuelled_engine, limited_store, root_cause


class Allowance(NamedTuple):
    fuel: int
    """For one question. A unit is about one instruction."""
    memory_bytes: int


class Decider:
    """One instance for all threads. It is kept between questions, and replaced after a trap."""

    def __init__(self, code: bytes, allowance: Allowance) -> None:
        """Raises `ValueError` if the code is not of the `policy` world."""
        # wasmtime would take anything else for WebAssembly text.
        if not code.startswith(b"\0asm"):
            raise ValueError("it is not WebAssembly")
        try:
            self._component = Component(fuelled_engine(), code)
            self._exports = {
                name: find_export(self._component, "decisions", name) for name in ("validate", "decide")
            }
        except (wasmtime.WasmtimeError, LookupError) as error:
            raise ValueError(root_cause(error)) from error
        if imports := self._component.type.imports(fuelled_engine()):
            raise ValueError(f"it imports {', '.join(imports)}")
        self._allowance = allowance
        self._lock = threading.Lock()
        self._idle: tuple[wasmtime.Store, Instance] | None = None

    def call(self, name: str, policy: str, argument: str) -> Any:
        with self._lock:
            idle, self._idle = self._idle, None
            try:
                store, instance = idle or self._instantiate()
                store.set_fuel(self._allowance.fuel)
                function = instance.get_func(store, self._exports[name])
                if function is None:
                    raise TypeError(f"{name} is not a function")
                result = function(store, policy, argument)
            # A TypeError means that the function is not the one that the world describes.
            except (wasmtime.WasmtimeError, wasmtime.Trap, TypeError) as error:
                raise Trap(f"The component failed: {root_cause(error)}.") from error
            self._idle = store, instance
            return result

    def _instantiate(self) -> tuple[wasmtime.Store, Instance]:
        store = limited_store(fuelled_engine(), self._allowance.memory_bytes, memories=2)
        store.set_fuel(self._allowance.fuel)
        return store, Linker(store.engine).instantiate(store, self._component)
