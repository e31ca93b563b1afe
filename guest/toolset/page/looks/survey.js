// One pass over what a document draws: its elements, its lines of text, and what cuts them off.
import { boxOf, builtIn, isElementNode, localNameOf, nodeTypeOf } from "../dom/dom.js";
import { drawnChildren, flowsInline, isClippedAway, isRendered, overlapOf } from "../dom/visible.js";

/** @typedef {import("../dom/visible.js").Bounds} Bounds */
/**
 * @typedef {object} Frame What the ancestors allow an element.
 * @property {Bounds} reach What scrolling can bring into sight.
 * @property {Bounds} sight What panes show now.
 * @property {Element | null} cutter The nearest element that hides its overflow.
 * @property {Element | null} layer The nearest one that stays in place as the page scrolls.
 * @property {boolean} isMoved Whether a transform lies between it and its cutter, as in a carousel.
 * @property {boolean} isPaned Whether anything but the page itself takes its overflow.
 */
/** @typedef {{ element: Element, box: DOMRect, frame: Frame, parent: Drawn | null }} Drawn */
/** @typedef {{ element: Element, words: string, lines: DOMRect[], frame: Frame }} Text */
/**
 * @typedef {object} Survey
 * @property {Drawn[]} elements
 * @property {Element[]} clearInputs Those that lie unseen over a drawing of themselves.
 * @property {Text[]} texts
 * @property {boolean} isWhole
 * @property {(element: Element) => CSSStyleDeclaration} styleOf
 */

const MOST_ELEMENTS = 20_000;
const EVERYWHERE = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };
const OPAQUE_TAGS = /^(svg|select|textarea|iframe|canvas|video|audio|object|math)$/;

/** @type {(reach: Bounds, box: DOMRect, overflow: string, start: "left" | "top", end: "right" | "bottom") => void} */
function limit(reach, box, overflow, start, end) {
  if (overflow === "visible") return;
  const scrolls = /auto|scroll/.test(overflow) && box[end] > reach[start] && box[start] < reach[end];
  reach[start] = scrolls ? -Infinity : Math.max(reach[start], box[start]);
  reach[end] = scrolls ? Infinity : Math.min(reach[end], box[end]);
}

/** @type {(frame: Frame, element: Element, style: CSSStyleDeclaration, box: DOMRect) => Frame} */
function frameInside(frame, element, style, box) {
  if (style.overflow === "visible" || flowsInline(style.display)) return frame;
  const reach = { ...frame.reach };
  if (/^(html|body)$/.test(localNameOf(element))) {
    // Their overflow is the viewport's, and a page is often kept from scrolling down only while a dialog is open.
    if (!/hidden|clip/.test(style.overflowX)) return frame;
    return { ...frame, reach: { ...reach, left: 0, right: innerWidth }, cutter: element };
  }
  limit(reach, box, style.overflowX, "left", "right");
  limit(reach, box, style.overflowY, "top", "bottom");
  const sight = overlapOf(frame.sight, box) ?? new DOMRect();
  return { ...frame, reach, sight, cutter: element, isMoved: false, isPaned: true };
}

/** @returns {Survey} */
export function surveyPage() {
  /** @type {Map<Element, CSSStyleDeclaration>} */
  const styles = new Map();
  /** @type {Survey["styleOf"]} */
  const styleOf = (element) => styles.get(element) ?? getComputedStyle(element);
  const survey = /** @type {Survey} */ ({ elements: [], clearInputs: [], texts: [], isWhole: true, styleOf });
  const isLeftward = getComputedStyle(builtIn(document, "documentElement")).direction === "rtl";
  const reach = { ...EVERYWHERE, top: -scrollY, left: isLeftward ? -Infinity : -scrollX };
  /** @type {Frame} */
  const page = { reach, sight: EVERYWHERE, cutter: null, layer: null, isMoved: false, isPaned: false };
  const range = new Range();
  /** @type {[Element, Frame, Frame, Drawn | null][]} Each with the frames for a child in the flow and for a positioned one. */
  const stack = [[builtIn(document, "documentElement"), page, page, null]];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const [element, inFlow, positioned, parent] = next;
    const style = getComputedStyle(element);
    if (style.opacity === "0" && element instanceof HTMLInputElement && isRendered(element)) survey.clearInputs.push(element);
    if (style.display === "none" || style.opacity === "0" || isClippedAway(style)) continue;
    if (styles.set(element, style).size > MOST_ELEMENTS) return { ...survey, isWhole: false };
    const { position } = style;
    const box = boxOf(element);
    let frame = position === "absolute" ? positioned : inFlow;
    if (position === "fixed") frame = { ...page, reach: { left: 0, top: 0, right: innerWidth, bottom: innerHeight }, isPaned: true };
    if (position === "fixed" || position === "sticky") frame = { ...frame, layer: element };
    const isMoved = style.transform !== "none" || style.translate !== "none" || style.rotate !== "none";
    if (isMoved) frame = { ...frame, isMoved };
    const isVisible = style.visibility === "visible";
    const drawn = { element, box, frame, parent };
    if (isVisible) survey.elements.push(drawn);
    if (OPAQUE_TAGS.test(localNameOf(element)) || style.contentVisibility === "hidden") continue;
    const inside = frameInside(frame, element, style, box);
    const children = drawnChildren(element);
    for (const child of isVisible ? children : []) {
      if (nodeTypeOf(child) !== Node.TEXT_NODE || !/[\p{L}\p{N}]/u.test(child.nodeValue ?? "")) continue;
      range.selectNode(child);
      const lines = [...range.getClientRects()].filter((line) => line.width > 0 && line.height > 0);
      const isSeen = (/** @type {DOMRect} */ line) => {
        const seen = overlapOf(line, inside.reach);
        return seen && seen.right - seen.left > 1.5 && seen.bottom - seen.top > 1.5;
      };
      if (lines.some(isSeen)) survey.texts.push({ element, words: child.nodeValue ?? "", lines, frame: inside });
    }
    const holdsPositioned = position !== "static" || isMoved;
    for (const child of children.filter(isElementNode).reverse()) stack.push([child, inside, holdsPositioned ? inside : positioned, drawn]);
  }
  return survey;
}
