"""Prints the Python package's public names, one a line, such as `tabwarden.Session.run(approve=)`."""

import inspect
from collections.abc import Iterator
from typing import Literal, get_args, get_origin

import tabwarden
from tabwarden import outcome


def is_ours(value: object) -> bool:
    return str(getattr(value, "__module__", "")).startswith("tabwarden")


def parameters(path: str, function: object) -> Iterator[str]:
    """A caller may give a parameter by its name and, unless it is keyword-only, by its place."""
    if not (inspect.isfunction(function) and is_ours(function)):
        return
    given = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for place, parameter in enumerate(given):
        yield f"{path}({parameter.name}=)"
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            yield f"{path}({place}: {parameter.name})"


def names(path: str, value: object) -> Iterator[str]:
    yield path
    if get_origin(value) is Literal:
        yield from (f"{path} = {word}" for word in get_args(value))
    elif inspect.isclass(value) and is_ours(value):
        yield from parameters(path, value.__init__)
        members = {
            member
            for base in filter(is_ours, value.__mro__)
            for member in [*vars(base), *inspect.get_annotations(base)]
            if not member.startswith("_")
        }
        for member in sorted(members):
            yield f"{path}.{member}"
            yield from parameters(f"{path}.{member}", getattr(value, member, None))
    else:
        yield from parameters(path, value)


for name in tabwarden.__all__:
    print(*names(f"tabwarden.{name}", getattr(tabwarden, name)), sep="\n")
for name, value in vars(outcome).items():
    if not name.startswith("_") and (is_ours(value) or get_origin(value) is Literal):
        print(*names(f"tabwarden.outcome.{name}", value), sep="\n")
