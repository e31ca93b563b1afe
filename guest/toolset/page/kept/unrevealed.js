// Knows where the page may have gained what only the host can reveal: closed shadow roots, listeners and frames.
import { everyMatch } from "../dom/census.js";
import { builtIn, frameIdOf, isElementNode, isInDocument, mayHideRoot, meetRootsIn, parentNodeOf } from "../dom/dom.js";
import { askCount } from "../settle/waits.js";
import { Backlog } from "./backlog.js";

const MOST_SCOPES = 6;
/** Searching so many elements takes about as long as one more question to the browser. */
const FEW_ELEMENTS = 500;

/** @type {Backlog<null>} The subtrees that have not been searched. */
let unsearched = new Backlog();
/** The count of listeners when they were last revealed, or null if there may be others. */
let listenersThen = /** @type {number | null} */ (null);
/** The parser attaches roots with no sign of it, and so does a script where the hook is missing. */
let isWhollyUnsearched = true;

/** @param {Element} host */
export const noteNewRoot = (host) => unsearched.add(host, null);

/** @param {MutationRecord} record */
export function noteGrowth({ addedNodes, attributeName }) {
  if (attributeName?.startsWith("on")) listenersThen = null;
  for (const node of addedNodes) {
    if (!isElementNode(node)) continue;
    listenersThen = null;
    if (mayHideRoot(node)) unsearched.add(node, null);
  }
}

/** The nodes whose markup holds a node, itself first. @param {Node} node */
function holdersOf(node) {
  const holders = [node];
  for (const holder of holders) {
    const outer = holder instanceof ShadowRoot ? holder.host : parentNodeOf(holder);
    if (outer) holders.push(outer);
  }
  return holders;
}

/** The unsearched subtrees, with those inside others dropped. */
function scopesLeft() {
  for (const node of unsearched.keys()) {
    if (!isInDocument(node) || holdersOf(node).some((outer) => outer !== node && unsearched.has(outer))) unsearched.delete(node);
  }
  return isWhollyUnsearched || unsearched.isOverrun ? [document] : [...unsearched.keys()];
}

/** @param {Node[]} nodes */
function around(nodes) {
  const common = nodes.map(holdersOf).reduce((shared, holders) => shared.filter((each) => holders.includes(each)));
  return /** @type {Element} */ (common.find((each) => !(each instanceof ShadowRoot)));
}

/** How many times the host should reveal before a walk. */
export function revealsDue() {
  const scopes = scopesLeft();
  if (scopes.length > 1 && scopes.length <= MOST_SCOPES) {
    return builtIn(around(scopes), "getElementsByTagName")("*").length > FEW_ELEMENTS ? scopes.length : 1;
  }
  const hasNewFrame = () => everyMatch("iframe,frame").some((each) => !frameIdOf(each));
  return Number(scopes.length > 0 || listenersThen === null || listenersThen !== askCount("listeners") || hasNewFrame());
}

/**
 * The next subtree to search. The last is around all that are left, and goes with a search for listeners.
 * @param {number} [more] How many will follow. Without it, the whole document is searched.
 */
export function takeScope(more) {
  isWhollyUnsearched ||= more === undefined;
  const scopes = scopesLeft().slice(0, more ? 1 : Infinity);
  scopes.forEach((each) => unsearched.delete(each));
  if (!more) {
    unsearched = new Backlog();
    listenersThen = askCount("listeners");
    isWhollyUnsearched = listenersThen === null || builtIn(document, "readyState") === "loading";
  }
  const scope = scopes.length > 0 ? around(scopes) : null;
  if (scope) meetRootsIn(scope);
  return scope;
}
