// Finds elements by a selector through shadow roots, and reads a field's value.
import { builtIn, flatDescendants, matchesSelector } from "../dom/dom.js";

export const FIELDS = "input,textarea,[contenteditable]";

/** @type {(element: Element) => string | null} */
export const fieldValue = (element) =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement ? element.value : null;

/** @type {(top: Node, selector: string) => Element[]} */
export function selectDeep(top, selector) {
  new DocumentFragment().querySelector(selector);
  const direct = builtIn(/** @type {Element} */ (top), "querySelectorAll")(selector);
  return [...new Set([...[...flatDescendants(top)].filter((each) => matchesSelector(each, selector)), ...direct])];
}
