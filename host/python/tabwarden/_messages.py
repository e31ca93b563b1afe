"""Links `channel.send` and `channel.receive` straight through wasmtime's C API.

wasmtime-py looks up a function's types anew on every call. For these two, which a click calls some 25 times,
that cost more than the component's own work.
"""

import ctypes
from collections.abc import Callable
from typing import Any

from wasmtime import WasmtimeError, _ffi
from wasmtime.component import LinkerInstance

from ._hooks import Failure

_c: Any = _ffi
_NO_FINALIZER = ctypes.cast(0, ctypes.CFUNCTYPE(None, ctypes.c_void_p))
_kept: list[object] = []
"""wasmtime holds only the address of a callback."""


def link(channel: LinkerInstance, send: Callable[[str], None], receive: Callable[[int], list[str]]) -> None:
    def on_send(arguments: Any, _result: Any) -> None:
        text = arguments[0].of.string
        send(ctypes.string_at(text.data, text.size).decode())

    def on_receive(arguments: Any, results: Any) -> None:
        try:
            is_ok, payload = True, _list_of(receive(arguments[0].of.u32))
        except Failure as failure:
            is_ok, payload = False, _c.wasmtime_component_val_t()
            _put_text(payload, str(failure))
        result = results[0]
        result.of.result.is_ok = is_ok
        result.of.result.val = _c.wasmtime_component_val_new(ctypes.byref(payload))
        result.kind = _c.WASMTIME_COMPONENT_RESULT

    _define(channel, b"send", on_send)
    _define(channel, b"receive", on_receive)


def _define(instance: LinkerInstance, name: bytes, serve: Callable[[Any, Any], None]) -> None:
    def call(
        _data: Any, _store: Any, _type: Any, arguments: Any, _count: int, results: Any, _wanted: int
    ) -> Any:
        try:
            serve(arguments, results)
        except Exception as error:  # ctypes would only print it, and the component would go on.
            return ctypes.cast(_c.wasmtime_error_new(ascii(error).encode()), ctypes.c_void_p).value
        return 0

    callback = _c.wasmtime_component_func_callback_t(call)
    _kept.append(callback)
    add = _c.wasmtime_component_linker_instance_add_func
    if error := add(instance.ptr(), name, len(name), callback, None, _NO_FINALIZER):
        raise WasmtimeError._from_ptr(error)


def _list_of(texts: list[str]) -> Any:
    """wasmtime allocates the list and its strings, and frees them once the component has a copy."""
    value = _c.wasmtime_component_val_t()
    value.kind = _c.WASMTIME_COMPONENT_LIST
    items = value.of.list
    _c.wasmtime_component_vallist_new_uninit(ctypes.byref(items), len(texts))
    for index, text in enumerate(texts):
        _put_text(items.data[index], text)
    return value


def _put_text(value: Any, text: str) -> None:
    encoded = text.encode()
    value.kind = _c.WASMTIME_COMPONENT_STRING
    _c.wasm_byte_vec_new_uninitialized(ctypes.byref(value.of.string), len(encoded))
    ctypes.memmove(value.of.string.data, encoded, len(encoded))
