"""Uses what 0.2.0 added to the Python package: `agent.py BINARY BROWSER URL FOLDER`. A surprise raises."""

import asyncio
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tabwarden import AsyncSession, Hooks, Policy, Session, format_result, prune_screenshots

binary, browser, url, folder = sys.argv[1:]
text = 'version = 1\nask = ["destructive.delete"]'
policy = Policy(text, guards="strict", allow_hosts=[urlsplit(url).netloc], folder=folder)
pack = Path(folder) / "pack"
states: list[str] = []
hooks = Hooks(save_state=states.append, write_artifact=lambda name, _content: f"kept/{name}")

with Session(browser, policy=policy, groups=["debug"], inline_images=True, hooks=hooks) as session:
    assert any(tool["name"] == "browser_inspect" for tool in session.tools("anthropic"))
    turn = session.run_turn(
        [
            {"type": "tool_use", "id": "a", "name": "browser_navigate", "input": {"url": url}},
            {"type": "tool_use", "id": "b", "name": "browser_click", "input": {"ref": "Save"}},
        ]
    )
    assert [result["tool_use_id"] for result in turn.results] == [call["id"] for call in turn.calls]
    assert [write["result"] for write in turn.calls[1]["outcome"]["receipt"]["writes"]] == ["accepted"]

    answer = session.run("browser_click", '{"ref": "Rename"}')
    [write] = answer.outcome["receipt"]["writes"]
    assert (write["by"], write["result"], write["cause_code"]) == ("action", "rejected", "body_error")
    [item] = format_result("openai", answer, name="browser_click", id="c")
    assert item["tool_call_id"] == "c"
    assert prune_screenshots([item], keep=1, batch=1, thinking="drop_block") == [item]

    assert session.run("browser_click", {"ref": "Delete project"}).outcome["rules"] == ["destructive.delete"]
    picture = session.run("browser_screenshot")
    assert picture.images[0].mime_type.startswith("image/") and picture.images[0].base64
    assert picture.outcome.get("artifact").startswith("kept/")


async def agree(question: str) -> bool:
    return "Delete project" in question


async def resume() -> None:
    async with AsyncSession(
        browser, headers={"x-team": "desk"}, policy=policy, approve=agree, saved_state=states[-1], audit=pack
    ) as session:
        await session.run("browser_navigate", {"url": url})
        assert (await session.run("browser_click", {"ref": "Delete project"})).outcome["status"] == "ok"


asyncio.run(resume())
subprocess.run([binary, "audit", "verify", pack], check=True)
