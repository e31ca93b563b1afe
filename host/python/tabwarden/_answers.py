"""What calls and turns return, and how each is read from the component's answer."""

import json
from concurrent.futures import Future
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Literal

from ._wasm import Trap
from ._worker import NotStarted
from .outcome import Outcome, TurnCall

Format = Literal["mcp", "anthropic", "openai", "openai-responses", "gemini"]

_STOPPED = (
    "The component stopped, and its tabs were closed. Input may have been sent, and earlier refs are stale. "
    "Navigate again and read the page before you act."
)


@dataclass(frozen=True)
class Image:
    mime_type: str
    base64: str


@dataclass(frozen=True)
class Answer:
    text: str
    """For the model."""
    outcome: Outcome
    """The same facts for programs."""
    images: tuple[Image, ...] = ()


@dataclass(frozen=True)
class Turn:
    results: list[Any]
    """A `tool_result` block for each `tool_use` block, or the items that a computer-use model expects."""
    outcome: Outcome
    """The last call's, or why the turn as a whole failed."""

    @property
    def calls(self) -> list[TurnCall]:
        """Each call that ran, in order. It is empty if the component stopped, though some may have run."""
        return self.outcome.get("calls", [])


@dataclass(frozen=True)
class Reply:
    """An answer, and the approval that could still lift it, whose token only the host may see."""

    answer: Answer
    question: str | None = None
    token: str | None = None


def read_reply(ended: Future[Any]) -> Reply:
    """Every failure is an answer, the host's too."""
    try:
        record = ended.result()
    except NotStarted as cause:
        return _failure("cancelled", str(cause))
    except Trap:
        return _failure("internal_error", _STOPPED)
    images = tuple(Image(getattr(image, "mime-type"), image.base64) for image in record.images)
    answer = Answer(record.text, json.loads(record.outcome), images)
    return (
        Reply(answer, record.approval.question, record.approval.token) if record.approval else Reply(answer)
    )


def as_record(answer: Answer) -> SimpleNamespace:
    images = [
        SimpleNamespace(**{"mime-type": image.mime_type}, base64=image.base64) for image in answer.images
    ]
    return SimpleNamespace(text=answer.text, outcome=json.dumps(answer.outcome), images=images, approval=None)


def _failure(code: str, text: str) -> Reply:
    return Reply(Answer(f"Error ({code}): {text}", {"status": "error", "code": code}))
