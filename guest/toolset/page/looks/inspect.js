// Measures one element, and finds what hides, cuts or covers it.
import { boxOf, builtIn, deepestAt, flatClosest, flatContains, flatParent, rawTextOf } from "../dom/dom.js";
import { flowsInline, hasArea, isClippedAway, overlapOf } from "../dom/visible.js";
import { panesAround } from "../extras/bounds.js";
import { bringIntoView } from "../input/scroll.js";
import { colorsAt, contrastOf } from "./colors.js";
import { middleOf } from "./legibility.js";
import { sightingOf } from "./sighting.js";

/** The middle first, then near each corner, as shares of the width and height. */
const SPOTS = [[0.5, 0.5], [0.1, 0.15], [0.9, 0.15], [0.1, 0.85], [0.9, 0.85]];

/** @type {(element: Element) => import("../api.js").Obstacle | null} */
function hiderOf(element) {
  /** @type {(each: Element) => string | false} */
  const cause = (each) => {
    const style = getComputedStyle(each);
    const parent = flatParent(each);
    const startsHiding = style.visibility !== "visible" && (!parent || getComputedStyle(parent).visibility === "visible");
    if (startsHiding && getComputedStyle(element).visibility !== "visible") return `visibility: ${style.visibility}`;
    return (style.display === "none" && "display: none") || (style.opacity === "0" && "opacity: 0") || (isClippedAway(style) && "a clip");
  };
  const hider = flatClosest(element, cause);
  return hider && { by: sightingOf(hider), how: cause(hider) || "", share: 1 };
}

/** @type {(bounds: import("../dom/visible.js").Bounds | null) => number} */
const areaOf = (bounds) => (bounds ? (bounds.right - bounds.left) * (bounds.bottom - bounds.top) : 0);

/**
 * The nearest ancestor whose overflow takes a part of the element.
 * @type {(element: Element, box: DOMRect) => import("../api.js").Obstacle | null}
 */
function cutterOf(element, box) {
  for (const pane of panesAround(element)) {
    const share = 1 - areaOf(overlapOf(box, boxOf(pane))) / areaOf(box);
    if (share > 0.01) return { by: sightingOf(pane), how: `overflow: ${getComputedStyle(pane).overflow}`, share };
  }
  return null;
}

/**
 * Only what is in the viewport can be hit, so this scrolls there and back.
 * @type {(element: Element) => import("../api.js").Obstacle | null}
 */
function coverOf(element) {
  const positions = [];
  for (let each = flatParent(element); each; each = flatParent(each)) positions.push({ each, left: each.scrollLeft, top: each.scrollTop });
  if (areaOf(overlapOf(boxOf(element), new DOMRect(0, 0, innerWidth, innerHeight))) < areaOf(boxOf(element)) / 2) bringIntoView(element, "center");
  const { x, y, width, height } = boxOf(element);
  const hits = SPOTS.map(([across, down]) => deepestAt(x + across * width, y + down * height));
  for (const { each, left, top } of positions) builtIn(each, "scrollTo")({ left, top, behavior: "instant" });
  const covers = hits.filter((hit) => hit !== null && !flatContains(element, hit) && !flatContains(hit, element));
  if (!covers[0]) return null;
  const isLifted = (/** @type {Element} */ each) => getComputedStyle(each).position !== "static" && !flatContains(each, element);
  const cover = flatClosest(covers[0], isLifted) ?? covers[0];
  const { position, zIndex } = getComputedStyle(cover);
  return { by: sightingOf(cover), how: `position: ${position}; z-index: ${zIndex}`, share: covers.length / SPOTS.length };
}

/** @param {Element} element */
function animatedStyles(element) {
  const frames = builtIn(element, "getAnimations")().flatMap(({ effect }) => (effect instanceof KeyframeEffect ? effect.getKeyframes() : []));
  return [...new Set(frames.flatMap(Object.keys))].filter((key) => !/^(offset|computedOffset|easing|composite)$/.test(key)).join(", ");
}

/** @type {(element: Element, names: string[]) => Record<string, string[]>} */
export function longhandsOf(element, names) {
  const { direction, writingMode } = getComputedStyle(element);
  const [start, end] = direction === "rtl" ? ["right", "left"] : ["left", "right"];
  const sides = { "inline-start": start, "inline-end": end, "block-start": "top", "block-end": "bottom", "inline-size": "width", "block-size": "height" };
  const physical = (/** @type {string} */ name) =>
    writingMode === "horizontal-tb" ? Object.entries(sides).reduce((all, [logical, side]) => all.replace(logical, side), name).replace(/^inset-/, "") : name;
  const { style } = /** @type {HTMLElement} */ (builtIn(document, "createElementNS")("http://www.w3.org/1999/xhtml", "div"));
  const expand = (/** @type {string} */ name) => {
    style.cssText = "";
    style.setProperty(name, "initial");
    return name === "all" ? [name] : [...style].map(physical);
  };
  return Object.fromEntries(names.map((name) => [name, expand(name)]));
}

/** @type {(element: Element, styles: string[]) => import("../api.js").Measures} */
export function measure(element, styles) {
  const box = boxOf(element);
  const style = getComputedStyle(element);
  const hidden = hiderOf(element);
  const isDrawn = hasArea(box) && !hidden;
  const colors = isDrawn && rawTextOf(element)?.trim() ? colorsAt(element, middleOf(box)) : null;
  const [width, height] = /** @type {const} */ (["Width", "Height"]).map((side) => builtIn(element, `scroll${side}`) - builtIn(element, `client${side}`));
  return {
    at: sightingOf(element),
    animated: animatedStyles(element),
    isClickThrough: style.pointerEvents === "none",
    computed: styles.map((name) => style.getPropertyValue(name).slice(0, 500)),
    excess: flowsInline(style.display) ? [0, 0] : [width, height],
    contrast: colors && contrastOf(colors, style),
    hidden,
    cut: isDrawn ? cutterOf(element, box) : null,
    covered: isDrawn ? coverOf(element) : null,
  };
}
