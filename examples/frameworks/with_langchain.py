"""A LangChain agent with Tabwarden's tools. Needs OPENAI_API_KEY.

Usage: python with_langchain.py BROWSER TASK [ALLOWED_HOST...]
"""

import os
import sys
from typing import Any

from langchain.agents import create_agent
from langchain_core.tools import StructuredTool
from tabwarden import Policy, Session


def as_tool(session: Session, tool: dict[str, Any]) -> StructuredTool:
    def call(**arguments: object) -> str:
        return session.run(tool["name"], arguments).text

    return StructuredTool(
        name=tool["name"], description=tool["description"], args_schema=tool["inputSchema"], func=call
    )


def main(browser: str, task: str, *allowed_hosts: str) -> None:
    with Session(browser, policy=Policy(guards="all", allow_hosts=allowed_hosts)) as session:
        tools = [as_tool(session, tool) for tool in session.tools()]
        agent = create_agent(f"openai:{os.environ.get('MODEL', 'gpt-5.5')}", tools)
        # One call at a time, in the model's order.
        result = agent.invoke({"messages": [{"role": "user", "content": task}]}, {"max_concurrency": 1})
        print(result["messages"][-1].text)


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
