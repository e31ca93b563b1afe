"""`Session`: its hooks, approvals, interruption and recovery."""

import base64
import gc
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

from support import ASKING, BROWSER, Site, click_block, until
from tabwarden import Hooks, Session, format_result, prune_screenshots
from tabwarden._edge import Edge


def click(session, ref, **options):
    return session.run("browser_click", {"ref": ref}, **options)


def fail(*_):
    raise OSError("The disk is full.")


class SessionTests(unittest.TestCase):
    def setUp(self):
        self.site = Site()
        self.addCleanup(self.site.close)

    def open(self, policy="", path="/", **options):
        session = Session(BROWSER, policy=self.site.policy(policy), **options)
        self.addCleanup(session.close)
        self.page = self.go(session, path)
        return session

    def go(self, session, path="/"):
        page = session.run("browser_navigate", {"url": self.site.url(path)})
        self.assertEqual(page.outcome["status"], "ok", page.text)
        return page.text

    def folder(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        return folder

    def trap(self, session):
        # With no time to compute, the component traps as one that loops would.
        with mock.patch("tabwarden._edge._COMPUTE_SECONDS", 0), self.assertLogs("tabwarden") as logs:
            until(lambda: session.run("browser_snapshot").outcome.get("code") == "internal_error")
        self.assertRegex(logs.output[0], "new instance takes over.*interrupt")

    def test_a_wrong_option_is_turned_down_with_the_next_step(self):
        for options, error, words in [
            ({"browser": "localhost:9222"}, ValueError, "debugging address"),
            ({"browser": "ws://localhost:9222/?token=a "}, ValueError, "no spaces"),
            ({"headers": {"Authorization": "Bearer a\n"}}, ValueError, "line break"),
            ({"policy": "version = 1"}, TypeError, r"Policy\(text\)"),
            ({"audit": True}, TypeError, "folder's path"),
            ({"audit": self.folder(), "hooks": Hooks(record=print)}, ValueError, "one of the two"),
            ({"tools": "other"}, ValueError, "configuration is wrong"),
            ({"saved_state": "{"}, ValueError, "saved state is damaged"),
        ]:
            with self.assertRaisesRegex(error, words):
                Session(**options)
        with Session() as session, self.assertRaisesRegex(ValueError, "yaml"):
            session.tools("yaml")

    def test_bad_arguments_are_an_answer_and_the_session_goes_on(self):
        session = self.open()
        for name, input in [("browser_click", "{"), ("\ud800", {}), ("", None), ("browser_click", "\ud800")]:
            self.assertEqual(session.run(name, input).outcome["status"], "error")
        self.assertEqual(click(session, "Save").outcome["receipt"]["writes"][0]["result"], "accepted")
        session.close()
        self.assertIn("session is closed", click(session, "Save").text)
        self.assertEqual(self.site.writes, ["/save"])

    def test_requests_flow_between_calls_and_while_a_person_thinks(self):
        session = self.open(ASKING, "/polls", approve=lambda _: self.site.wait_for("/tick", 3))
        self.site.wait_for("/tick", 3)
        click(session, "Pay now")
        self.assertEqual(self.site.writes, ["/pay"])

    def test_only_true_lifts_a_refusal_once(self):
        session, questions = self.open(ASKING), []

        async def no(_):
            return False

        async def yes(question):
            questions.append(question)
            return True

        for approve in [None, lambda _: False, lambda _: "no", no, fail]:
            self.assertEqual(click(session, "Pay now", approve=approve).outcome["status"], "refused")
        self.assertEqual(self.site.writes, [])
        click(session, "Pay now", approve=yes)
        click(session, "Pay now")
        self.assertIn("Pay now", questions[0])
        self.assertEqual(self.site.writes, ["/pay"])

    def test_a_turn_keeps_each_outcome_across_an_approval(self):
        session = self.open(ASKING)
        blocks = [click_block("a", "Save"), click_block("b", "Pay now"), click_block("c", "Review")]
        turn = session.run_turn(blocks, approve=lambda _: True)
        writes = {call["id"]: call["outcome"]["receipt"]["writes"][0]["result"] for call in turn.calls}
        self.assertEqual(writes, {"a": "accepted", "b": "accepted", "c": "rejected"})
        self.assertEqual([result["tool_use_id"] for result in turn.results], ["a", "b", "c"])
        self.assertEqual(self.site.writes, ["/save", "/pay", "/review"])

        session.close()
        failed = session.run_turn([{"type": "text"}, *blocks])
        self.assertEqual([result["is_error"] for result in failed.results], [True] * 3)
        self.assertEqual((failed.calls, failed.outcome["code"]), ([], "cancelled"))

    def test_ctrl_c_ends_a_turn_and_the_next_call_does_not_hear_of_it(self):
        session = self.open()

        def interrupt():
            until(lambda: self.site.writes)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

        wait = {**click_block("b", ""), "name": "browser_wait_for_text"}
        wait["input"] = {"text": "Let through", "timeout_ms": 30_000}
        with self.assertRaises(KeyboardInterrupt):
            threading.Thread(target=interrupt).start()
            session.run_turn([click_block("a", "Save"), wait, click_block("c", "Pay now")])
        self.assertEqual(click(session, "Review").outcome["status"], "ok")
        self.assertEqual(self.site.writes, ["/save", "/review"])

    def test_a_call_hears_a_cancellation_that_comes_before_its_first_step(self):
        session = self.open()
        call = Edge.call

        def cancel_first(edge, interface, name, *arguments):
            if name == "call":
                edge.channel.cancel()
            return call(edge, interface, name, *arguments)

        with mock.patch.object(Edge, "call", cancel_first):
            self.assertEqual(click(session, "Save").outcome.get("code"), "cancelled")
        self.assertEqual(click(session, "Review").outcome["status"], "ok")
        self.assertEqual(self.site.writes, ["/review"])

    def test_after_a_trap_the_audit_pack_is_cut_off_and_a_new_one_begins(self):
        folder = self.folder()
        session = self.open(audit=folder)
        self.trap(session)
        self.go(session)
        session.close()
        first, *_, last = [folder, *sorted(folder.glob("run-*"))]
        self.assertTrue((first / "records.jsonl").exists())
        self.assertEqual(list(folder.rglob("manifest.sha256")), [last / "manifest.sha256"])

    def test_after_a_trap_old_refs_are_stale_and_a_failed_write_is_not_repeated(self):
        session = self.open('guards = "all"')
        click(session, "Review")
        self.trap(session)
        until(lambda: not self.site.has_tabs())
        self.go(session)
        old_ref = re.search(r'button "Save" \[(\w+)', self.page)[1]
        self.assertEqual(click(session, old_ref).outcome["code"], "stale_ref")
        self.assertEqual(click(session, "Review").outcome["rules"], ["repeat-write"])
        self.assertEqual(self.site.writes, ["/review"])

    def test_saved_state_carries_a_failed_write_to_another_session(self):
        states = []
        with self.open('guards = "all"', hooks=Hooks(save_state=states.append)) as first:
            click(first, "Review")
        second = self.open('guards = "all"', saved_state=states[-1])
        self.assertEqual(click(second, "Review").outcome["rules"], ["repeat-write"])
        self.assertEqual(self.site.writes, ["/review"])

    def test_no_ending_lets_out_the_writes_that_were_held(self):
        def exit_without_closing():
            script = """import sys, tabwarden
policy = tabwarden.Policy('version = 1\\nread_only = true', allow_private_hosts=True)
session = tabwarden.Session(sys.argv[1], policy=policy)
print(session.run('browser_navigate', {'url': sys.argv[2]}).outcome['status'], flush=True)
sys.stdin.read()"""
            command = [sys.executable, "-c", script, BROWSER, self.site.url("/insists")]
            with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as child:
                self.assertEqual(child.stdout.readline(), "ok\n")
                insist()
            self.assertEqual(child.returncode, 0)

        def insist():
            self.site.go.set()
            self.site.wait_for("/blocked")
            self.site.go.clear()

        def insisting():
            session = Session(BROWSER, policy=self.site.policy("read_only = true"))
            self.go(session, "/insists")
            insist()
            return session

        def trap():
            session = insisting()
            with mock.patch("tabwarden._edge._COMPUTE_SECONDS", 0):
                until(lambda: not self.site.has_tabs())
            session.close()

        def forget():
            insisting()
            gc.collect()

        for end in [lambda: insisting().close(), trap, forget, exit_without_closing]:
            end()
            until(lambda: not self.site.has_tabs())
        self.open()
        self.assertEqual(self.site.writes, [])

    def test_sessions_on_many_threads_share_nothing(self):
        def work(_):
            with Session(BROWSER, policy=self.site.policy()) as session:
                cookie = self.go(session, "/cookie")
                self.go(session)
                return "Cookie: None" in cookie, {click(session, "Save").outcome["status"] for _ in range(5)}

        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1e-6)
        self.open(path="/cookie")
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(list(pool.map(work, range(4))), [(True, {"ok"})] * 4)
        self.assertEqual(self.site.writes, ["/save"] * 20)

    def test_no_input_is_sent_while_the_state_or_a_decision_cannot_be_kept(self):
        def record(kind, content):
            if kind == "decision" and content["question"].get("action") == "click":
                fail()

        never = threading.Event()
        self.addCleanup(never.set)
        for save_state in [fail, sys.exit, lambda _: never.wait()]:
            with (
                mock.patch("tabwarden._services._HOOK_SECONDS", 0.2),
                Session(BROWSER, policy=self.site.policy(), hooks=Hooks(save_state=save_state)) as session,
            ):
                session.run("browser_navigate", {"url": self.site.url()})
                text = click(session, "Save").text
            self.assertIn("could not be saved", text)
            self.assertNotIn("disk", text)
        session = self.open('guards = "all"', hooks=Hooks(record=record))
        self.assertEqual(click(session, "Save").outcome["rules"], ["record"])
        self.assertEqual(self.site.writes, [])

    def test_secrets_uploads_the_verifier_and_the_audit_reach_their_hooks_or_defaults(self):
        folder, records, judge = self.folder(), [], Site()
        self.addCleanup(judge.close)
        judge.writes = self.site.writes
        (folder / "note.txt").write_text("seven b")
        (folder / "word").write_text("horse\n")
        policy = f"""
            secrets.FIRST = {{ origins = ["{self.site.url("")}"], env = "TEST_WORD" }}
            secrets.SECOND = {{ origins = ["{self.site.url("")}"], file = "word" }}
            verifier = {{ url = "{judge.url("/state")}", expect = {{ saved = 1 }} }}"""
        hooks = Hooks(
            resolve_upload={"note.txt": str(folder / "note.txt")}.get,
            record=lambda *record: records.append(record),
        )
        with (
            mock.patch.dict(os.environ, TEST_WORD="correct"),
            Session(BROWSER, policy=self.site.policy(policy, folder=folder), hooks=hooks) as session,
        ):
            self.go(session, "/fields")
            for path, words in [("other.txt", "not a file that may"), ("note.txt", "Chose 7")]:
                answer = session.run("browser_upload", {"selector": "[type=file]", "file_path": path})
                self.assertIn(words, answer.text)
            text = "{{secret:FIRST}}-{{secret:SECOND}}"
            typed = session.run("browser_type", {"selector": "[name=word]", "text": text, "submit": True})
            self.assertEqual(session.run("browser_verify").outcome["verdict"], "confirmed")
        self.assertEqual((self.site.bodies, judge.reads), (["word=correct-horse"], ["/state"]))
        self.assertIn("decision", [kind for kind, _ in records])
        self.assertNotRegex(json.dumps([typed.text, records]), "correct|horse")

    def test_a_hook_s_error_is_logged_without_the_secret(self):
        def verifier(_):
            raise OSError("correct-horse was refused")

        policy = f"""secrets.WORD = {{ origins = ["{self.site.url("")}"], env = "UNSET" }}
            verifier = {{ url = "http://127.0.0.1:1/", expect = {{ saved = 1 }} }}"""
        session = self.open(
            policy, "/fields", hooks=Hooks(secret=lambda _: "correct-horse", verifier=verifier)
        )
        session.run("browser_type", {"selector": "[name=word]", "text": "{{secret:WORD}}", "submit": True})
        with self.assertLogs("tabwarden") as logs:
            self.assertNotIn("was refused", session.run("browser_verify").text)
        self.assertIn("[secret] was refused", logs.output[0])
        self.assertEqual(self.site.bodies, ["word=correct-horse"])

    def test_an_artifact_of_megabytes_arrives_whole(self):
        session = self.open(path="/noise", inline_images=True)
        for _ in range(2):
            answer = session.run("browser_screenshot", {"full_page": True})
            path = Path(answer.outcome["artifact"])
            self.assertGreater(path.stat().st_size, 3_000_000)
            self.assertTrue(path.read_bytes() == base64.b64decode(answer.images[0].base64))
        shutil.rmtree(path.parent)

    def test_a_screenshot_is_shaped_for_a_provider_and_pruned(self):
        session = self.open(inline_images=True, hooks=Hooks(write_artifact=lambda name, _: f"é/写真/{name}"))
        answer = session.run("browser_screenshot")
        self.assertRegex(answer.outcome["artifact"], r"^é/写真/[\w-]+\.png$")
        content = format_result("anthropic", answer, name="browser_screenshot", id="t1")
        self.assertEqual(content[0]["tool_use_id"], "t1")
        history = prune_screenshots([{"role": "user", "content": content}] * 3, keep=1, batch=1)
        kept = [answer.images[0].base64 in json.dumps(message) for message in history]
        self.assertEqual(kept, [False, False, True])
        thought = {"role": "assistant", "content": [{"type": "thinking", "thinking": "", "signature": "s"}]}
        loop = [{"role": "user", "content": content}, thought] * 3
        for thinking, left in [("keep", 3), ("drop_block", 1)]:
            history = prune_screenshots(loop, keep=1, batch=1, thinking=thinking)
            self.assertEqual(json.dumps(history).count(answer.images[0].base64), left)
        with self.assertRaisesRegex(ValueError, "yaml"):
            format_result("yaml", answer, name="browser_screenshot", id="t1")
