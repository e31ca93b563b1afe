// Measures the widgets that are made of several elements: selects, sliders and rows of code boxes.
import { attributeOf, boxOf, builtIn, flatClosest, flatDescendants, flatParent, localNameOf } from "../dom/dom.js";
import { isSliver } from "../dom/editors.js";
import { FIELD_ROLES, USABLE_ROLES, roleOf } from "../dom/roles.js";
import { isRendered, isShown } from "../dom/visible.js";

const LEVELS_UP = 5;
const WIDEST_BOX = 80;

/** @param {Element} element */
function ancestorsOf(element) {
  const ancestors = [];
  for (let each = flatParent(element); each && localNameOf(each) !== "body" && ancestors.length < LEVELS_UP; each = flatParent(each)) {
    ancestors.push(each);
  }
  return ancestors;
}

/**
 * The boxes around a field that belong to it alone, innermost first. A widget draws its value there, often over the field.
 * @param {Element} field
 */
export function shellsOf(field) {
  const ancestors = ancestorsOf(field).filter((each) => !isSliver(each) && isShown(each));
  /** @param {Element} each */
  const isAnother = (each) => each !== field && FIELD_ROLES.has(roleOf(each)) && isShown(each) && attributeOf(each, "aria-hidden") !== "true";
  const tallest = 2 * Math.max(boxOf(field).height, 20);
  /** @type {(shell: Element, at: number) => boolean} */
  const fits = (shell, at) => boxOf(shell).height <= tallest || (at === 0 && (isSliver(field) || !isShown(field)));
  const end = ancestors.findIndex((shell, at) => !fits(shell, at) || [...flatDescendants(shell)].some(isAnother));
  return ancestors.slice(0, end < 0 ? 3 : Math.min(end, 3));
}

/**
 * What a custom select shows as chosen, beside any text in its field.
 * @param {Element} control
 */
export function chosenTextOf(control) {
  const shell = control instanceof HTMLInputElement ? shellsOf(control).findLast((each) => !each.querySelector("label")) : control;
  return shell instanceof HTMLElement ? builtIn(shell, "innerText").slice(0, 1000) : "";
}

/** @type {(slider: Element) => import("../api.js").Range | null} */
export function rangeOf(slider) {
  if (roleOf(slider) !== "slider" || slider instanceof HTMLInputElement) return null;
  const [now, min, max] = [["now", NaN], ["min", 0], ["max", 100]].map(([name, usual]) => Number(attributeOf(slider, `aria-value${name}`) ?? usual));
  if (![now, min, max].every(Number.isFinite)) return null;
  const isUpright = attributeOf(slider, "aria-orientation") === "vertical";
  /** @param {Element} each */
  const lengthOf = (each) => boxOf(each)[isUpright ? "height" : "width"];
  // Some sliders give the role to their whole track, and have no thumb of their own to take hold of.
  const isThumb = boxOf(slider).width < 3 * boxOf(slider).height && boxOf(slider).height < 3 * boxOf(slider).width;
  const track = isThumb ? ancestorsOf(slider).find((each) => lengthOf(each) > 3 * lengthOf(slider)) : undefined;
  const length = track ? lengthOf(track) : 0;
  const across = getComputedStyle(slider).direction === "rtl" ? -length : length;
  return { now, min, max, travel: isUpright ? { x: 0, y: -length } : { x: across, y: 0 } };
}

/** @param {HTMLInputElement} box */
export const takesOneCharacter = (box) => box.maxLength === 1 || box.size === 1 || box.autocomplete === "one-time-code";

/**
 * A field and those after it in a row of small ones that hold a character at most. Empty for any other field.
 * @param {Element} field
 */
export function boxesFrom(field) {
  /** @type {(each: Element) => each is HTMLInputElement} */
  const isBox = (each) =>
    each instanceof HTMLInputElement && /^(text|tel|number|password)$/.test(each.type) && each.value.length <= 1 && boxOf(each).width <= WIDEST_BOX && !isSliver(each);
  if (!isBox(field)) return [];
  /** @param {Element} holder */
  const controlsIn = (holder) => [...flatDescendants(holder)].filter((each) => USABLE_ROLES.has(roleOf(each)) && isRendered(each));
  let levels = 0;
  const row = flatClosest(flatParent(field), (each) => ++levels > 3 || controlsIn(each).filter(isBox).length >= 3);
  const following = row && levels <= 3 ? controlsIn(row) : [];
  const from = following.slice(Math.max(following.indexOf(field), 0));
  const end = from.findIndex((each) => !isBox(each));
  return /** @type {HTMLInputElement[]} */ (end < 0 ? from : from.slice(0, end));
}
