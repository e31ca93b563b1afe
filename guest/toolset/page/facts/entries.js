// Describes the fields that hold something, so that Rust can tell which of them are secret.
import { attributeOf, flatDescendants, matchesSelector, rawTextOf } from "../dom/dom.js";
import { idOf } from "../dom/ids.js";
import { labelsFor } from "../dom/names.js";
import { disclose, isSecretField } from "../dom/secret.js";
import { factField } from "./field.js";

const TELLING_ATTRIBUTES = ["type", "name", "id", "autocomplete", "placeholder", "aria-label"];

/** @type {WeakMap<Element, { written: string, facts: object }>} */
const known = new WeakMap();

/**
 * Finding a field's labels is slow, so they are found again only when its attributes change.
 * @param {Element} field
 */
export function entryFacts(field) {
  const written = TELLING_ATTRIBUTES.map((name) => attributeOf(field, name)).join("\n");
  if (known.get(field)?.written !== written) known.set(field, { written, facts: factField(field, labelsFor(field)) });
  return known.get(field)?.facts ?? {};
}

/** @type {(element: Element) => boolean} */
export const mayHoldSecret = (element) =>
  element instanceof HTMLInputElement && /^(text|tel|number|hidden)$/.test(element.type) && element.value !== "";

/** @type {(field: Element) => import("../api.js").Entry} */
export function describeEntry(field) {
  const held = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement ? field.value : rawTextOf(field);
  const values = [...new Set([held ?? "", attributeOf(field, "value") ?? ""])].filter(Boolean);
  const secret = isSecretField(field);
  if (secret && attributeOf(field, "type") !== "hidden") values.forEach(disclose);
  return { id: idOf(field), values, secret, facts: entryFacts(field) };
}

export const allEntries = () => [...flatDescendants(document)].filter((each) => mayHoldSecret(each) || isSecretField(each)).map(describeEntry);

/**
 * A hash of what the element's form holds, or without one the whole document, so that no value has to cross.
 * @param {Element} element
 */
export function formDigest(element) {
  const form = /** @type {HTMLButtonElement} */ (element).form;
  const fields = [...flatDescendants(document)].filter((each) => matchesSelector(each, "input:not([type=hidden]),select,textarea"));
  const held = /** @type {HTMLInputElement[]} */ (fields).filter((field) => !form || field.form === form).map((field) => [field.value, field.checked]);
  return [...JSON.stringify(held)].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, 0);
}
