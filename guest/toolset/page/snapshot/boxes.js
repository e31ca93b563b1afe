// How boxes cut off what is in them, and which nodes of an outline are in view.
import { boxOf, builtIn, treeRootOf } from "../dom/dom.js";
import { boxOfArea, hasArea, overlapOf } from "../dom/visible.js";

/** @typedef {import("../dom/visible.js").Bounds} Bounds */
/** @typedef {import("./outline.js").Outline} Outline */
/**
 * A box that decides where its content can be seen.
 * @typedef {object} Place
 * @property {Element} element
 * @property {Place | null} outer
 * @property {"" | "absolute" | "fixed"} floats
 * @property {boolean} clips
 * @property {Element | undefined} anchor The nearest box that floats, which may be this one.
 */

/** @type {WeakMap<Element, Place>} */
const places = new WeakMap();
/** @type {Range | undefined} */
let range;

/**
 * The same object for as long as nothing about it changes, so that what was walked inside it can be kept.
 * @type {(element: Element, outer: Place | null, floats: Place["floats"], clips: boolean) => Place}
 */
export function placeFor(element, outer, floats, clips) {
  let place = places.get(element);
  if (place?.outer !== outer || place.floats !== floats || place.clips !== clips) {
    places.set(element, (place = { element, outer, floats, clips, anchor: floats ? element : outer?.anchor }));
  }
  return place;
}

/** @param {Element} pane */
export const hasMoreToScroll = (pane) =>
  builtIn(pane, "scrollHeight") - builtIn(pane, "clientHeight") > 4 || builtIn(pane, "scrollWidth") - builtIn(pane, "clientWidth") > 4;

/** All that a walk takes from the layout of a box that hides its overflow. @param {Element} pane */
export function paneState(pane) {
  const { width, height } = boxOf(pane);
  return `${width <= 1} ${height <= 1} ${hasMoreToScroll(pane)}`;
}

/** @type {(box: DOMRect, view: Bounds) => boolean} */
export const meets = (box, view) => box.bottom > view.top && box.top < view.bottom && box.right > view.left && box.left < view.right;

/** @type {(run: [Node, Node], view: Bounds) => boolean} */
function isRunInView([first, last], view) {
  (range ??= new Range()).selectNodeContents(first);
  if (meets(range.getBoundingClientRect(), view)) return true;
  if (last === first || treeRootOf(last) !== treeRootOf(first)) return false;
  range.setEndAfter(last);
  return meets(range.getBoundingClientRect(), view);
}

/** @type {(node: Outline, view: Bounds) => "inside" | "near" | "far"} */
function whereIs({ drawn, run }, view) {
  if (run) return isRunInView(run, view) ? "inside" : "near";
  const box = drawn instanceof HTMLAreaElement ? boxOfArea(drawn) : boxOf(drawn);
  if (meets(box, view)) return "inside";
  const isAbove = () => box.bottom <= view.top && box.top + builtIn(drawn, "scrollHeight") <= view.top;
  return hasArea(box) && (box.top >= view.bottom + innerHeight || isAbove()) ? "far" : "near";
}

/**
 * The positions of the nodes that are in view, or hold one that is. What lies in a far box is not asked, unless it floats.
 * @type {(nodes: Outline[], lines: import("../api.js").WalkNode[]) => number[]}
 */
export function positionsInView(nodes, lines) {
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  /** @type {Map<Place | null, Bounds | null>} */
  const views = new Map([[null, screen]]);
  /** @type {(place: Place | null) => Bounds | null} */
  function viewOf(place) {
    if (place && !views.has(place)) {
      const outer = place.floats === "fixed" ? screen : (viewOf(place.outer) ?? (place.floats ? screen : null));
      views.set(place, outer && place.clips ? overlapOf(outer, boxOf(place.element)) : outer);
    }
    return views.get(place) ?? null;
  }
  /** @type {Set<number>} */
  const inView = new Set();
  /** @type {{ at: number, isFar: boolean }[]} The ancestors of the node, by depth. */
  const trail = [];
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at];
    let [depth] = lines[at];
    const outer = trail[depth - 1];
    const view = outer?.isFar && nodes[outer.at].place?.anchor === node.place?.anchor ? null : viewOf(node.place);
    const where = view ? whereIs(node, view) : "far";
    trail[depth] = { at, isFar: where === "far" };
    while (where === "inside" && depth >= 0 && !inView.has(trail[depth].at)) inView.add(trail[depth--].at);
    if (where === "far" && !node.holdsFloating) at += node.size;
  }
  return [...inView];
}
