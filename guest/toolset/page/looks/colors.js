// Works out the colours that a text and its background end up with.
import { boxOf, builtIn, flatParent, matchesSelector } from "../dom/dom.js";

/** @typedef {[red: number, green: number, blue: number, alpha: number]} Color Each channel is multiplied by the alpha. */

/** @type {Color} */
const CLEAR = [0, 0, 0, 0];
/** @type {Map<string, Color>} */
const known = new Map();

/**
 * A canvas knows every colour space that a style can name.
 * @param {string} css
 */
function drawn(css) {
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = css;
  pen.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

/** @param {string} css */
export function colorOf(css) {
  let color = known.get(css);
  if (!color) {
    const [red, green, blue, alpha = 1] = css.startsWith("rgb") ? (css.match(/[\d.]+/g) ?? []).map(Number) : drawn(css);
    if (known.size > 1000) known.clear();
    known.set(css, (color = [red * alpha, green * alpha, blue * alpha, alpha]));
  }
  return color;
}

/** @type {(top: Color, under: Color, opacity?: number) => Color} */
const over = (top, under, opacity = 1) => /** @type {Color} */ (top.map((value, at) => (value + under[at] * (1 - top[3])) * opacity));

/** @type {(bounds: import("../dom/visible.js").Bounds, point: import("../api.js").Point) => boolean} */
export const holdsPoint = (bounds, { x, y }) => bounds.left <= x && x <= bounds.right && bounds.top <= y && y <= bounds.bottom;

function canvasColor() {
  const declared = builtIn(document, "querySelector")("meta[name=color-scheme]")?.getAttribute("content") ?? "";
  const { colorScheme } = getComputedStyle(builtIn(document, "documentElement"));
  const schemes = colorScheme === "normal" ? declared : colorScheme;
  const isDark = schemes.includes("dark") && (!schemes.includes("light") || matchMedia("(prefers-color-scheme: dark)").matches);
  return colorOf(isDark ? "rgb(18, 18, 18)" : "rgb(255, 255, 255)");
}

/**
 * The colours of an element's text at a point, by its own and its ancestors' styles. `ground` is the nearest of
 * them with a solid background. Null if a picture, a filter or a shadow has a part in them.
 * @type {(element: Element, point: import("../api.js").Point, styleOf?: (element: Element) => CSSStyleDeclaration) =>
 *   { text: number[], background: number[], ground: Element | null } | null}
 */
export function colorsAt(element, point, styleOf = getComputedStyle) {
  const own = styleOf(element);
  let [text, background] = [colorOf(own.webkitTextFillColor), CLEAR];
  let ground = null;
  if (text[3] === 0 || own.textShadow !== "none" || parseFloat(own.webkitTextStrokeWidth) > 0) return null;
  for (let each = /** @type {Element | null} */ (element); each; each = flatParent(each)) {
    const style = styleOf(each);
    if (!/^(none|drop-shadow.*)$/.test(style.filter) || style.mixBlendMode !== "normal") return null;
    let fill = background[3] < 1 ? colorOf(style.backgroundColor) : CLEAR;
    const hasPicture = background[3] < 1 && style.backgroundImage !== "none";
    if ((fill[3] > 0 || hasPicture) && !matchesSelector(each, "html,body") && !holdsPoint(boxOf(each), point)) fill = CLEAR;
    else if (hasPicture) return null;
    if (fill[3] === 1) ground ??= each;
    const opacity = Number(style.opacity);
    if (fill[3] > 0 || opacity < 1) [text, background] = [over(text, fill, opacity), over(background, fill, opacity)];
  }
  const canvas = background[3] < 1 ? canvasColor() : CLEAR;
  const flat = (/** @type {Color} */ color) => over(color, canvas).slice(0, 3).map(Math.round);
  return { text: flat(text), background: flat(background), ground };
}

/** @param {number[]} color */
function luminance(color) {
  const [red, green, blue] = color.map((value) => value / 255).map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/**
 * As WCAG 2 defines it, with the least that its level AA allows for text of this size.
 * @type {(colors: { text: number[], background: number[] }, style: CSSStyleDeclaration) => import("../api.js").Contrast}
 */
export function contrastOf({ text, background }, style) {
  const [dark, light] = [luminance(text), luminance(background)].sort((a, b) => a - b);
  const isLarge = parseFloat(style.fontSize) >= (Number(style.fontWeight) >= 700 ? 18.66 : 24);
  return { text, background, ratio: (light + 0.05) / (dark + 0.05), least: isLarge ? 3 : 4.5 };
}
