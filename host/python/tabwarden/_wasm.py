"""The process's two wasmtime engines, and what every use of a component needs. It knows no component."""

import contextlib
import functools
import re
import threading
import time
from collections.abc import Callable, Iterator
from importlib.resources import files
from typing import TypeVar

import wasmtime
from wasmtime.component import Component, ExportIndex, _types

T = TypeVar("T")

GENERATED = files("tabwarden") / "generated"
TICK_SECONDS = 1


class Trap(Exception):
    """A component stopped, and its instance cannot be used again."""


def once(make: Callable[[], T]) -> Callable[[], T]:
    """As `functools.cache`, but threads that come together share one result."""
    cached, lock = functools.cache(make), threading.Lock()

    def get() -> T:
        with lock:
            return cached()

    return get


def _cached_config() -> wasmtime.Config:
    """wasmtime keys its cache by the code, its own version and the settings, and writes each file whole."""
    config = wasmtime.Config()
    # Without a cache folder that can be written, each process compiles afresh.
    with contextlib.suppress(wasmtime.WasmtimeError):
        config.cache = True
    return config


@once
def fuelled_engine() -> wasmtime.Engine:
    """For decisions, whose limit is fuel, so that an answer never depends on the machine's load."""
    config = _cached_config()
    config.consume_fuel = True
    return wasmtime.Engine(config)


@once
def timed_engine() -> wasmtime.Engine:
    """For the toolset, whose limit is time."""
    config = _cached_config()
    config.epoch_interruption = True
    engine = wasmtime.Engine(config)

    def tick() -> None:
        while True:
            time.sleep(TICK_SECONDS)
            engine.increment_epoch()

    threading.Thread(target=tick, name="tabwarden-epoch", daemon=True).start()
    return engine


def limited_store(engine: wasmtime.Engine, memory_bytes: int, memories: int) -> wasmtime.Store:
    """The cap is for each memory, so their number is capped too."""
    store = wasmtime.Store(engine)
    store.set_limits(memory_size=memory_bytes, memories=memories, tables=16, table_elements=100_000)
    return store


def find_export(component: Component, interface: str, name: str) -> ExportIndex:
    """`interface` is one of `tabwarden:core`, unless it names its package."""
    whole_name = interface if ":" in interface else f"tabwarden:core/{interface}@0.1.0"
    parent = component.get_export_index(whole_name)
    index = parent and component.get_export_index(name, parent)
    if not index:
        raise LookupError(f"it does not export {interface}.{name}")
    return index


def root_cause(error: Exception) -> str:
    """wasmtime's message starts with a backtrace and ends with its causes, numbered if there are several."""
    causes = str(error).rpartition("Caused by:")[2]
    return re.split(r"(?m)^ +\d+: ", causes)[-1].strip() or type(error).__name__


def well_formed(text: str) -> str:
    """A component's strings cannot hold a lone surrogate."""
    return text.encode(errors="replace").decode()


class _ClassesOfThisThread(threading.local):
    def __init__(self) -> None:
        self._classes: set[type] = set()
        self.add, self.clear = self._classes.add, self._classes.clear

    def __iter__(self) -> Iterator[type]:
        return iter(self._classes)


# wasmtime-py picks the case of a result or an option with one scratch set for all threads. Two sessions
# that use it at once can get each other's case, which is a trap.
if isinstance(getattr(_types, "case_test_cache", None), set):
    vars(_types)["case_test_cache"] = _ClassesOfThisThread()
