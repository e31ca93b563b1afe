"""`AsyncSession`: order, cancellation, and hooks and approvers on the caller's loop."""

import asyncio
import socket
import tempfile
import unittest
from pathlib import Path

from support import ASKING, BROWSER, Site, until
from tabwarden import AsyncSession, Hooks


def click(session, ref, **options):
    return asyncio.create_task(session.run("browser_click", {"ref": ref}, **options))


class AsyncSessionTests(unittest.IsolatedAsyncioTestCase):
    def setUp(self):
        self.site = Site()
        self.addCleanup(self.site.close)

    async def open(self, policy="", path="/", **options):
        session = AsyncSession(BROWSER, policy=self.site.policy(policy), **options)
        self.addAsyncCleanup(session.close)
        page = await session.run("browser_navigate", {"url": self.site.url(path)})
        self.assertEqual(page.outcome["status"], "ok", page.text)
        return session

    async def stall(self, session):
        """A navigation that has reached the site, which does not answer."""
        task = asyncio.create_task(session.run("browser_navigate", {"url": self.site.url("/go")}))
        await asyncio.to_thread(until, lambda: "/go" in self.site.reads)
        return task

    async def test_a_wrong_option_is_raised_on_entry(self):
        with self.assertRaisesRegex(ValueError, "configuration is wrong"):
            async with AsyncSession(tools="other"):
                pass

    async def test_closing_seals_the_audit_pack_and_fails_a_later_turn(self):
        turn = [{"functionCall": {"name": "navigate", "args": {"url": self.site.url("/")}}}]
        with tempfile.TemporaryDirectory() as folder:
            options = {"policy": self.site.policy(""), "tools": "gemini-computer", "audit": folder}
            async with AsyncSession(BROWSER, **options) as session:
                self.assertEqual((await session.run_turn(turn)).outcome["status"], "ok")
            self.assertTrue(Path(folder, "manifest.sha256").exists())
        [part] = (await session.run_turn(turn)).results
        self.assertIn("closed", part["functionResponse"]["response"]["error"])

    async def test_overlapping_calls_run_in_order(self):
        session = await self.open()
        await asyncio.gather(*(click(session, ref) for ref in ["Pay now", "Save", "Review"]), session.tools())
        self.assertEqual(self.site.writes, ["/pay", "/save", "/review"])

    async def test_requests_flow_while_a_person_thinks(self):
        def plain(_):
            return self.site.wait_for("/tick", 2)

        async def waiting(question):
            return await asyncio.to_thread(plain, question)

        session = await self.open(ASKING, "/polls")
        for approve in [plain, waiting, lambda _: 1, lambda _: 1 / 0]:
            await click(session, "Pay now", approve=approve)
        self.assertEqual(self.site.writes, ["/pay", "/pay"])

    async def test_async_hooks_run_on_the_caller_s_loop(self):
        loops = set()

        async def save_state(_):
            loops.add(asyncio.get_running_loop())

        await click(await self.open(hooks=Hooks(save_state=save_state)), "Save")
        self.assertEqual((loops, self.site.writes), ({asyncio.get_running_loop()}, ["/save"]))

    async def test_a_cancelled_task_ends_its_call_and_the_next_does_not_hear_of_it(self):
        session = await self.open()
        tasks = [await self.stall(session), click(session, "Pay now")]
        await asyncio.sleep(0)
        for task in tasks:
            task.cancel()
        # Well short of the time after which the navigation would give up by itself.
        await asyncio.wait(tasks, timeout=15)
        self.assertEqual([task.cancelled() for task in tasks], [True, True])
        await session.run("browser_navigate", {"url": self.site.url()})
        self.assertEqual((await click(session, "Save")).outcome["status"], "ok")
        self.assertEqual(self.site.writes, ["/save"])

    async def test_a_browser_that_never_answers_does_not_hold_up_a_cancellation(self):
        with socket.create_server(("127.0.0.1", 0)) as silent:
            async with AsyncSession(f"ws://127.0.0.1:{silent.getsockname()[1]}/") as session:
                task = asyncio.create_task(session.run("browser_snapshot"))
                with (await asyncio.to_thread(silent.accept))[0]:
                    task.cancel()
                    await asyncio.wait([task], timeout=15)
                    self.assertTrue(task.cancelled())

    async def test_closing_ends_the_running_call_and_those_that_wait(self):
        session = await self.open()
        tasks = [await self.stall(session), click(session, "Save")]
        await session.close()
        self.assertEqual([(await task).outcome["code"] for task in tasks], ["cancelled"] * 2)
        self.assertEqual(self.site.writes, [])

    async def test_cancelling_or_closing_withdraws_a_question(self):
        events = asyncio.Queue()

        async def approve(_):
            events.put_nowait("asked")
            try:
                await asyncio.Event().wait()
            finally:
                events.put_nowait("withdrawn")

        session = await self.open(ASKING, approve=approve)
        task = click(session, "Pay now")
        self.assertEqual(await events.get(), "asked")
        task.cancel()
        self.assertEqual(await events.get(), "withdrawn")
        task = click(session, "Pay now")
        self.assertEqual(await events.get(), "asked")
        await session.close()
        self.assertEqual((await events.get(), (await task).outcome["status"]), ("withdrawn", "refused"))
        self.assertEqual(self.site.writes, [])
