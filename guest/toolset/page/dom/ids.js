// Numbers elements without keeping them alive or marking them.
import { flatParent, isInDocument } from "./dom.js";

/** @type {WeakMap<Element, number>} */
const idsByElement = new WeakMap();
/** @type {Map<number, WeakRef<Element>>} */
const elementsById = new Map();
/** @type {Set<number>} */
const reportedGone = new Set();
let lastId = 0;

/** @param {Element} element */
export function idOf(element) {
  let id = idsByElement.get(element);
  if (id === undefined) {
    id = ++lastId;
    idsByElement.set(element, id);
    elementsById.set(id, new WeakRef(element));
  }
  return id;
}

/** @param {number} id */
export function elementWithId(id) {
  const element = elementsById.get(id)?.deref();
  return element && isInDocument(element) ? element : null;
}

/** @param {Element} container */
export function idsInside(container) {
  const ids = [];
  for (const [id, reference] of elementsById) {
    /** @type {Node | null | undefined} */
    let node = reference.deref();
    while (node && node !== container) node = flatParent(node);
    if (node) ids.push(id);
  }
  return ids;
}

/** The ids whose elements have left since the last call. One that comes back keeps its id. */
export function takeGoneIds() {
  const gone = [];
  for (const [id, reference] of elementsById) {
    const element = reference.deref();
    if (element && isInDocument(element)) {
      reportedGone.delete(id);
      continue;
    }
    if (!reportedGone.has(id)) gone.push(id);
    if (element) {
      reportedGone.add(id);
    } else {
      reportedGone.delete(id);
      elementsById.delete(id);
    }
  }
  return gone;
}
