"""An ordinary Playwright script. It takes a step from each line of input, and answers with a line."""

import json
import sys

from playwright.sync_api import sync_playwright
from receipts import confirmed

with sync_playwright() as playwright:
    page = playwright.chromium.connect_over_cdp(sys.argv[1]).new_page()

    def click(name):
        page.get_by_role("button", name=name).click()

    def click_confirmed(name):
        with confirmed(page):
            click(name)

    def enter(text):
        page.locator("input").first.fill(text)
        page.keyboard.press("Enter")

    steps = {
        "open": lambda url: page.goto(url).status,
        "click": click,
        "clickConfirmed": click_confirmed,
        "enter": enter,
        "tickLast": lambda: page.get_by_role("checkbox").last.check(),
        "text": lambda: page.inner_text("body"),
    }
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        try:
            print(json.dumps({"value": steps[name](*arguments)}), flush=True)
        except Exception as error:
            print(json.dumps({"error": str(error)}), flush=True)
