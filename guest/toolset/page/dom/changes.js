// Notices that the DOM changes, from the first call on. It does not look at what the change means.
import { forEveryRoot, isElementNode } from "./dom.js";

/** @type {MutationObserver | undefined} */
let changeObserver;
/** @type {((records: MutationRecord[]) => void) | null} */
let changeFollower = null;
/** @type {WeakMap<Node, number>} */
const restyledAt = new WeakMap();
/** `regrouped` is whether any element has come or gone. */
const pageChanges = { sinceWalk: true, regrouped: true };
/** @type {((record: MutationRecord) => void)[]} */
const recordSubscribers = [];
const ELEMENTS_KEPT = 300;

/** What has been drawn or restyled since some input. */
class InputChanges {
  /** @type {WeakSet<Node>} */
  #added = new WeakSet();
  /** @type {WeakSet<Node>} */
  #restyled = new WeakSet();
  /** @type {Set<Element>} The first of the elements among both. */
  elements = new Set();

  /** @param {MutationRecord} record */
  note({ type, target, addedNodes }) {
    for (const node of type === "childList" ? addedNodes : [target]) {
      (type === "attributes" ? this.#restyled : this.#added).add(node);
      if (this.elements.size < ELEMENTS_KEPT && isElementNode(node)) this.elements.add(node);
    }
  }

  wasAdded = (/** @type {Node} */ node) => this.#added.has(node);
  wasRestyled = (/** @type {Node} */ node) => this.#restyled.has(node);
}

/** @type {InputChanges | null} */
let inputChanges = null;

/** @param {MutationRecord[]} records */
function noteChanges(records) {
  if (records.length === 0) return;
  pageChanges.sinceWalk = true;
  changeFollower?.(records);
  const now = performance.now();
  for (const record of records) {
    inputChanges?.note(record);
    if (record.attributeName === "style") restyledAt.set(record.target, now);
    else pageChanges.regrouped ||= [...record.addedNodes, ...record.removedNodes].some(isElementNode);
    for (const subscriber of recordSubscribers) subscriber(record);
  }
}

/** What has happened up to this moment. The caller clears a flag that it has dealt with. */
export function changesSoFar() {
  if (!changeObserver) {
    const observer = (changeObserver = new MutationObserver(noteChanges));
    const options = { subtree: true, childList: true, attributeOldValue: true, characterData: true };
    forEveryRoot((root) => observer.observe(root, options));
  }
  noteChanges(changeObserver.takeRecords());
  return pageChanges;
}

/** @param {(record: MutationRecord) => void} subscriber */
export const forEveryChange = (subscriber) => void recordSubscribers.push(subscriber);

/** Starts the count of changes anew, as input is about to come. */
export function markInput() {
  changesSoFar();
  inputChanges = new InputChanges();
}

/** Null in a document that has had no input. */
export const changesSinceInput = () => inputChanges;

/** @param {((records: MutationRecord[]) => void) | null} follower */
export function followChanges(follower) {
  changesSoFar();
  changeFollower = follower;
}

/**
 * Whether a script has just written to an element's inline style, as one that animates it does.
 * @param {Node} node
 */
export const wasJustRestyled = (node) => performance.now() - (restyledAt.get(node) ?? -Infinity) < 100;
