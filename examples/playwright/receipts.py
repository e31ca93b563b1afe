"""Makes a failed write fail its step, in a Playwright script connected to `tabwarden browser serve`."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page


@contextmanager
def confirmed(page: Page) -> Iterator[None]:
    """Waits for the block's writes, and raises if one was rejected, blocked or left in doubt."""
    session = page.context.new_cdp_session(page)
    try:
        session.send("Tabwarden.receipt")  # Earlier writes are not this step's.
        yield
        if failures := session.send("Tabwarden.receipt")["failures"]:
            raise AssertionError(f"The write did not land: {'; '.join(failures)}")
    finally:
        if not page.is_closed():
            session.detach()
