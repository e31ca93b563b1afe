// Which fields hold secrets: those that the page itself declares so, and those that Rust has named.
import { attributeOf, localNameOf, wasPassword } from "./dom.js";

const DECLARING_TOKEN = /(^|\s)(cc-number|cc-csc|current-password|new-password)(\s|$)/i;

/** @type {WeakSet<Element>} */
const marked = new WeakSet();

/** @type {(element: Element) => boolean} */
export const hidesText = (element) =>
  wasPassword(element) || /disc|circle|square/.test(getComputedStyle(element).getPropertyValue("-webkit-text-security"));

/** @param {Element} element */
function takesText(element) {
  if (element instanceof HTMLInputElement) return /^(text|password|tel|number|search)$/.test(element.type);
  return localNameOf(element) === "textarea" || (attributeOf(element, "contenteditable") ?? "false") !== "false";
}

/** @type {(element: Element) => boolean} */
export const declaresSecret = (element) =>
  takesText(element) && (hidesText(element) || DECLARING_TOKEN.test(attributeOf(element, "autocomplete") ?? ""));

/** @type {(element: Element) => boolean} */
export const isSecretField = (element) => marked.has(element) || declaresSecret(element);

/** @type {(element: Element | null) => void} */
export const markSecret = (element) => void (element && marked.add(element));

/** @type {Set<string>} */
const disclosed = new Set();

/** Notes a secret that a reply will hold, so that it is masked even if nobody waits for that reply. @param {string} value */
export const disclose = (value) => void (value && disclosed.add(value));

/** Undefined if there are none. */
export function takeDisclosed() {
  const values = disclosed.size > 0 ? [...disclosed] : undefined;
  disclosed.clear();
  return values;
}
