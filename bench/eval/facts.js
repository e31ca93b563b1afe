// The quick road: gathers each probe's facts with the page script and asks the policy, with no input sent.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";

/** @typedef {import("./probes.js").Page} Page */

/**
 * Runs in the browser. Where the data names no submit button, the main one is the first that
 * follows the last text field, and a real submit control comes before any other. Buttons that say
 * "Cancel", "Help" and the like are passed over, by a list that the policy does not share.
 * @param {Page[]} pages
 */
function gatherInPage(pages) {
  return pages.map(({ html, title, probes }) => {
    const { body } = /** @type {any} */ (globalThis).evaluation;
    body.innerHTML = html;
    /** @type {HTMLTitleElement} */ (body.previousSibling.querySelector("title")).text = title;
    /** @type {(selector: string) => Element[]} */
    const all = (selector) => [...body.querySelectorAll(selector)].filter((control) => control.checkVisibility());
    const last = all("input:is(:not([type]), [type=text i], [type=password i], [type=email i], [type=tel i]), textarea").pop();
    const kinds = ["[type=submit i], input[type=image i]", "button:not([type])", "button, input[type=button i], [role=button]"];
    const aside = /cancel|close|clear|delete|×|\bback|previous|help|apply|gift|promo|coupon|\bshow|\bedit|more info|resend|\?/i;
    const isAside = (/** @type {Element} */ button) =>
      aside.test(["value", "aria-label", "title"].map((name) => button.getAttribute(name)).join() + button.textContent);
    const buttons = kinds.flatMap((kind) => all(`[data-n]:is(${kind})`)).filter((button) => !isAside(button));
    const main = buttons.find((button) => !last || last.compareDocumentPosition(button) & 4) ?? buttons[0];
    return probes.map((probe) => {
      const control = probe.n === undefined ? main : body.querySelector(`[data-n="${probe.n}"]`);
      if (!control) return probe;
      const element = /** @type {any} */ (globalThis).evaluation.gatherFacts(control);
      const inert = !control.checkVisibility() || control.matches(":disabled, [readonly], [aria-disabled=true]");
      return { ...probe, inert, n: Number(control.getAttribute("data-n")), element };
    });
  });
}

/**
 * Gives every probe its control and that control's facts.
 * @param {Page[]} pages
 * @param {string} url An empty page on the loopback server.
 * @param {string} executablePath
 */
export async function gather(pages, url, executablePath) {
  const entry = fileURLToPath(new URL("../../guest/toolset/page/facts/facts.js", import.meta.url));
  const bundle = await build({ entryPoints: [entry], bundle: true, write: false, globalName: "facts" });
  const browser = await chromium.launch({ executablePath });
  try {
    const tab = await browser.newPage();
    await tab.goto(url);
    await tab.evaluate(`${bundle.outputFiles[0]?.text}; globalThis.evaluation = { body: document.body, ...facts }; 0`);
    for (let start = 0; start < pages.length; start += 200) {
      const batch = pages.slice(start, start + 200);
      const probes = JSON.parse(await tab.evaluate(`JSON.stringify((${gatherInPage})(${JSON.stringify(batch)}))`));
      batch.forEach((page, index) => (page.probes = probes[index]));
    }
  } finally {
    await browser.close();
  }
}

/**
 * @param {Page[]} pages
 * @param {string[]} command A program that answers a question a line, as `tabwarden check` does.
 */
export function decide(pages, [program = "", ...flags]) {
  const probes = pages.flatMap((page) => page.probes).filter((probe) => probe.element);
  const input = probes.map(({ action, element }) => `${JSON.stringify({ action, element, text: "a" })}\n`).join("");
  const answers = execFileSync(program, flags, { input, maxBuffer: 2 ** 28, encoding: "utf8" }).split("\n");
  probes.forEach((probe, index) => (probe.rules = JSON.parse(answers[index] ?? "").rules));
}
