// The elements that the next walk must read again.
import { flatClosest, flatParent, isElementNode } from "../dom/dom.js";

export class Stale {
  isAll = false;
  /** @type {Set<Element>} Read again, while what is below them may be kept. Each one's ancestors are here too. */
  paths = new Set();
  /** @type {Set<Element>} Read again with all that is below them. */
  trees = new Set();

  /** @param {Node} node */
  addPath(node) {
    let each = isElementNode(node) ? node : node instanceof ShadowRoot ? node.host : flatParent(node);
    for (; each && !this.paths.has(each); each = flatParent(each)) this.paths.add(each);
  }

  /** @param {Node} node */
  addTree(node) {
    const top = node instanceof ShadowRoot ? node.host : node;
    if (top === document) this.isAll = true;
    else if (isElementNode(top)) this.trees.add(top);
    this.addPath(top);
  }

  /**
   * Adds the trees that only one of two lists has, and says whether the lists differ.
   * @type {(before: Node[], now: Node[]) => boolean}
   */
  addDifference(before, now) {
    if (areSame(before, now)) return false;
    const left = new Set(before);
    for (const node of now) if (!left.delete(node)) this.addTree(node);
    for (const node of left) this.addTree(node);
    return true;
  }

  /**
   * Whether anything in an element, or its style, may have changed.
   * @param {Element} element
   */
  touches(element) {
    return this.paths.has(element) || (this.trees.size > 0 && flatClosest(element, (each) => this.trees.has(each)) !== null);
  }
}

/** @type {(a: unknown[], b: unknown[]) => boolean} */
export const areSame = (a, b) => a.length === b.length && a.every((each, at) => each === b[at]);
