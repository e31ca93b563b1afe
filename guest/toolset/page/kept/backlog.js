// The nodes that have changed since somebody last looked, within a bound.
import { isInDocument } from "../dom/dom.js";

const MOST_NODES = 4000;

/**
 * @template T What is noted of each node.
 * @extends {Map<Node, T>}
 */
export class Backlog extends Map {
  /** Set when there were too many to list, so that anything may have changed. */
  isOverrun = false;

  /** @type {(node: Node, note: T) => void} */
  add(node, note) {
    if (this.isOverrun || this.set(node, note).size < MOST_NODES) return;
    for (const each of this.keys()) if (!isInDocument(each)) this.delete(each);
    this.isOverrun = this.size > MOST_NODES / 2;
    if (this.isOverrun) this.clear();
  }
}
