"""The policy, with no browser. Every decision is a component's; this module only carries JSON."""

import functools
import json
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal

from ._decider import Allowance, Decider
from ._decision import Decision, combine, read_decision, refusal
from ._rules import Rule
from ._wasm import GENERATED, Trap, once

Guard = Literal["sensitive-input", "submit", "repeat-write", "destructive", "leak"]


@once
def _built_in() -> Decider:
    allowance = Allowance(fuel=50_000_000_000, memory_bytes=512 << 20)
    return Decider((GENERATED / "policy.wasm").read_bytes(), allowance)


class PolicyError(ValueError):
    """The policy or an override is wrong. The message gives the line and the next step."""


class Policy:
    """A policy file's text, checked. Without one, private hosts are refused and nothing else.

    `guards` and `allow_private_hosts` replace the file's settings, and `allow_hosts` adds to them.
    The paths of rule components and secret files are relative to `folder`.
    """

    effective: str
    """The policy as JSON, with defaults and overrides applied."""

    def __init__(
        self,
        text: str = "",
        *,
        guards: Literal["all", "strict", "off"] | Sequence[Guard] | None = None,
        allow_private_hosts: bool | None = None,
        allow_hosts: Sequence[str] | None = None,
        folder: str | PathLike[str] = ".",
    ) -> None:
        if not isinstance(text, str):
            raise TypeError("Give the policy file's text, such as Path('policy.toml').read_text().")
        overrides = {"guards": guards, "allow_private_hosts": allow_private_hosts, "allow_hosts": allow_hosts}
        result = _built_in().call("validate", text, json.dumps(overrides))
        if result.tag != "ok":
            raise PolicyError(result.payload)
        self.effective = result.payload
        self._host_overrides = {
            "allowHosts": list(allow_hosts or ()),
            "allowPrivateHosts": allow_private_hosts is True,
        }
        """An audit pack notes these, so that another policy can be tried on it with the same hosts."""
        self._folder = Path(folder).absolute()
        paths = json.loads(self.effective)["rule_components"]
        try:
            self._rules = [Rule(self._folder / path) for path in paths]
        except ValueError as error:
            raise PolicyError(str(error)) from error

    def decide(self, question: Mapping[str, object]) -> Decision:
        """Answers a question such as `{"url": "https://example.com/"}`. One that is unreadable is refused."""
        try:
            text = json.dumps(dict(question))
        except (TypeError, ValueError, RecursionError) as error:
            return refusal("question.invalid", f"The question is not a JSON object: {error}.")
        try:
            own = read_decision(_built_in().call("decide", self.effective, text))
        except Trap as trap:
            own = refusal("policy.failed", f"The policy could not decide. {trap}")
        return functools.reduce(combine, self._ask_rules(text), own)

    def _ask_rules(self, question: str) -> list[Decision]:
        return [rule.decide(self.effective, question) for rule in self._rules]
