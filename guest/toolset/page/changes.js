// Notices that the DOM changes, from the first call on. It does not look at what the change means.
import { forEveryRoot, isElementNode } from "./dom.js";

/** @type {MutationObserver | undefined} */
let changeObserver;
/** @type {((records: MutationRecord[]) => void) | null} */
let changeFollower = null;
/** @type {WeakMap<Node, number>} */
const restyledAt = new WeakMap();
const pageChanges = { sinceWalk: true, grown: true };

/** @param {MutationRecord[]} records */
function noteChanges(records) {
  if (records.length === 0) return;
  pageChanges.sinceWalk = true;
  changeFollower?.(records);
  const now = performance.now();
  for (const record of records) {
    if (record.attributeName === "style") restyledAt.set(record.target, now);
    else if (!pageChanges.grown) pageChanges.grown = [...record.addedNodes].some(isElementNode);
  }
}

/** What has happened up to this moment. The caller clears a flag that it has dealt with. */
export function changesSoFar() {
  if (!changeObserver) {
    const observer = (changeObserver = new MutationObserver(noteChanges));
    const options = { subtree: true, childList: true, attributes: true, characterData: true };
    forEveryRoot((root) => observer.observe(root, options));
  }
  noteChanges(changeObserver.takeRecords());
  return pageChanges;
}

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
