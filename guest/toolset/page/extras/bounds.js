// Says where an element is drawn, and what panes keep out of a picture.
import { boxOf, builtIn, flatDescendants, flatParent, matchesSelector } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";
import { flowsInline, isShown, overlapOf } from "../dom/visible.js";
import { bringIntoView } from "../input/scroll.js";

/** @typedef {import("../dom/visible.js").Bounds} Bounds */

/** A smaller pane is a widget, and not where the page scrolls. */
const LEAST_SHARE = 0.2;

/**
 * The ancestors whose overflow can take a part of an element, the nearest first.
 * @param {Element} element
 */
export function* panesAround(element) {
  let escapes = getComputedStyle(element).position;
  for (let each = flatParent(element); each && escapes !== "fixed"; each = flatParent(each)) {
    const { overflow, position, display } = getComputedStyle(each);
    if (matchesSelector(each, "html,body") || (escapes === "absolute" && position === "static")) continue;
    if (overflow !== "visible" && !flowsInline(display)) yield each;
    escapes = position;
  }
}

/** @type {(element: Element, drawn: Bounds) => Bounds | null} */
export function withinPanes(element, { left, top, right, bottom }) {
  let shown = /** @type {Bounds | null} */ ({ left, top, right, bottom });
  for (const pane of panesAround(element)) shown &&= overlapOf(shown, boxOf(pane));
  return shown;
}

/** @param {Element} element */
const hiddenHeight = (element) =>
  /auto|scroll/.test(getComputedStyle(element).overflowY) ? builtIn(element, "scrollHeight") - builtIn(element, "clientHeight") : 0;

/** @param {Element} element */
export function boundsOf(element) {
  if (!isShown(element)) return null;
  bringIntoView(element, "nearest");
  const box = boxOf(element);
  const shown = withinPanes(element, box);
  return shown && { shown, height: box.height + hiddenHeight(element) };
}

/** @type {(owner: Element, inner: Bounds) => Bounds | null} */
export function boundsThroughFrame(owner, inner) {
  const box = boxOf(owner);
  const style = getComputedStyle(owner);
  const x = box.left + owner.clientLeft + parseFloat(style.paddingLeft);
  const y = box.top + owner.clientTop + parseFloat(style.paddingTop);
  const shown = overlapOf({ left: inner.left + x, top: inner.top + y, right: inner.right + x, bottom: inner.bottom + y }, box);
  return shown && withinPanes(owner, shown);
}

/** @type {import("../api.js").Methods["panes"]} */
export function listPanes({ viewportArea }) {
  const page = builtIn(document, "scrollingElement");
  const isLarge = (/** @type {Element} */ each) => builtIn(each, "clientWidth") * builtIn(each, "clientHeight") >= LEAST_SHARE * viewportArea;
  const hidden = (/** @type {Element} */ each) => {
    const beyond = builtIn(each, "scrollHeight") - builtIn(each, "clientHeight");
    if (each === page) return window === top ? 0 : beyond;
    return beyond > 4 && isShown(each) ? hiddenHeight(each) : 0;
  };
  const panes = [...flatDescendants(document)].filter((each) => isLarge(each) && hidden(each) > 4);
  return panes.slice(0, 3).map((pane) => ({ pane: labelOf(pane), hidden: hidden(pane) }));
}
