"""An agent of the OpenAI Agents SDK with Tabwarden's tools. Needs OPENAI_API_KEY.

Usage: python with_openai_agents.py BROWSER TASK [ALLOWED_HOST...]
"""

import asyncio
import os
import sys
from typing import Any

from agents import Agent, FunctionTool, ModelSettings, RunConfig, Runner, Tool
from tabwarden import AsyncSession, Policy


def as_tool(session: AsyncSession, tool: dict[str, Any]) -> Tool:
    async def call(_context: object, arguments: str) -> str:
        return (await session.run(tool["name"], arguments)).text

    return FunctionTool(tool["name"], tool["description"], tool["parameters"], call, tool["strict"])


async def main(browser: str, task: str, *allowed_hosts: str) -> None:
    async with AsyncSession(browser, policy=Policy(guards="all", allow_hosts=allowed_hosts)) as session:
        agent = Agent(
            name="Browser",
            model=os.environ.get("MODEL", "gpt-5.5"),
            tools=[as_tool(session, tool) for tool in await session.tools("openai-responses")],
            # One call a turn, so that nothing runs after a failure that the model has not seen.
            model_settings=ModelSettings(parallel_tool_calls=False),
        )
        # Traces would keep a second copy of every page that the agent reads.
        result = await Runner.run(agent, task, max_turns=40, run_config=RunConfig(tracing_disabled=True))
        print(result.final_output)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    asyncio.run(main(*sys.argv[1:]))
