// Takes markup and data out of a document. It blanks secret fields; Rust masks the rest.
import { attributeOf, builtIn, rawTextOf } from "../dom/dom.js";
import { elementWithId, idOf } from "../dom/ids.js";
import { isSecretField } from "../dom/secret.js";
import { isShown } from "../dom/visible.js";
import { renderedText } from "../snapshot/query.js";
import { FIELDS, fieldValue, selectDeep } from "./select.js";

const DOTS = "•••";

/** @type {import("../api.js").Methods["markup"]} */
export function markupOf({ id }) {
  const top = id ? elementWithId(id) : builtIn(document, "documentElement");
  if (!top) return "";
  // In a document without a window, a copy loads nothing and runs nothing.
  const copy = new DOMParser().parseFromString("", "text/html").importNode(top, true);
  const fields = (/** @type {Element} */ root) => [root, ...builtIn(root, "querySelectorAll")(FIELDS)];
  const copies = fields(copy);
  fields(top).forEach((field, nth) => {
    if (!isSecretField(field)) return;
    if (attributeOf(field, "value")) copies[nth].setAttribute("value", DOTS);
    if (rawTextOf(field)) copies[nth].textContent = DOTS;
  });
  return builtIn(copy, "outerHTML");
}

/** @type {(element: Element | undefined, attribute?: string | null) => string | null} */
function reading(element, attribute) {
  if (!element) return null;
  if (isSecretField(element) && (!attribute || attribute.toLowerCase() === "value")) return DOTS;
  if (attribute) return attributeOf(element, attribute);
  return fieldValue(element) ?? (renderedText(element) || (rawTextOf(element) ?? "").trim());
}

/** @type {import("../api.js").Methods["extract"]} */
export function extractRows({ selector, fields, shown }) {
  try {
    for (const field of fields) if (field.selector) new DocumentFragment().querySelector(field.selector);
    const rows = selectDeep(document, selector).filter((row) => !shown || isShown(row));
    return rows.map((row) => [idOf(row), fields.map((field) => reading(field.selector ? selectDeep(row, field.selector)[0] : row, field.attribute))]);
  } catch {
    return null;
  }
}
