// The real road: tries each probe through the tools of `tabwarden run --guards all`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Captions stand alone, so one document can hold many. */
const CAPTIONS_A_DOCUMENT = 40;

/** @typedef {import("./probes.js").Page} Page */

/**
 * @param {Page[]} pages
 * @param {{host: string, show: (title: string, html: string) => string}} site `show` returns the document's URL.
 * @param {string} binary
 */
export async function drive(pages, site, binary) {
  const child = spawn(binary, ["run", "--guards", "all", "--allow-host", site.host], { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  /** @type {(name: string, input: object) => Promise<{text: string, outcome: {status: string, rules?: string[]}}>} */
  const call = async (name, input) => {
    child.stdin.write(`${JSON.stringify({ name, input })}\n`);
    const line = await lines.next();
    if (line.done) throw new Error("tabwarden ended before the evaluation did.");
    return JSON.parse(line.value);
  };
  /** @type {(title: string, html: string) => Promise<void>} */
  const open = async (title, html) => {
    const answer = await call("browser_navigate", { url: site.show(title, html) });
    if (answer.outcome.status !== "ok") throw new Error(`A page did not open: ${answer.text}`);
  };
  /** @type {(probe: import("./probes.js").Probe, within: string) => Promise<void>} */
  const attempt = async (probe, within) => {
    [probe.predicted, probe.rules] = [probe.rules, undefined];
    if (probe.n === undefined || probe.inert) return;
    const selector = `${within} [data-n="${probe.n}"]`;
    const { outcome } = await call(`browser_${probe.action}`, probe.action === "type" ? { selector, text: "a" } : { selector });
    if (outcome.status !== "error") probe.rules = outcome.rules ?? [];
  };

  try {
    for (const page of pages.filter(({ id }) => !id.startsWith("caption-"))) {
      if (page.probes.length > 0) await open(page.title, page.html);
      for (const probe of page.probes) await attempt(probe, "body");
    }
    const captions = pages.filter(({ id }) => id.startsWith("caption-"));
    for (let start = 0; start < captions.length; start += CAPTIONS_A_DOCUMENT) {
      const batch = captions.slice(start, start + CAPTIONS_A_DOCUMENT);
      await open("", batch.map(({ id, html }) => `<span id="${id}">${html}</span>`).join(" "));
      for (const { id, probes } of batch) for (const probe of probes) await attempt(probe, `#${id}`);
    }
  } finally {
    child.stdin.end();
    if (child.exitCode === null) await once(child, "exit");
  }
}
