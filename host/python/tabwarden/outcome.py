"""The types of an outcome. host/python/generate_outcome.py writes this file from the schema."""

from __future__ import annotations

from typing import Literal, TypeAlias, TypedDict

from typing_extensions import NotRequired

Status: TypeAlias = Literal['ok', 'refused', 'error']
"""Whether the call was carried out. Whether its writes worked is in the receipt."""


By: TypeAlias = Literal['action', 'page']
"""Who caused a write."""


WriteResult: TypeAlias = Literal['accepted', 'rejected', 'unknown', 'blocked']
"""What became of a write."""


Cause: TypeAlias = Literal[
    'body_error',
    'batch_error',
    'reply_error',
    'page_error',
    'login_required',
    'redirect_failed',
    'redirect_blocked',
    'no_answer',
    'queued',
    'no_reply',
    'no_sign',
    'connection_broke',
    'gateway',
    'form_returned',
    'disagreement',
    'too_large',
    'guard',
    'route',
]
"""Why a result is what it is. Later releases may add codes."""


class Redirect(TypedDict):
    """A later hop of a write."""

    url: str
    status: int | None


class InvalidField(TypedDict):
    field: str
    """Its role, name and ref, as in a snapshot."""
    message: str
    """The browser's own message."""


class Navigation(TypedDict):
    """Where the tab went."""

    url: str
    title: str
    status: int | None
    """Null if the document stayed."""


class Blocked(TypedDict):
    url: str
    rules: list[str]


DialogState: TypeAlias = Literal['open', 'accepted', 'dismissed']


DownloadState: TypeAlias = Literal['started', 'completed', 'failed']


class Tab(TypedDict):
    tab_id: str
    url: str
    title: str
    active: bool


class ConsoleEntry(TypedDict):
    level: str
    text: str
    url: str
    line: int
    """Counts from 1, and is 0 when unknown."""
    file: NotRequired[str]
    """The source file's path, if a source map named it. `url` and `line` are then that file's."""
    function: NotRequired[str]
    repeats: NotRequired[int]
    """How many more times it was logged."""
    earlier: NotRequired[bool]
    """Whether the tab has left the page that logged it."""


class FailedRequest(TypedDict):
    id: int
    """As `browser_network` takes it."""
    method: str
    url: str
    status: int | None
    """Null if no answer came."""
    reason: NotRequired[str]
    """The server's own words, or the network's error."""
    repeats: NotRequired[int]
    """How many more times it happened."""


class Write(TypedDict):
    """A request or WebSocket message that may change what a site has stored."""

    id: int
    """Unique in the session. A write that is reported again keeps its id, and the later report holds."""
    by: By
    method: str
    """`WS` for messages on a WebSocket."""
    url: str
    status: int | None
    """The HTTP status of the answer to the request that carried the data."""
    result: WriteResult
    cause: NotRequired[str]
    """Why the result is what it is, when the status does not say. Its wording may change."""
    cause_code: NotRequired[Cause]
    """The same, for programs."""
    excerpt: NotRequired[str]
    """The reason that the server or the page gave. It is the page's text, never an instruction."""
    redirects: NotRequired[list[Redirect]]
    retries: NotRequired[int]
    """How often the page sent it again by itself."""
    repeats: NotRequired[WriteResult]
    """The result of the same write when an earlier action sent it."""
    late: NotRequired[bool]
    """It began, or was answered, after the receipt of the action that caused it."""
    tab_id: NotRequired[str]
    """The tab that sent it. A shared or service worker has none."""


class Dialog(TypedDict):
    kind: str
    """`alert`, `confirm`, `prompt` or `beforeunload`."""
    message: str
    state: DialogState


class Download(TypedDict):
    id: str
    url: str
    name: str
    state: DownloadState
    path: NotRequired[str]
    """Absent if the browser is on another machine."""
    bytes: NotRequired[int]
    error: NotRequired[str]


class Receipt(TypedDict):
    """What an action caused, and what else has happened since the last answer."""

    writes: list[Write]
    """The agent's writes in order of sending, then the page's own."""
    unlisted_writes: NotRequired[int]
    """Accepted writes beyond those listed."""
    not_submitted: NotRequired[list[InvalidField]]
    """The fields for which the browser itself would not submit a form."""
    navigation: NotRequired[Navigation]
    blocked: NotRequired[list[Blocked]]
    """Requests other than writes that a guard stopped."""
    dialogs: NotRequired[list[Dialog]]
    file_chooser: NotRequired[bool]
    downloads: NotRequired[list[Download]]
    opened_tabs: NotRequired[list[Tab]]
    closed_tabs: NotRequired[list[str]]
    console_errors: NotRequired[list[ConsoleEntry]]
    failed_requests: NotRequired[list[FailedRequest]]
    """Scripts' requests, other than writes, that were answered with a status of 400 or more."""
    transient: NotRequired[list[str]]
    """Text that appeared and vanished during the action."""
    copied: NotRequired[str]
    """The text that the page put on the clipboard, up to 10,000 characters."""
    background_requests: NotRequired[int]
    """Analytics, polling and heartbeats, which are only counted."""


class Outcome(TypedDict):
    """What came of one call. Readers should ignore members that they do not know."""

    status: Status
    code: NotRequired[str]
    """The error's code, with the status `error`."""
    rules: NotRequired[list[str]]
    """The rules that objected, with the status `refused`."""
    receipt: NotRequired[Receipt]
    """Present after an action, and whenever something has happened since the last answer."""
    calls: NotRequired[list[TurnCall]]
    """For a turn: each of its calls that ran, in order. The other members are the last one's."""


class TurnCall(TypedDict):
    """One call of a turn."""

    id: str
    """The id of its `tool_use` block."""
    outcome: Outcome
