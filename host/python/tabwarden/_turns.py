"""The results of a turn.

A failure of the whole turn is a sentence, but a model API wants a result for every call.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, Literal, cast

from ._answers import Answer, Format, Turn
from ._helpers import format_result
from .outcome import Outcome

Vocabulary = Literal["browser", "direct", "anthropic", "openai-computer", "gemini-computer"]

_VENDOR_FORMATS: dict[Vocabulary, Format] = {
    "openai-computer": "openai-responses",
    "gemini-computer": "gemini",
}


def has_results(answer: Answer) -> bool:
    return answer.text.startswith("[")


def read_turn(tools: Vocabulary, blocks: Sequence[Mapping[str, Any]], answer: Answer) -> Turn:
    """Without `has_results`, it may have to start an instance of the component."""
    if has_results(answer):
        return Turn(json.loads(answer.text), answer.outcome)
    items = [block for block in blocks if isinstance(block, Mapping)]
    if format := _VENDOR_FORMATS.get(tools):
        results = [result for item in items for result in _vendor_errors(format, item, answer)]
    else:
        results = [_anthropic_error(item, answer.text) for item in items if item.get("type") == "tool_use"]
    return Turn(results, answer.outcome)


def _anthropic_error(call: Mapping[str, Any], text: str) -> dict[str, Any]:
    toolset = {"toolset_name": call["toolset_name"]} if call.get("toolset_name") else {}
    content = [{"type": "text", "text": text}]
    return {
        "type": "tool_result",
        "tool_use_id": call.get("id"),
        **toolset,
        "content": content,
        "is_error": True,
    }


def _vendor_errors(format: Format, item: Mapping[str, Any], answer: Answer) -> list[Any]:
    if not (call := _vendor_call(item)):
        return []
    # Gemini wants an address and a picture with each result. This gets it a blank one.
    outcome = cast(Outcome, {**answer.outcome, "screen_url": "about:blank"})
    name, id = (str(call.get(member) or "") for member in ["name", "id"])
    return format_result(format, Answer(answer.text, outcome), name=name, id=id)


def _vendor_call(item: Mapping[str, Any]) -> Mapping[str, Any] | None:
    """The call in an item of OpenAI's `output` or Gemini's `parts`, if it has one."""
    if item.get("type") == "computer_call":
        return {"name": "computer", "id": item.get("call_id")}
    if item.get("type") == "function_call":
        return {"name": item.get("name"), "id": item.get("call_id")}
    if isinstance(call := item.get("functionCall") or item.get("function_call"), Mapping):
        return call
    return item if item.get("name") and not item.get("type") else None
