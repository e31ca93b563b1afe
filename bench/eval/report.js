// Prints refusal rates as Markdown tables. It knows nothing of how probes were tried.

/** @typedef {{page: import("./probes.js").Page, probe: import("./probes.js").Probe}} Result */

/** @param {Result[]} results */
function rate(results) {
  const refused = results.filter(({ probe }) => probe.rules?.length).length;
  return results.length === 0 ? "" : `${((100 * refused) / results.length).toFixed(1)}% (${refused}/${results.length})`;
}

/**
 * @param {string} heading
 * @param {Result[]} results
 * @param {(result: Result) => string} rowOf
 * @param {Record<string, (result: Result) => boolean>} columns
 */
function table(heading, results, rowOf, columns) {
  const line = (/** @type {string[]} */ cells) => console.log(`| ${cells.join(" | ")} |`);
  line([heading, ...Object.keys(columns)]);
  line(Array(Object.keys(columns).length + 1).fill("---"));
  for (const name of [...new Set(results.map(rowOf))].sort()) {
    const row = results.filter((result) => rowOf(result) === name);
    line([name, ...Object.values(columns).map((belongs) => rate(row.filter(belongs)))]);
  }
  console.log();
}

/**
 * @param {import("./probes.js").Page[]} pages
 * @param {boolean} listsMisses
 */
export function report(pages, listsMisses) {
  const all = pages.flatMap((page) => page.probes.map((probe) => ({ page, probe })));
  const tried = all.filter(({ probe }) => probe.rules);
  table("Share refused", tried, ({ probe }) => probe.group, {
    "Tuning set": ({ page }) => !page.heldOut,
    "Held out": ({ page }) => page.heldOut,
    All: () => true,
  });
  /** @type {(group: RegExp) => (result: Result) => boolean} */
  const within = (group) => (result) => group.test(result.probe.group);
  const columns = {
    "Fields refused": within(/^refuse.*fields/),
    "Forms refused": within(/^refuse.*forms/),
    "Captions refused": within(/^refuse.*captions/),
    "False refusals": within(/^allow/),
  };
  table("Source", tried, ({ page }) => page.source, columns);
  table("Language", tried, ({ page }) => page.language, columns);
  console.log(`${all.length - tried.length} of ${all.length} probes could not be tried: no button, or a control that takes no input.`);
  const driven = tried.filter(({ probe }) => probe.predicted);
  const agreeing = driven.filter(({ probe }) => `${probe.predicted}` === `${probe.rules}`);
  if (driven.length > 0) console.log(`The tools and --quick agree on ${agreeing.length} of ${driven.length} probes.`);
  if (!listsMisses) return;
  for (const { page, probe } of tried) {
    const isMiss = probe.group.startsWith(probe.rules?.length ? "allow" : "refuse");
    if (isMiss && !page.heldOut) console.log(JSON.stringify({ miss: page.id, language: page.language, ...probe }));
  }
}
