"""An operator's own rule component. One that cannot decide refuses."""

from pathlib import Path

from ._decider import Allowance, Decider
from ._decision import Decision, read_decision, refusal
from ._wasm import Trap

# The binary's figures, so that a rule gets as far here as there.
_ALLOWANCE = Allowance(fuel=1_000_000_000, memory_bytes=64 << 20)


class Rule:
    def __init__(self, path: Path) -> None:
        """Raises `ValueError`, with the next step, if the file is not a rule."""
        self._name = path.name
        try:
            self._decider = Decider(path.read_bytes(), _ALLOWANCE)
        except OSError as error:
            raise ValueError(f"{path}: cannot read the rule component: {error.strerror}") from error
        except ValueError as error:
            raise ValueError(
                f"{path}: {error}. A rule must be a component of the `policy` world, with no imports."
            ) from error

    def decide(self, policy: str, question: str) -> Decision:
        try:
            return read_decision(self._decider.call("decide", policy, question))
        except (Trap, ValueError) as fault:
            return refusal("rule.failed", f"The operator's rule {self._name} could not decide. {fault}")
