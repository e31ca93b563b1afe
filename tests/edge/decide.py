"""Answers a JSON array of policy cases on standard input with the Python package."""

import dataclasses
import json
import sys

from tabwarden import Policy

decisions = [Policy(case["policy"]).decide(case["question"]) for case in json.load(sys.stdin.buffer)]
print(json.dumps([dataclasses.asdict(decision) for decision in decisions]))
