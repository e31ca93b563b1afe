// Scrolls the page and its panes, at once whatever their `scroll-behavior`.
import { boxOf, builtIn, flatClosest, flatDescendants, flatParent, frameIdOf } from "../dom/dom.js";
import { isRendered } from "../dom/visible.js";

const pageScroller = () => builtIn(document, "scrollingElement") ?? builtIn(document, "documentElement");

/** @type {(element: Element, block: ScrollLogicalPosition) => void} */
export function bringIntoView(element, block) {
  builtIn(element, "scrollIntoView")({ block, inline: block === "nearest" ? "nearest" : "center", behavior: "instant" });
}

/**
 * How far a person could still scroll an element in a direction.
 * @type {(element: Element, dx: number, dy: number) => number}
 */
function roomToScroll(element, dx, dy) {
  const vertical = Math.abs(dy) >= Math.abs(dx);
  const range = vertical
    ? builtIn(element, "scrollHeight") - builtIn(element, "clientHeight")
    : builtIn(element, "scrollWidth") - builtIn(element, "clientWidth");
  if (range < 1) return 0;
  const style = getComputedStyle(element);
  const overflow = vertical ? style.overflowY : style.overflowX;
  if (element === pageScroller()) {
    const body = builtIn(document, "body");
    const inherited = overflow === "visible" && body ? getComputedStyle(body) : style;
    if (/hidden|clip/.test(vertical ? inherited.overflowY : inherited.overflowX)) return 0;
  } else if (!/auto|scroll/.test(overflow)) {
    return 0;
  }
  const offset = builtIn(element, vertical ? "scrollTop" : "scrollLeft");
  // Right-to-left and reversed boxes count back from zero.
  const reversed = offset < 0 || (vertical ? style.flexDirection === "column-reverse" : style.direction === "rtl");
  const position = reversed ? range + offset : offset;
  return (vertical ? dy : dx) > 0 ? range - position : position;
}

/** @type {(dx: number, dy: number) => Element | null} */
function mainScroller(dx, dy) {
  /** @param {Element} element */
  const scrolls = (element) => roomToScroll(element, dx, dy) + roomToScroll(element, -dx, -dy) >= 1;
  const page = pageScroller();
  if (!page || scrolls(page)) return page;
  let [largest, largestArea] = [/** @type {Element | null} */ (null), 0];
  for (const element of flatDescendants(document)) {
    if (!(scrolls(element) || frameIdOf(element)) || !isRendered(element)) continue;
    const { width, height } = boxOf(element);
    if (width * height > largestArea) [largest, largestArea] = [element, width * height];
  }
  return largest;
}

/** @type {(from: Element | null, dx: number, dy: number) => ReturnType<import("../api.js").Methods["scroll"]>} */
export function scrollFrom(from, dx, dy) {
  if (!dx && !dy) {
    if (!from) return { dx: 0, dy: 0, atEnd: false };
    const before = boxOf(from);
    bringIntoView(from, before.height > innerHeight ? "start" : "center");
    const after = boxOf(from);
    return { dx: Math.round(before.x - after.x), dy: Math.round(before.y - after.y), atEnd: false };
  }
  const page = pageScroller();
  /** @param {Element} element */
  const asScroller = (element) => (flatParent(element) || !page ? element : page);
  const nearest = flatClosest(from, (each) => frameIdOf(each) || roomToScroll(asScroller(each), dx, dy) >= 1);
  const pane = from ? nearest && asScroller(nearest) : mainScroller(dx, dy);
  if (!pane) return { dx: 0, dy: 0, atEnd: true };
  const frame = frameIdOf(pane);
  if (frame) return { dx: 0, dy: 0, atEnd: true, frame };
  const [left, top] = [builtIn(pane, "scrollLeft"), builtIn(pane, "scrollTop")];
  builtIn(pane, "scrollBy")({ left: dx, top: dy, behavior: "instant" });
  return {
    dx: Math.round(builtIn(pane, "scrollLeft") - left),
    dy: Math.round(builtIn(pane, "scrollTop") - top),
    atEnd: roomToScroll(pane, dx, dy) < 1,
  };
}
