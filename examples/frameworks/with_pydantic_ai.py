"""A Pydantic AI agent with Tabwarden's tools. Needs OPENAI_API_KEY.

Usage: python with_pydantic_ai.py BROWSER TASK [ALLOWED_HOST...]
"""

import asyncio
import os
import sys
from typing import Any

from pydantic_ai import Agent, Tool
from tabwarden import AsyncSession, Policy


def as_tool(session: AsyncSession, tool: dict[str, Any]) -> Tool:
    async def call(**arguments: object) -> str:
        return (await session.run(tool["name"], arguments)).text

    return Tool.from_schema(call, tool["name"], tool["description"], tool["inputSchema"], sequential=True)


async def main(browser: str, task: str, *allowed_hosts: str) -> None:
    async with AsyncSession(browser, policy=Policy(guards="all", allow_hosts=allowed_hosts)) as session:
        tools = [as_tool(session, tool) for tool in await session.tools()]
        agent = Agent(f"openai:{os.environ.get('MODEL', 'gpt-5.5')}", tools=tools)
        print((await agent.run(task)).output)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    asyncio.run(main(*sys.argv[1:]))
