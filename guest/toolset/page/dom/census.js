// Remembers which elements a selector finds, since every search visits the whole page.
import { changesSoFar, forEveryChange } from "./changes.js";
import { builtIn, isElementNode, matchesIn, matchesSelector, rootsMet, treeRootOf } from "./dom.js";

/** @type {WeakMap<Node, Map<string, Element[]>>} */
const foundByRoot = new WeakMap();

/** A list is dropped when it gains an element. Those that it loses are left out as it is read. */
forEveryChange(({ target, attributeName, addedNodes }) => {
  const found = foundByRoot.get(treeRootOf(target));
  for (const selector of found?.keys() ?? []) {
    const holdsMatch = (/** @type {Node} */ node) =>
      isElementNode(node) && (matchesSelector(node, selector) || (!attributeName && builtIn(node, "querySelector")(selector)));
    const candidates = !attributeName ? [...addedNodes] : selector.includes(`[${attributeName}`) ? [target] : [];
    if (candidates.some(holdsMatch)) found?.delete(selector);
  }
});

/**
 * The matches in every root. The selector may name only tags, and attributes in brackets.
 * @param {string} selector
 */
export function everyMatch(selector) {
  changesSoFar();
  return rootsMet().flatMap((root) => {
    const found = foundByRoot.get(root) ?? new Map();
    /** @type {Element[]} */
    const matches = found.get(selector)?.filter((/** @type {Element} */ each) => treeRootOf(each) === root && matchesSelector(each, selector)) ?? matchesIn(root, selector);
    foundByRoot.set(root, found.set(selector, matches));
    return matches;
  });
}
