"""Calls the `client` component as a host that keeps nothing does: a new instance for each JSON line."""

import json
import os
import sys

import wasmtime
from wasmtime.component import Component, Linker

engine = wasmtime.Engine()
component = Component.from_file(engine, sys.argv[1])
linker = Linker(engine)
linker.add_wasip2()
linker.add_wasi_http()

for line in sys.stdin:
    variables, name, *arguments = json.loads(line)
    store, wasi = wasmtime.Store(engine), wasmtime.WasiConfig()
    wasi.env = list(variables.items())
    store.set_wasi(wasi)
    store.set_wasi_http()
    result = linker.instantiate(store, component).get_func(store, name)(store, *arguments)
    # wasmtime-py keeps a result's tag only where both cases have the same type.
    if isinstance(result, str):
        reply = {"err": result}
    elif hasattr(result, "tag"):
        reply = {result.tag: result.payload}
    else:
        reply = {"ok": {"status": result.status, "text": result.text, "outcome": json.loads(result.outcome)}}
    os.write(1, json.dumps(reply).encode() + b"\n")
