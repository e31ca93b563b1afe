"""What sync and async sessions share: their options, and the jobs that their methods stand for.

It knows no tool.
"""

import json
import weakref
from collections.abc import Mapping, Sequence
from typing import Any

from ._answers import Format
from ._channel import Channel
from ._connect import check_address, check_headers
from ._hooks import Approver, Hooks
from ._pack_files import AnyPath, PackFiles
from ._policy import Policy
from ._services import Services
from ._turns import Vocabulary
from ._wasm import well_formed
from ._worker import Job, Worker


class BaseSession:
    def __init__(
        self,
        browser: str | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        policy: Policy | None = None,
        tools: Vocabulary = "browser",
        groups: Sequence[str] = (),
        inline_images: bool = False,
        approve: Approver | None = None,
        hooks: Hooks | None = None,
        saved_state: str | None = None,
        audit: AnyPath | None = None,
        audit_key: AnyPath | None = None,
    ) -> None:
        """Does not touch the browser, which the first call connects to.

        Args:
            browser: Chrome's `http(s)://` or `ws(s)://` debugging address.
            headers: Sent to that address, such as `Authorization`.
            policy: Without one, private hosts are refused and nothing else.
            tools: The vocabulary.
            groups: Tool groups to list beside the core, or `"all"`.
            inline_images: Puts screenshots in answers as well as among the artifacts.
            approve: Asks a person when a rule says `ask`. Without it, the refusal stands.
            hooks: Where secrets, files, records and state come from and go.
            saved_state: What the hook `save_state` got last, to take over from a session that is gone.
            audit: A folder for an audit pack, which `close` seals. Not with the hook `record`.
            audit_key: The file of an Ed25519 private key in PKCS#8 PEM, which signs the pack.
        """
        if browser is not None:
            check_address(browser)
        check_headers(headers or {})
        if not isinstance(policy, Policy | None):
            raise TypeError("The policy must be a Policy, such as Policy(text) or Policy(guards='all').")
        if not isinstance(hooks, Hooks | None):
            raise TypeError("The hooks must be a Hooks, such as Hooks(secret=function).")
        policy, hooks = policy or Policy(), hooks or Hooks()
        pack = _pack_files(audit, audit_key, hooks)
        config: dict[str, object] = {
            "tools": tools,
            "groups": [groups] if isinstance(groups, str) else list(groups),
            "inlineImages": inline_images,
            "base64Artifacts": True,
            "policy": policy.effective,
            "audit": hooks.record is not None,
            "rules": bool(policy._rules),
        }
        if pack:
            config["pack"] = {"folder": pack.folder, "key": pack.key, **policy._host_overrides}
        self._approve, self._vocabulary = approve, tools
        self._services = Services(policy, hooks, saved_state, pack)
        channel = Channel(browser, headers or {}, self._services.log)
        self._worker = Worker(json.dumps(config), channel, self._services)
        weakref.finalize(self, self._worker.close)
        self._prepare()

    def _prepare(self) -> None:
        raise NotImplementedError

    def _note_no_verdict(self, error: BaseException) -> None:
        self._services.log(f"The approver gave no answer, which counts as no: {error}")


def _pack_files(folder: AnyPath | None, key: AnyPath | None, hooks: Hooks) -> PackFiles | None:
    if folder is None:
        if key is not None:
            raise ValueError("The option audit_key signs audit packs. Give their folder in the option audit.")
        return None
    if hooks.record:
        raise ValueError(
            "With the option audit, records go into the pack and not to the hook record. Give one of the two."
        )
    return PackFiles(folder, key)


def opening_job() -> Job[None]:
    """The worker opens the instance before any job."""
    return Job(lambda _edge: None)


def tools_job(format: Format) -> Job[list[Any]]:
    return Job(lambda edge: json.loads(edge.call_fallible("session", "list-tools", str(format))))


def call_job(name: str, input: Mapping[str, object] | str | None) -> Job[Any]:
    arguments = (
        input if isinstance(input, str) else json.dumps({} if input is None else input, default=_plain)
    )
    return _answer_job("call", str(name), arguments)


def turn_job(blocks: Sequence[Mapping[str, Any]]) -> Job[Any]:
    if isinstance(blocks, str) or not isinstance(blocks, Sequence):
        raise TypeError(
            "run_turn takes a list of tool_use blocks, or a computer-use model's output or parts."
        )
    return _answer_job("run-turn", json.dumps(list(blocks), default=_plain))


def redeem_job(token: str) -> Job[Any]:
    return _answer_job("redeem", token)


def _answer_job(function: str, *texts: str) -> Job[Any]:
    return Job(lambda edge: edge.call("session", function, *map(well_formed, texts)))


def _plain(value: object) -> dict[object, object]:
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"A {type(value).__name__} is not JSON. Give dicts, lists, texts and numbers.")
