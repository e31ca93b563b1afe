"""`Policy`. The policy cases are in same-answers.test.js, and rule components in python-rules.test.js."""

import unittest
from concurrent.futures import ThreadPoolExecutor

from tabwarden import Policy, PolicyError


class PolicyTests(unittest.TestCase):
    def test_a_refusal_is_false_and_overrides_apply(self):
        policy = Policy(allow_hosts=["localhost:3000"])
        self.assertTrue(policy.decide({"url": "http://localhost:3000/"}))
        self.assertFalse(policy.decide({"url": "http://localhost:3001/"}))

    def test_a_wrong_policy_raises(self):
        with self.assertRaisesRegex(PolicyError, "line 2.*guards"):
            Policy('version = 1\ngaurds = "all"')
        with self.assertRaisesRegex(PolicyError, "own.wasm: cannot read the rule component"):
            Policy('version = 1\nrule_components = ["own.wasm"]')

    def test_an_unreadable_question_is_refused(self):
        for question in [None, "text", {}, {"url": object()}, {"url": "\ud800"}]:
            self.assertEqual(Policy().decide(question).rules, ("question.invalid",), question)

    def test_threads_get_their_own_policy_s_answers(self):
        policies = [Policy(), Policy(allow_private_hosts=True)] * 50
        with ThreadPoolExecutor(4) as pool:
            allowed = list(
                pool.map(lambda policy: policy.decide({"url": "http://localhost/"}).allow, policies)
            )
        self.assertEqual(allowed, [False, True] * 50)
