// Names an element as its developer knows it, and says where on the page it is.
import { attributeOf, boxOf, localNameOf } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";
import { clip, wordsIn } from "../dom/strings.js";

const CLASSES_SHOWN = 3;

/** @type {(box: import("../dom/visible.js").Bounds) => import("../api.js").Area} */
export const pageArea = ({ left, top, right, bottom }) => [left + scrollX, top + scrollY, right - left, bottom - top];

/** @param {Element} element */
export function tagOf(element) {
  const id = attributeOf(element, "id");
  const classes = wordsIn(attributeOf(element, "class")).slice(0, CLASSES_SHOWN);
  return clip([localNameOf(element) + (id ? `#${id}` : ""), ...classes].join("."), 80);
}

/** @type {(element: Element) => import("../api.js").Sighting} */
export const sightingOf = (element) => ({ ...labelOf(element), tag: tagOf(element), area: pageArea(boxOf(element)) });
