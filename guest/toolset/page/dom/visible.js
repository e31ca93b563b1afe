// Tells what is drawn, and where. It knows nothing of roles or names.
import { boxOf, builtIn, flatChildren, flatClosest, flatParent, isElementNode, localNameOf, matchesSelector, treeRootOf } from "./dom.js";

/** @typedef {{ left: number, top: number, right: number, bottom: number }} Bounds */

/** @type {(a: Bounds, b: Bounds) => Bounds | null} */
export function overlapOf(a, b) {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

/** @type {(box: DOMRect) => boolean} */
export const hasArea = (box) => box.width > 0 && box.height > 0;

/** @type {(display: string) => boolean} */
export const flowsInline = (display) => display === "inline" || display === "contents" || display.startsWith("ruby");

/**
 * Whether an element has a box that is not hidden, or stands in for its children.
 * @param {Element} element
 */
export function isRendered(element) {
  if (builtIn(element, "checkVisibility")({ visibilityProperty: true })) return true;
  const drawn =
    element instanceof HTMLAreaElement
      ? imageOfArea(element)
      : flatClosest(element, (each) => getComputedStyle(each).display !== "contents");
  if (!drawn || drawn === element || getComputedStyle(element).visibility !== "visible") return false;
  return builtIn(drawn, "checkVisibility")();
}

/**
 * Whether `clip` or `clip-path` leaves nothing of an element.
 * @param {CSSStyleDeclaration} style
 */
export function isClippedAway(style) {
  if (/^inset\((50|100)%\)/.test(style.clipPath)) return true;
  const edges = style.clip.match(/-?[\d.]+/g)?.map(Number);
  if (edges?.length !== 4 || !/absolute|fixed/.test(style.position)) return false;
  return edges[1] - edges[3] <= 1 || edges[2] - edges[0] <= 1;
}

/**
 * Whether a box hides its overflow and has no room for anything.
 * @param {CSSStyleDeclaration} style
 * @param {DOMRect} box
 */
export function isShut(style, box) {
  return (box.height <= 1 && style.overflowY !== "visible") || (box.width <= 1 && style.overflowX !== "visible");
}

/**
 * Whether a person could see the element after scrolling to it.
 * @param {Element} element
 */
export function isShown(element) {
  if (!isRendered(element)) return false;
  let escapes = "";
  for (let each = /** @type {Element | null} */ (element); each; each = flatParent(each)) {
    if (localNameOf(each) === "body" || localNameOf(each) === "html" || escapes === "fixed") break;
    const style = getComputedStyle(each);
    if (isClippedAway(style)) return false;
    if (escapes === "absolute" && style.position === "static") continue;
    if (!flowsInline(style.display) && style.overflow !== "visible" && isShut(style, boxOf(each))) return false;
    escapes = style.position;
  }
  return true;
}

/**
 * Whether the element is parked where no scrolling leads, as the content of a shut drawer is.
 * @param {Element} element
 */
export function isParked(element) {
  const box = boxOf(element);
  for (let each = /** @type {Element | null} */ (element); each && hasArea(box); each = flatParent(each)) {
    const { position, overflow } = getComputedStyle(each);
    if (builtIn(each, "getAnimations")().length > 0) break;
    const scrolls = /auto|scroll/.test(overflow) && each !== element;
    if (scrolls && !matchesSelector(each, "html,body")) return isParked(each);
    if (position === "fixed") return !overlapOf(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  }
  return false;
}

/**
 * The children that an element draws: a closed `details` has only its summary.
 * @param {Element} element
 */
export function drawnChildren(element) {
  const children = flatChildren(element);
  if (!(element instanceof HTMLDetailsElement) || element.open) return children;
  return children.filter((child) => isElementNode(child) && localNameOf(child) === "summary").slice(0, 1);
}

/** @param {HTMLAreaElement} area */
function imageOfArea(area) {
  const map = area.closest("map");
  const images = builtIn(treeRootOf(area), "querySelectorAll")("img[usemap]");
  return [...images].find((image) => image.getAttribute("usemap") === `#${map?.name || map?.id}`) ?? null;
}

/**
 * The rectangle around an image map's area.
 * @param {HTMLAreaElement} area
 */
export function boxOfArea(area) {
  const image = imageOfArea(area);
  if (!image) return new DOMRect();
  const frame = boxOf(image);
  const numbers = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (area.shape === "default" || numbers.length < 3) return frame;
  const [x, y, radius] = numbers;
  const points = area.shape.startsWith("circ") ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const xs = points.filter((_, index) => index % 2 === 0);
  const ys = points.filter((_, index) => index % 2 === 1);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return new DOMRect(frame.x + left, frame.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
}

/** @returns {import("../api.js").Viewport} */
export function viewportNow() {
  const page = builtIn(document, "scrollingElement") ?? builtIn(document, "documentElement");
  return {
    width: innerWidth,
    height: innerHeight,
    scrollX: Math.round(scrollX),
    scrollY: Math.round(scrollY),
    pageWidth: page?.scrollWidth ?? 0,
    pageHeight: page?.scrollHeight ?? 0,
    pixelRatio: devicePixelRatio,
  };
}

export function showsText() {
  const texts = builtIn(document, "createTreeWalker")(document, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.nodeValue?.trim() && text.parentElement && isRendered(text.parentElement)) return true;
  }
  return false;
}
