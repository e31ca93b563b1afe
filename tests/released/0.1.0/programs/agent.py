"""Uses the Python package as 0.1.0 offered it: `agent.py CHROME URL POLICY-FILE`. It raises on a surprise."""

import json
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from tabwarden import FACTS_SCRIPT, Decision, Policy, PolicyError

chrome, url, policy_file = sys.argv[1:]
policy = Policy(Path(policy_file).read_text(), allow_private_hosts=False, allow_hosts=["127.0.0.1"])
assert json.loads(policy.effective)["guards"] == ["submit"]
assert policy.decide({"url": url}) == Decision(allow=True, rules=(), reasons=(), ask=False)
assert Policy(guards="all").decide({"url": url}).rules == ("url.private-host",)
assert policy.decide({"action": "dance"}).rules == ("question.invalid",)

try:
    Policy("version = 1\ngaurds = []")
except PolicyError as error:
    assert isinstance(error, ValueError)
else:
    raise AssertionError("a misspelt key was accepted")

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=chrome).new_page()
    page.goto(url)
    rules = []
    for button in page.get_by_role("button").all():
        decision = policy.decide({"action": "click", "element": button.evaluate(FACTS_SCRIPT)})
        rules.append(decision.rules)
        # The person agrees to whatever they are asked.
        if decision or decision.ask:
            with page.expect_navigation():
                button.click()
    assert rules == [(), ("submit.trial",), ("submit.payment",)]
