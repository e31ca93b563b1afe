"""The component's pure helpers, which need no session."""

import json
from collections.abc import Sequence
from typing import Any, Literal, TypeVar

from ._answers import Answer, Format, as_record
from ._channel import Channel
from ._edge import Edge
from ._hooks import Hooks
from ._policy import Policy
from ._services import Services

Message = TypeVar("Message")


def format_result(format: Format, answer: Answer, *, name: str, id: str) -> list[Any]:
    """Shapes an answer as the items that a provider expects in reply to the call with this name and id."""
    return _help("format-result", format, name, id, as_record(answer))


def prune_screenshots(
    history: Sequence[Message],
    *,
    keep: int = 3,
    batch: int = 10,
    thinking: Literal["keep", "drop_block"] = "keep",
) -> list[Message]:
    """Returns an Anthropic, OpenAI or Gemini history, of plain dicts, with a note for each old screenshot.

    The newest `keep` stay. Older ones go `batch` at a time, so that a cached prefix seldom changes.
    Pruning before one of Claude's signed thinking blocks makes it invalid. With `thinking="keep"` none is
    left invalid. `"drop_block"` prunes regardless, for a request that tells the API to drop such blocks.
    """
    options = {"keep": keep, "batch": batch, "thinking": thinking}
    return _help("prune-screenshots", json.dumps(list(history)), json.dumps(options))


def _help(function: str, *arguments: object) -> list[Any]:
    # An instance serves one use, so a long history's memory is freed with it.
    services = Services(Policy(), Hooks())
    edge = Edge(Channel(None, {}, services.log), services)
    items: list[Any] = json.loads(edge.call_fallible("helpers", function, *arguments))
    return items
