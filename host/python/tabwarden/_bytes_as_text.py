"""Wraps the edge component so that an artifact reaches Python as one Latin-1 string.

wasmtime's C API makes a value of each byte of a `list<u8>`. That takes a second for a megabyte, and traps
at about three, by a limit that the API cannot raise. A string is copied whole.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from wasmtime import wat2wasm

IMPORT = "write-artifact-as-text"
"""The wrapper's one new import: `services.write-artifact`, with a character for each byte."""

_SERVICES = "tabwarden:core/services@0.1.0"
_EXPORTS = ("tabwarden:core/session@0.1.0", "tabwarden:core/helpers@0.1.0")
_HEADER_BYTES = 8
_NESTED_COMPONENT, _IMPORT_SECTION = 4, 10

# It passes its arguments on untouched: in memory, a list of bytes and a Latin-1 string are the same.
_ADAPTER = """
(component $adapter
  (import "as-text" (func $as-text (param "name" string) (param "content" string)
    (result (result string (error string)))))
  (core module $heap
    (memory (export "memory") 1)
    (global $next (mut i32) (i32.const 16))
    (func (export "free-all") (param i32) (global.set $next (i32.const 16)))
    (func (export "realloc") (param $old i32) (param $old-size i32) (param i32) (param $size i32) (result i32)
      (local $new i32) (local $lacking i32)
      (if (i32.and (i32.ne (local.get $old) (i32.const 0)) (i32.le_u (local.get $size) (local.get $old-size)))
        (then (return (local.get $old))))
      (local.set $new (global.get $next))
      (global.set $next
        (i32.and (i32.add (i32.add (local.get $new) (local.get $size)) (i32.const 7)) (i32.const -8)))
      (local.set $lacking
        (i32.sub (i32.add (i32.shr_u (global.get $next) (i32.const 16)) (i32.const 1)) (memory.size)))
      (if (i32.gt_s (local.get $lacking) (i32.const 0)) (then (drop (memory.grow (local.get $lacking)))))
      (memory.copy (local.get $new) (local.get $old) (local.get $old-size))
      (local.get $new)))
  (core instance $heap (instantiate $heap))
  (alias core export $heap "memory" (core memory $memory))
  (alias core export $heap "realloc" (core func $realloc))
  (alias core export $heap "free-all" (core func $free-all))
  (core func $lowered
    (canon lower (func $as-text) (memory $memory) (realloc $realloc) string-encoding=latin1+utf16))
  (core module $forward
    (import "host" "as-text" (func $as-text (param i32 i32 i32 i32 i32)))
    (func (export "run") (param i32 i32 i32 i32) (result i32)
      (call $as-text (local.get 0) (local.get 1) (local.get 2) (local.get 3) (i32.const 0))
      (i32.const 0)))
  (core instance $forward (instantiate $forward (with "host" (instance (export "as-text" (func $lowered))))))
  (alias core export $forward "run" (core func $run))
  (func (export "write-artifact") (param "name" string) (param "content" (list u8))
    (result (result string (error string)))
    (canon lift (core func $run) (memory $memory) (realloc $realloc) (post-return $free-all)
      string-encoding=latin1+utf16)))
"""


def wrap(edge: bytes, other_services: Iterable[str]) -> bytes:
    """The wrapper starts as `edge` does, with a type and an import for each interface.

    WebAssembly text cannot quote those, or `edge` itself, so it has empty ones that are then replaced.
    """
    opening = list(takewhile(lambda section: section[0] != _NESTED_COMPONENT, _sections(edge)))
    imports = b"".join(section for section in opening if section[0] == _IMPORT_SECTION)
    names = [name.decode() for name in re.findall(rb"(?:tabwarden|wasi):[a-z/-]+@[\d.]+", imports)]
    sections = list(_sections(bytes(wat2wasm(_wrapper(names, other_services)))))
    empty_edge = [section[0] for section in sections].index(_NESTED_COMPONENT)
    nested = [bytes([_NESTED_COMPONENT]), _leb128(len(edge)), edge]
    return b"".join([edge[:_HEADER_BYTES], *opening, *nested, *sections[empty_edge + 1 :]])


def _wrapper(imports: list[str], other_services: Iterable[str]) -> str:
    def each(template: str, names: Iterable[str]) -> str:
        return " ".join(template.format(name) for name in names)

    return f"""(component
      {each('(import "{0}" (instance ${0}))', imports)}
      (component $edge)
      (import "{IMPORT}" (func $as-text (param "name" string) (param "content" string)
        (result (result string (error string)))))
      {_ADAPTER}
      (instance $adapter (instantiate $adapter (with "as-text" (func $as-text))))
      (instance $services
        (export "write-artifact" (func $adapter "write-artifact"))
        {each(f'(export "{{0}}" (func ${_SERVICES} "{{0}}"))', other_services)})
      (instance $edge (instantiate $edge
        (with "{_SERVICES}" (instance $services))
        {each('(with "{0}" (instance ${0}))', (name for name in imports if name != _SERVICES))}))
      {each('(export "{0}" (instance $edge "{0}"))', _EXPORTS)})"""


def _sections(component: bytes) -> Iterator[bytes]:
    """Each section whole: a byte for its kind, its size in LEB128, and its content."""
    start = _HEADER_BYTES
    while start < len(component):
        size = 0
        for place, byte in enumerate(component[start + 1 : start + 6]):
            size |= (byte & 0x7F) << 7 * place
            if byte < 0x80:
                break
        end = start + 2 + place + size
        yield component[start:end]
        start = end


def _leb128(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _leb128(number >> 7)
