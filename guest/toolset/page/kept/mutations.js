// Notes mutations as they come, and later works out how far each one reaches.
import { attributeOf, isElementNode, isInDocument, matchesSelector } from "../dom/dom.js";
import { wordsIn } from "../dom/strings.js";
import { Backlog } from "./backlog.js";
import { bearingIn } from "./sheets.js";

/** Attributes that say nothing about an element's descendants, unless a style rule names them. */
const OWN_ATTRIBUTE = /^(data-.*|aria-(?!disabled).*|title|tabindex)$/;
/** In place of an attribute's name: the whole subtree is new, or the children have changed. */
const [WHOLE, CHILDREN] = ["", "/"];

/** @type {(element: Element, name: string, old: string, styles: import("./styles.js").Styles) => boolean} */
function reachesDescendants(element, name, old, styles) {
  // Only the first summary or legend counts as one.
  if (name === CHILDREN) return matchesSelector(element, "details,fieldset");
  const now = attributeOf(element, name) ?? "";
  if (name === "style") return bearingIn(old) !== bearingIn(now) || styles.mention("[style");
  if (name !== "class") return !OWN_ATTRIBUTE.test(name) || styles.mention(name);
  const [before, after] = [wordsIn(old), wordsIn(now)];
  const switched = [...before, ...after].filter((word) => before.includes(word) !== after.includes(word));
  return ["[class", ...switched.map((word) => `.${CSS.escape(word)}`)].some((word) => styles.mention(word));
}

export class Mutations {
  /** @type {Backlog<Map<string, string>>} What has changed in each node, with an attribute's first old value. */
  #changed = new Backlog();
  isOnlyText = true;

  /** @type {(node: Node, what?: string, old?: string | null) => void} */
  add(node, what = WHOLE, old = "") {
    const changes = this.#changed.get(node) ?? new Map();
    if (!changes.has(what)) this.#changed.add(node, changes.set(what, old ?? ""));
    this.isOnlyText &&= what === CHILDREN;
  }

  /** @param {MutationRecord} record */
  note({ target, attributeName, oldValue, addedNodes, removedNodes }) {
    this.add(target, attributeName ?? CHILDREN, oldValue);
    for (const node of addedNodes) if (isElementNode(node)) this.add(node);
    this.isOnlyText &&= ![...removedNodes].some(isElementNode);
  }

  /** @type {(stale: import("./stale.js").Stale, styles: import("./styles.js").Styles) => void} */
  markIn(stale, styles) {
    stale.isAll ||= this.#changed.isOverrun;
    for (const [node, changes] of stale.isAll ? [] : this.#changed) {
      if (!isInDocument(node)) continue;
      const reaches = (/** @type {[string, string]} */ [name, old]) => isElementNode(node) && reachesDescendants(node, name, old, styles);
      if (changes.has(WHOLE) || [...changes].some(reaches)) stale.addTree(node);
      else stale.addPath(node);
    }
  }
}
