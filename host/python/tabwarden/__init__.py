"""Tabwarden's guarded browser tools, and its policy alone, run in this process as WebAssembly components."""

from ._answers import Answer, Format, Image, Turn
from ._async_session import AsyncSession
from ._decision import Decision
from ._helpers import format_result, prune_screenshots
from ._hooks import Approver, Hooks
from ._policy import Guard, Policy, PolicyError
from ._session import Session
from ._wasm import GENERATED as _GENERATED
from .outcome import Outcome

__all__ = [
    "FACTS_SCRIPT",
    "Answer",
    "Approver",
    "AsyncSession",
    "Decision",
    "Format",
    "Guard",
    "Hooks",
    "Image",
    "Outcome",
    "Policy",
    "PolicyError",
    "Session",
    "Turn",
    "format_result",
    "prune_screenshots",
]

FACTS_SCRIPT: str = (_GENERATED / "facts.js").read_text(encoding="utf-8")
"""A JavaScript function from an element to the `element` of a question: `locator.evaluate(FACTS_SCRIPT)`."""
