// Finds elements by a selector through shadow roots, and reads a field's value.
import { attributeOf, builtIn, flatDescendants, matchesSelector } from "../dom/dom.js";

export const FIELDS = "input,textarea,[contenteditable]";

/** @type {(element: Element) => string | null} */
export const fieldValue = (element) =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement ? element.value : null;

/**
 * What an element draws when it has nothing else to show.
 * @param {Element} element
 */
export const fallbackText = (element) =>
  attributeOf(element, element instanceof HTMLImageElement && element.naturalWidth === 0 ? "alt" : "placeholder") ?? "";

/** @type {(top: Node, selector: string) => Element[]} */
export function selectDeep(top, selector) {
  new DocumentFragment().querySelector(selector);
  const direct = builtIn(/** @type {Element} */ (top), "querySelectorAll")(selector);
  return [...new Set([...[...flatDescendants(top)].filter((each) => matchesSelector(each, selector)), ...direct])];
}
