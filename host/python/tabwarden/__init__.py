"""Tabwarden's policy, with no browser. Every decision is the component's; this package only carries JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import wasmtime

from ._component import GENERATED, Decisions

__all__ = ["FACTS_SCRIPT", "Decision", "Guard", "Policy", "PolicyError"]

Guard = Literal["sensitive-input", "submit", "repeat-write"]

FACTS_SCRIPT: str = (GENERATED / "facts.js").read_text(encoding="utf-8")
"""A JavaScript function from an element to the `element` of a question: `locator.evaluate(FACTS_SCRIPT)`."""

_decisions = Decisions()


class PolicyError(ValueError):
    """The policy or an override is wrong. The message gives the line and the next step."""


@dataclass(frozen=True)
class Decision:
    """True only if the action is allowed. `ask` says that a person may lift the refusal."""

    allow: bool
    rules: tuple[str, ...] = ()
    reasons: tuple[str, ...] = ()
    ask: bool = False

    def __bool__(self) -> bool:
        return self.allow


class Policy:
    """A policy file's text, checked. Without one, private hosts are refused and nothing else.

    `guards` and `allow_private_hosts` replace the file's settings, and `allow_hosts` adds to them.
    """

    effective: str
    """The policy as JSON, with defaults and overrides applied."""

    def __init__(
        self,
        text: str = "",
        *,
        guards: Literal["all", "off"] | Sequence[Guard] | None = None,
        allow_private_hosts: bool | None = None,
        allow_hosts: Sequence[str] | None = None,
    ) -> None:
        if not isinstance(text, str):
            raise TypeError("Give the policy file's text, such as Path('policy.toml').read_text().")
        overrides = {"guards": guards, "allow_private_hosts": allow_private_hosts, "allow_hosts": allow_hosts}
        result = _decisions.call("validate", text, json.dumps(overrides))
        if result.tag != "ok":
            raise PolicyError(result.payload)
        self.effective = result.payload
        if json.loads(self.effective)["rule_components"]:
            raise PolicyError(
                "This host cannot run rule_components. Use `tabwarden check`, or take them out of the policy."
            )

    def decide(self, question: Mapping[str, object]) -> Decision:
        """Answers a question such as `{"url": "https://example.com/"}`. One that is unreadable is refused."""
        try:
            text = json.dumps(dict(question))
        except (TypeError, ValueError, RecursionError) as error:
            return Decision(False, ("question.invalid",), (f"The question is not a JSON object: {error}.",))
        try:
            answer = json.loads(_decisions.call("decide", self.effective, text))
        except (wasmtime.WasmtimeError, wasmtime.Trap) as error:
            return Decision(False, ("policy.failed",), (f"The policy could not decide. {error}",))
        return Decision(
            answer["allow"],
            tuple(answer["rules"]),
            tuple(answer.get("reasons", ())),
            answer.get("ask", False),
        )
