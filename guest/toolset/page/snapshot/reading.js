// Turns the page's outline into a reply, which leaves out the nodes that the toolset has already.
import { changesSoFar } from "../dom/changes.js";
import { builtIn } from "../dom/dom.js";
import { idOf, takeGoneIds } from "../dom/ids.js";
import { describeEntry, mayHoldSecret } from "../facts/entries.js";
import { outlineOf } from "../kept/keeper.js";
import { positionsInView } from "./boxes.js";
import { SECRET } from "./outline.js";

/** @typedef {import("./outline.js").Outline} Outline */
/** @typedef {import("../api.js").WalkNode} Line */

/** @type {Line[]} */
let lines = [];
let serial = 0;

export const lastLines = () => lines;

/** The nodes below a root in document order, each with its line. @param {Outline} root */
function flatten(root) {
  /** @type {Outline[]} */
  const nodes = [];
  const stack = [{ siblings: root.children, next: 0 }];
  while (stack.length > 0) {
    const depth = stack.length - 1;
    const node = stack[depth].siblings[stack[depth].next++];
    if (!node) {
      stack.pop();
      continue;
    }
    if (node.line?.[0] !== depth) {
      node.line = [depth, idOf(node.element), node.role, node.name, node.flags];
      if (node.details) node.line.push(node.details);
    }
    nodes.push(node);
    if (node.size > 0) stack.push({ siblings: node.children, next: 0 });
  }
  return nodes;
}

/** @type {(a: Line, b: Line | undefined) => boolean} */
const readAlike = (a, b) => a === b || (a.length === b?.length && a.every((part, at) => part === b[at] || (at === 5 && JSON.stringify(part) === JSON.stringify(b[at]))));

/** @type {(nodes: Outline[], before: Line[]) => Pick<import("../api.js").Walk, "nodes" | "copies">} */
function patchFrom(nodes, before) {
  /** @type {ReturnType<typeof patchFrom>} */
  const patch = { nodes: [], copies: [] };
  /** @type {Map<number, number> | undefined} */
  let firstWithId;
  let next = 0;
  nodes.forEach((node, at) => {
    const line = lines[at];
    let from = before[node.at] === line ? node.at : next;
    if (before[from]?.[1] !== line[1]) {
      firstWithId ??= before.reduceRight((found, [, id], index) => found.set(id, index), new Map());
      from = firstWithId?.get(line[1]) ?? from;
    }
    node.at = at;
    if (before[from]?.[1] === line[1]) next = from + 1;
    const run = patch.copies.at(-1);
    if (!readAlike(line, before[from])) patch.nodes.push(line);
    else if (run && run[0] + run[2] === at && run[1] + run[2] === from) run[2]++;
    else patch.copies.push([at, from, 1]);
  });
  return patch;
}

/**
 * @param {number} [since] The serial of the walk that the toolset has.
 * @returns {import("../api.js").Walk}
 */
export function walkPage(since) {
  const changes = changesSoFar();
  const gone = changes.regrouped ? takeGoneIds() : [];
  changes.sinceWalk = changes.regrouped = false;
  const top = builtIn(document, "documentElement");
  const nodes = top ? flatten(outlineOf(top)) : [];
  const before = since === serial ? lines : [];
  lines = nodes.map((node) => /** @type {Line} */ (node.line));
  const filled = nodes.filter(({ flags, details }) => details?.value && !(flags & SECRET)).map((node) => node.element);
  return {
    url: location.href,
    title: builtIn(document, "title"),
    contentType: builtIn(document, "contentType"),
    serial: ++serial,
    ...patchFrom(nodes, before),
    inView: positionsInView(nodes, lines),
    gone,
    entries: filled.filter(mayHoldSecret).map(describeEntry),
  };
}
