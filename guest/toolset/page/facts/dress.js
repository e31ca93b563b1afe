// Reads how an element is dressed: the names that its author gave it, and its colours.
import { attributeNamesOf, attributeOf, builtIn, isInDocument, localNameOf, matchesSelector, rawTextOf } from "../dom/dom.js";
import { wordsIn } from "../dom/strings.js";
import { isShown } from "../dom/visible.js";

const NAMING_ATTRIBUTE = /^(class|id|variant|severity|kind|type|color|intent|tone|theme|appearance|data-.*)$/;
const BUSY_WORD = /(^|[^a-z])(busy|loading|running|pending|skeleton|spinner|spinning|recalculating|generating|submitting)([^a-z]|$)/i;
const ENDS_BUSY = /(^|[^a-z])(busy|loading|running|pending|submitting)$/i;
const TOAST = "[class*=toast i]";
const BUSY_ELEMENT = "[aria-busy=true],[role=progressbar]:not([aria-valuenow]),progress:not([value])";

/** @type {Map<string, [number, number, number] | null>} */
const knownColours = new Map();
/** @type {OffscreenCanvasRenderingContext2D | null} */
let palette = null;

/**
 * The words in an element's tag, classes and other naming attributes.
 * @param {Element} element
 */
function namesOf(element) {
  const tag = localNameOf(element);
  const names = tag.includes("-") ? [tag] : [];
  for (const name of attributeNamesOf(element)) {
    const value = NAMING_ATTRIBUTE.test(name) ? (attributeOf(element, name) ?? "") : null;
    if (value === "" || value === "true") names.push(name.replace(/^data-/, ""));
    else if (value && (name === "class" || (value.length < 50 && !value.includes(" ")))) names.push(...wordsIn(value));
  }
  return names;
}

/** @type {(element: Element, telling: RegExp) => string} */
export const marksOf = (element, telling) => namesOf(element).filter((name) => telling.test(name)).join(" ").slice(0, 200);

/**
 * Whether the element, or something in it, is a sign of work going on.
 * @param {Element} element
 */
export function saysBusy(element) {
  if (!isInDocument(element)) return false;
  const spaced = namesOf(element).map((name) => name.replace(/[A-Z]/g, " $&"));
  // A name such as `data-loading-overlay` or `busy-spinners` on the whole page is a setting.
  const says = matchesSelector(element, "html,body") ? ENDS_BUSY : BUSY_WORD;
  const isNamed = spaced.some((name) => says.test(name) && !/:|\bno[nt]?\b/i.test(name));
  const sign = isNamed || matchesSelector(element, BUSY_ELEMENT) ? element : builtIn(element, "querySelector")(BUSY_ELEMENT);
  return sign !== null && isShown(sign);
}

/** How many such signs the document shows. */
export function countBusy() {
  const named = ["class", "data-testid"].flatMap((name) => ["loading", "spinner", "busy", "skeleton"].map((word) => `[${name}*=${word} i]`));
  return [...builtIn(document, "querySelectorAll")([BUSY_ELEMENT, ...named].join())].slice(0, 200).filter(saysBusy).length;
}

/**
 * Red, green and blue, whatever the colour's notation; null for a grey or a clear one.
 * @param {string} written
 */
function tintOf(written) {
  if (!knownColours.has(written) && (palette ??= new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }))) {
    palette.clearRect(0, 0, 1, 1);
    palette.fillStyle = "transparent";
    palette.fillStyle = written;
    palette.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = palette.getImageData(0, 0, 1, 1).data;
    const isTinted = alpha > 8 && Math.max(red, green, blue) - Math.min(red, green, blue) > 6;
    knownColours.set(written, isTinted ? [red, green, blue] : null);
  }
  return knownColours.get(written) ?? null;
}

/**
 * The colours of a wordless ornament before the text, such as a toast's icon.
 * @param {Element} box
 */
function iconColours(box) {
  const icon = builtIn(box, "previousElementSibling");
  if (!icon || rawTextOf(icon).trim()) return [];
  const parts = [icon, ...builtIn(icon, "querySelectorAll")("*")].slice(0, 6).map((part) => getComputedStyle(part));
  return parts.flatMap((style) => [style.backgroundColor, style.fill, style.color]);
}

/**
 * The fill of a wordless dot or square elsewhere in an announcement, such as in a toast's header.
 * @param {Element} box
 */
function swatchColours(box) {
  const swatch = matchesSelector(box, TOAST) ? "span,svg,i,div" : matchesSelector(box, "[role=alert],[role=status]") ? "span,svg,i" : "";
  const parts = swatch ? [...builtIn(box, "querySelectorAll")(swatch)] : [];
  return parts.slice(0, 6).filter((part) => !rawTextOf(part).trim()).map((part) => getComputedStyle(part).backgroundColor);
}

/**
 * A text's tints: its backgrounds from the inside out, its letters, its borders, and if wanted its icon.
 * @type {(element: Element, boxes: Element[], withIcon: boolean) => [number, number, number][]}
 */
export function coloursOf(element, boxes, withIcon) {
  const own = boxes.filter((box) => !matchesSelector(box, "html,body"));
  const styles = own.map((box) => getComputedStyle(box));
  const { color } = getComputedStyle(element);
  const body = builtIn(document, "body");
  const written = [
    ...styles.map((style) => style.backgroundColor),
    ...(body && color === getComputedStyle(body).color ? [] : [color]),
    ...styles.filter((style) => parseFloat(style.borderLeftWidth) > 0).map((style) => style.borderLeftColor),
    ...(withIcon || own.some((box) => matchesSelector(box, TOAST)) ? [...own.slice(0, 3).flatMap(iconColours), ...own.flatMap(swatchColours)] : []),
  ];
  return written.map(tintOf).filter((tint) => tint !== null).slice(0, 4);
}
