// Gets a page or a pane ready for a picture of its whole length.
import { boxOf, builtIn, flatDescendants, matchesSelector } from "../dom/dom.js";
import { isRendered } from "../dom/visible.js";
import { withinPanes } from "./bounds.js";

const IMAGES_MS = 3_000;
const MOST_SCREENS = 40;
/** How libraries hold back a picture until it comes into view. */
const HELD_BACK = "img:not([src]),[data-src],[data-srcset],[data-bg],[data-original],[data-lazy]";

const nextPaint = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))));

/** @type {(scope: Node) => Element[]} */
const withSelf = (scope) => [...(scope instanceof Element ? [scope] : []), ...flatDescendants(scope)];

/** @type {(element: Element) => element is HTMLImageElement} */
const isAwaited = (element) => element instanceof HTMLImageElement && !element.complete && isRendered(element);

/** @type {(scope: Node) => HTMLImageElement[]} Those that a pane keeps out of sight may never be asked for. */
const awaitedImages = (scope) => withSelf(scope).filter(isAwaited).filter((image) => withinPanes(image, grown(boxOf(image))));

/** An image that has not come may have no size yet. */
const grown = (/** @type {DOMRect} */ { x, y, width, height }) => new DOMRect(x, y, width || 1, height || 1);

/** @type {(images: HTMLImageElement[], ms: number) => Promise<unknown>} */
const arrivalOf = (images, ms) => Promise.race([Promise.allSettled(images.map((image) => image.decode())), new Promise((done) => setTimeout(done, ms))]);

/** @type {(pane: Element, top: number) => void} */
const scrollPane = (pane, top) => builtIn(pane, "scrollTo")({ top, behavior: "instant" });

/** @param {number} top */
export async function scrollPageTo(top) {
  const before = scrollY;
  scrollTo({ top, behavior: "instant" });
  if (scrollY !== before) await nextPaint();
  return before;
}

/** @param {Element | null} part Null for the whole page. */
export async function loadImages(part) {
  const page = builtIn(document, "scrollingElement");
  const scope = part ?? document;
  const isLazy = (/** @type {Element} */ each) => isAwaited(each) || matchesSelector(each, HELD_BACK);
  if (!page || !withSelf(scope).some(isLazy)) return 0;
  const { scrollTop, scrollHeight } = page;
  const [from, to] = part ? [scrollTop + boxOf(part).top, scrollTop + boxOf(part).bottom] : [0, scrollHeight];
  for (let top = from; top < Math.min(to, from + MOST_SCREENS * innerHeight); top += innerHeight) {
    scrollPane(page, top);
    await nextPaint();
  }
  scrollPane(page, scrollTop);
  await arrivalOf(awaitedImages(scope), IMAGES_MS);
  await nextPaint();
  return awaitedImages(scope).length;
}

/** @type {(pane: Element, top: number | undefined) => Promise<import("../api.js").Strip | null>} */
export async function showStrip(pane, top) {
  const isPage = pane === builtIn(document, "scrollingElement");
  if (!isPage && !/auto|scroll/.test(getComputedStyle(pane).overflowY)) return null;
  if (top !== undefined) {
    scrollPane(pane, top);
    await nextPaint();
    await arrivalOf(awaitedImages(pane), IMAGES_MS / 3);
    await nextPaint();
  }
  const { x, y } = isPage ? { x: 0, y: 0 } : boxOf(pane);
  const inner = new DOMRect(x + pane.clientLeft, y + pane.clientTop, pane.clientWidth, pane.clientHeight);
  const shown = isPage ? inner : withinPanes(pane, inner);
  return shown && { shown, scrolled: pane.scrollTop, from: pane.scrollTop + shown.top - inner.top, length: pane.scrollHeight };
}
