// Finds a point at which a pointer reaches an element, or names what is in the way. It sends no input.
import { wasJustRestyled } from "../dom/changes.js";
import {
  boxOf,
  boxesOf,
  builtIn,
  deepestAt,
  flatChildren,
  flatClosest,
  flatContains,
  flatDescendants,
  flatParent,
  hasListener,
  isElementNode,
  localNameOf,
  rawTextOf,
} from "../dom/dom.js";
import { drawnEditorOf } from "../dom/editors.js";
import { idOf } from "../dom/ids.js";
import { labelOf, labelsFor } from "../dom/names.js";
import { USABLE_ROLES, roleOf } from "../dom/roles.js";
import { isDisabled } from "../dom/states.js";
import { boxOfArea, hasArea, isClippedAway, isRendered, isShown } from "../dom/visible.js";
import { runningAnimations } from "../settle/settle.js";
import { askHook, nextFrame } from "../settle/waits.js";
import { frameMatrix } from "../snapshot/frames.js";
import { bringIntoView } from "./scroll.js";
import { shellsOf } from "./widgets.js";

/** @typedef {import("../api.js").Readiness} Readiness */
/** @typedef {import("../api.js").Point} Point */
/** @typedef {Point & { element: Element }} Landing */

const FRACTIONS = [0.5, 0.25, 0.75, 0.06, 0.94];
/** @type {ScrollLogicalPosition[]} */
const ALIGNMENTS = ["center", "end", "start"];

/** @type {WeakRef<Element> | undefined} */
let lastLanding;

/** The element under the point that was last offered, which the caller has had the chance to judge. */
export const lastAimedAt = () => lastLanding?.deref() ?? null;

/**
 * The control, label or frame that a press on an element would work.
 * @param {Element | null} element
 */
export const activatedBy = (element) =>
  flatClosest(element, (each) => USABLE_ROLES.has(roleOf(each)) || /^(label|i?frame)$/.test(localNameOf(each)));

/**
 * Where an element is drawn. One without a box of its own is where its content is.
 * @param {Element} element
 * @returns {DOMRect[]}
 */
function drawnBoxes(element, depth = 0) {
  const own = (element instanceof HTMLAreaElement ? [boxOfArea(element)] : [...boxesOf(element)]).filter(hasArea);
  if (own.length > 0 || depth > 8) return own;
  return flatChildren(element)
    .slice(0, 20)
    .flatMap((child) => {
      if (isElementNode(child)) return drawnBoxes(child, depth + 1);
      const range = new Range();
      range.selectNode(child);
      return [...range.getClientRects()].filter(hasArea);
    });
}

/** @param {Element} element */
function* pointsOn(element) {
  const onScreen = drawnBoxes(element)
    .map((box) => {
      const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
      const [right, bottom] = [Math.min(box.right, innerWidth), Math.min(box.bottom, innerHeight)];
      return new DOMRect(left, top, right - left, bottom - top);
    })
    .filter(hasArea)
    .slice(0, 4);
  for (const down of FRACTIONS) {
    for (const across of FRACTIONS) {
      for (const box of onScreen) yield { x: box.x + box.width * across, y: box.y + box.height * down };
    }
  }
}

/** @type {(inner: Element, outer: Element) => boolean} */
const saysTheSame = (inner, outer) => /\S/.test(rawTextOf(inner)) && rawTextOf(inner).trim() === rawTextOf(outer).trim();

/**
 * Tries points on a surface. One that would work another control inside it is the last resort.
 * @param {Element} surface
 * @param {Element} target
 * @param {Iterable<Point>} points
 */
function probe(surface, target, points) {
  /** @type {{ landing?: Landing, nested?: Landing, cover?: Element }} */
  const found = {};
  const labels = labelsFor(target);
  for (const point of points) {
    const element = deepestAt(point.x, point.y);
    if (!element) continue;
    const owner = [target, surface, ...labels].find((each) => flatContains(each, element));
    // An upload button is often worked through a file input that lies unseen over it.
    if (!owner && roleOf(element) === "file" && Number(getComputedStyle(element).opacity) < 0.1) return { landing: { ...point, element } };
    if (!owner) {
      found.cover ??= element;
      continue;
    }
    const inner = activatedBy(element);
    if (!inner || inner === target || flatContains(inner, owner)) return { landing: { ...point, element } };
    // A tab or an item may be worked only through the link that holds all its text.
    if (owner === target && saysTheSame(inner, target)) return { landing: { ...point, element } };
    if (owner === target) found.nested ??= { ...point, element };
  }
  return found;
}

/** @param {Element} element */
function mayBeMoving(element) {
  const animated = new Set(runningAnimations().map(({ effect }) => /** @type {KeyframeEffect} */ (effect)?.target));
  return flatClosest(element, (each) => animated.has(each) || wasJustRestyled(each)) || askHook("status")?.framing;
}

/** @param {Element} element */
async function isMoving(element) {
  if (!mayBeMoving(element)) return false;
  const before = boxOf(element);
  // The first frame of a transition draws it where it began.
  for (let frames = 0; frames < 2; frames++) {
    await nextFrame();
    const now = boxOf(element);
    const drift = [now.left - before.left, now.top - before.top, now.right - before.right, now.bottom - before.bottom];
    // What only pulses about its centre can be hit all the same.
    if (Math.abs(drift[0] + drift[2]) + Math.abs(drift[1] + drift[3]) > 1) return true;
  }
  return false;
}

/** @type {(cover: Element, target: Element) => Readiness} */
function describeCover(cover, target) {
  /** @type {Element | undefined} */
  let dialog;
  let overlay = cover;
  for (let each = /** @type {Element | null} */ (cover); each && !flatContains(each, target); each = flatParent(each)) {
    if (roleOf(each).endsWith("dialog")) dialog ??= each;
    if (/fixed|absolute|sticky/.test(getComputedStyle(each).position)) overlay = each;
  }
  /** @type {(element: Element) => boolean} */
  const isOpenDialog = (element) => roleOf(element).endsWith("dialog") && isShown(element) && !flatContains(element, target);
  /** @type {(element: Element) => Element[]} */
  const controlsIn = (element) =>
    [...flatDescendants(element)].filter((each) => (USABLE_ROLES.has(roleOf(each)) || hasListener(each)) && isShown(each));
  dialog ??= [...flatDescendants(overlay)].find(isOpenDialog);
  // A bare backdrop belongs to a dialog that stands beside it.
  if (!dialog && (flatContains(cover, target) || controlsIn(overlay).length === 0)) {
    const box = boxOf(overlay);
    if (box.width * box.height > (innerWidth * innerHeight) / 2 || flatContains(cover, target)) {
      dialog = [...flatDescendants(document)].findLast(isOpenDialog);
    }
  }
  const by = dialog ?? overlay;
  const controls = flatContains(by, target) ? [] : controlsIn(by).slice(0, 5);
  return { state: "covered", by: labelOf(by), controls: controls.map(labelOf) };
}

/**
 * @param {Element} surface What is pressed: the target or its label.
 * @param {Element} target
 * @param {() => Iterable<Point>} points
 * @param {(block: ScrollLogicalPosition) => void} scroll
 * @returns {Promise<Readiness>}
 */
async function reach(surface, target, points, scroll) {
  if (await isMoving(surface)) return { state: "moving" };
  const start = boxOf(surface);
  let found = probe(surface, target, points());
  const fits = start.height <= innerHeight && start.width <= innerWidth;
  const centre = { x: start.x + start.width / 2, y: start.y + start.height / 2 };
  const centreOff = centre.x < 0 || centre.y < 0 || centre.x >= innerWidth || centre.y >= innerHeight;
  if (fits && centreOff && hasArea(start)) found = {};
  for (const block of ALIGNMENTS) {
    if (found.landing || found.nested) break;
    scroll(block);
    const again = probe(surface, target, points());
    found = { ...again, cover: found.cover && !flatContains(found.cover, surface) && block !== "center" ? found.cover : again.cover };
  }
  const landing = found.landing ?? found.nested;
  if (!landing) return found.cover ? describeCover(found.cover, target) : { state: "outside" };
  const end = boxOf(surface);
  lastLanding = new WeakRef(landing.element);
  const scrolled = end.x !== start.x || end.y !== start.y;
  return { state: "ready", x: landing.x, y: landing.y, hit: idOf(landing.element), scrolled };
}

/**
 * Editors, selects and sliders take keys in a field that lies under what they draw around it.
 * @param {Element} field
 */
function drawnAround(field) {
  if (!/^(textbox|searchbox|combobox|slider)$/.test(roleOf(field)) || !isRendered(field)) return [];
  const editor = drawnEditorOf(field);
  if (editor) return [editor];
  // A field that is folded away with its surroundings is out of reach.
  const parent = flatParent(field);
  const holder = parent && isClippedAway(getComputedStyle(parent)) ? flatParent(parent) : parent;
  return isShown(field) || (holder && isShown(holder)) ? shellsOf(field) : [];
}

/**
 * The nearest thing around an element that can be hovered, which may be what brings the element into reach.
 * @param {Element} element
 */
export function hoverableAround(element) {
  /** @param {Element} each */
  const isOnPage = (each) => isShown(each) && hasArea(boxOf(each)) && boxOf(each).right + scrollX > 0 && boxOf(each).bottom + scrollY > 0;
  const around = flatClosest(flatParent(element), isOnPage);
  return around && !/^(html|body)$/.test(localNameOf(around)) ? labelOf(around) : null;
}

/** @type {(target: Element, allowDisabled?: boolean) => Promise<Readiness>} */
export async function aimAt(target, allowDisabled) {
  /** @param {Element} each */
  const isDrawn = (each) => isShown(each) && drawnBoxes(each).length > 0;
  const surfaces = [target, ...labelsFor(target), ...drawnAround(target)].filter(isDrawn);
  // A select opens by a press on its box, which one on its label does not bring about.
  if (roleOf(target) === "combobox") surfaces.sort((a, b) => Number(localNameOf(a) === "label") - Number(localNameOf(b) === "label"));
  if (surfaces.length === 0) return { state: "hidden" };
  if (!allowDisabled && isDisabled(target)) return { state: "disabled" };
  /** @type {Readiness | undefined} */
  let obstacle;
  for (const surface of surfaces) {
    /** @param {ScrollLogicalPosition} block */
    const scroll = (block) => bringIntoView(boxedPart(surface), block);
    const readiness = await reach(surface, target, () => pointsOn(surface), scroll);
    if (readiness.state === "ready" || readiness.state === "moving") return readiness;
    obstacle ??= readiness;
  }
  return obstacle ?? { state: "hidden" };
}

/**
 * Something at an element's place that can be scrolled to, for one that has no box.
 * @param {Element} element
 */
function boxedPart(element) {
  /** @param {Element} each */
  const hasBox = (each) => boxesOf(each).length > 0;
  if (hasBox(element)) return element;
  for (const inner of flatDescendants(element)) if (hasBox(inner)) return inner;
  return flatClosest(element, hasBox) ?? element;
}

/** @type {(owner: Element | null, point: Point) => Promise<Readiness>} */
export async function projectPoint(owner, { x, y }) {
  if (!owner || !isRendered(owner)) return { state: "hidden" };
  const points = () => {
    const point = frameMatrix(owner).transformPoint({ x, y });
    return [{ x: point.x, y: point.y }];
  };
  return reach(owner, owner, points, (block) => {
    bringIntoView(owner, block);
    const [point] = points();
    if (builtIn(document, "elementFromPoint")(point.x, point.y)) return;
    scrollBy({ left: point.x - innerWidth / 2, top: point.y - innerHeight / 2, behavior: "instant" });
  });
}
