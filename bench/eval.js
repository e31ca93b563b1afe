// Measures the guards on labelled forms and captions, loaded into Chromium from a loopback server.
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { decide, gather } from "./eval/facts.js";
import { escapeHtml, loadPages } from "./eval/probes.js";
import { report } from "./eval/report.js";
import { drive } from "./eval/tools.js";

const USAGE = `Usage: ./dev eval --data DIR [options]

  --data DIR    Holds forms-formasaurus.jsonl.gz, forms-autofill.jsonl.gz and captions.jsonl
  --quick       Ask the policy about each control's facts, and send no input
  --held-out    Only the sites and sources that are not used for tuning
  --every N     Only every Nth page
  --misses      List the tuning set's wrong answers
  --cache FILE  Keep the gathered facts here, and reuse them

TABWARDEN_BIN and TABWARDEN_CHROME name the binary and the browser.`;

/** Serves one document at a time. Its policy keeps the markup from loading anything or sending a form elsewhere. */
async function serve() {
  let [shown, count] = ["", 0];
  const server = createServer((request, response) => {
    const isShown = request.method === "GET" && request.url === `/${count}`;
    response.writeHead(isShown ? 200 : 204, {
      "content-type": "text/html; charset=utf-8",
      "content-security-policy": "default-src 'none'; form-action 'self'",
    });
    response.end(isShown ? shown : undefined);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const host = `127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}`;
  /** @type {(title: string, html: string) => string} */
  const show = (title, html) => {
    shown = `<!doctype html><title>${escapeHtml(title)}</title><body>${html}`;
    return `http://${host}/${++count}`;
  };
  return { host, show };
}

async function main() {
  const [text, flag] = /** @type {const} */ ([{ type: "string" }, { type: "boolean" }]);
  const { values } = parseArgs({ options: { data: text, quick: flag, "held-out": flag, every: text, misses: flag, cache: text } });
  const every = Number(values.every ?? 1);
  if (!values.data || !Number.isInteger(every) || every < 1) throw new Error("Give --data DIR, and a whole number for --every.");
  const binary = process.env.TABWARDEN_BIN ?? fileURLToPath(new URL("../target/debug/tabwarden", import.meta.url));
  const usual = ["chromium", "chromium-browser", "google-chrome"].map((name) => `/usr/bin/${name}`);
  const chrome = process.env.TABWARDEN_CHROME ?? usual.find(existsSync);
  if (!chrome) throw new Error("No Chromium found; set TABWARDEN_CHROME.");

  const site = await serve();
  const cached = values.cache && existsSync(values.cache) ? readFileSync(values.cache, "utf8") : undefined;
  /** @type {import("./eval/probes.js").Page[]} */
  let pages = cached ? JSON.parse(cached) : loadPages(values.data);
  if (!cached) await gather(pages, site.show("", ""), chrome);
  if (!cached && values.cache) writeFileSync(values.cache, JSON.stringify(pages));
  pages = pages.filter((page) => page.heldOut || !values["held-out"]).filter((_, index) => index % every === 0);
  decide(pages, [binary, "check", "--guards", "all"]);
  if (!values.quick) await drive(pages, site, binary);
  report(pages, values.misses ?? false);
}

main().catch((error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
