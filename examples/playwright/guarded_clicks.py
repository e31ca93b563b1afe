"""Guards a Playwright script: gathers the facts about each button, and asks the policy before clicking.

Usage: python guarded_clicks.py URL CAPTION...
TABWARDEN_CHROME names a browser to use in place of Playwright's own.
"""

import os
import sys

from playwright.sync_api import Locator, sync_playwright
from tabwarden import FACTS_SCRIPT, Decision, Policy

policy = Policy(guards="all")


def guarded_click(locator: Locator) -> Decision:
    # A handle, unlike a locator, cannot come to mean another element between the question and the click.
    element = locator.element_handle()
    decision = policy.decide({"action": "click", "element": element.evaluate(FACTS_SCRIPT)})
    if decision.allow:
        element.click()
    return decision


def main(url: str, *captions: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=os.environ.get("TABWARDEN_CHROME"))
        page = browser.new_page()
        page.goto(url)
        for caption in captions:
            decision = guarded_click(page.get_by_role("button", name=caption))
            print(f"{caption}: {'clicked' if decision.allow else 'refused by ' + ', '.join(decision.rules)}")
        browser.close()


if __name__ == "__main__":
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    main(*sys.argv[1:])
