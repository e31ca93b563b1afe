"""Lets a test drive the Python package, one JSON message a line, as serve.js does for the npm package."""

import dataclasses
import json
import re
import sys
import traceback

from tabwarden import Policy, Session

POLICY_OPTIONS = ["guards", "allow_private_hosts", "allow_hosts"]


class Server:
    def open(self, settings):
        options = {re.sub("[A-Z]", r"_\g<0>", name).lower(): value for name, value in settings.items()}
        overrides = {name: options.pop(name, None) for name in POLICY_OPTIONS}
        policy = Policy(options.pop("policy", None) or "", **overrides)
        self.session = Session(policy=policy, headers=options.pop("browser_headers", None), **options)

    def run(self, name, input=None):
        answer = self.session.run(name, input)
        images = [{"mimeType": image.mime_type, "base64": image.base64} for image in answer.images]
        return {"text": answer.text, "outcome": answer.outcome, "images": images}

    def runTurn(self, blocks):
        return self.session.run_turn(blocks).results

    def runTurnWithOutcomes(self, blocks):
        turn = self.session.run_turn(blocks)
        return {"results": turn.results, "calls": turn.calls, "outcome": turn.outcome}

    def tools(self, format=None):
        return self.session.tools(format or "mcp")

    def close(self):
        self.session.close()

    def decide(self, cases):
        policies = {text: Policy(text or "") for text in {case.get("policy") for case in cases}}
        return [dataclasses.asdict(policies[case.get("policy")].decide(case["question"])) for case in cases]


server = Server()
for line in sys.stdin.buffer:
    operation, *values = json.loads(line)
    try:
        reply = {"value": getattr(server, operation)(*values)}
    except Exception:
        reply = {"error": traceback.format_exc()}
    print(json.dumps(reply), flush=True)
