"""A decision: how it is read from a component's answer, and how two make one."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Decision:
    """True only if the action is allowed. `ask` says that a person may lift the refusal."""

    allow: bool
    rules: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    ask: bool = False

    def __bool__(self) -> bool:
        return self.allow


def refusal(rule: str, reason: str) -> Decision:
    return Decision(False, (rule,), (reason,))


def read_decision(answer: str) -> Decision:
    """Raises `ValueError` for anything but a decision, so that `"allow": "no"` is never a yes."""
    try:
        members = json.loads(answer, object_pairs_hook=_without_repeats)
        allow, ask = members["allow"], members.get("ask", False)
        if isinstance(allow, bool) and isinstance(ask, bool):
            return Decision(allow, _texts(members.get("rules", [])), _texts(members.get("reasons", [])), ask)
    except (TypeError, ValueError, KeyError, RecursionError):
        pass
    raise ValueError("Its answer is not a decision.")


def combine(so_far: Decision, another: Decision) -> Decision:
    """The other can only add a refusal. A person may lift the result only if they may lift all of it."""
    if another.allow:
        return so_far
    ask = another.ask and (so_far.allow or so_far.ask)
    return Decision(False, so_far.rules + another.rules, so_far.reasons + another.reasons, ask)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError
    return members


def _texts(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise TypeError
    return tuple(value)
