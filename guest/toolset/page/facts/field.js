// Gathers the facts about one field. It knows nothing of the form around it.
import { attributeOf, builtIn, flatClosest, isElementNode, localNameOf, matchesSelector, treeRootOf } from "../dom/dom.js";
import { hidesText } from "../dom/secret.js";
import { factAriaNames, factAttributes, factBefore, factClip, factHints, factIsShown, factList, factSteady, factText } from "./text.js";

const FACT_CONTROLS = "input:not([type=hidden]), select, textarea, button";

/** @type {(element: Element) => boolean} */
export const factIsButtonInput = (element) =>
  element instanceof HTMLInputElement && /^(submit|image|button|reset)$/.test(element.type);

/**
 * An input's type, `select`, `textarea` or `editable`; empty if the element holds no value.
 * @param {Element} element
 */
export function factFieldType(element) {
  if (element instanceof HTMLInputElement) return factIsButtonInput(element) ? "" : element.type;
  const tag = localNameOf(element);
  if (tag === "select" || tag === "textarea") return tag;
  if (element instanceof HTMLBodyElement && element.isContentEditable) return "editable";
  const editable = attributeOf(element, "contenteditable");
  return editable !== null && editable !== "false" ? "editable" : "";
}

/** @param {Node} node */
function factLooseLabel(node) {
  const isOtherField =
    isElementNode(node) && (matchesSelector(node, FACT_CONTROLS) || builtIn(node, "querySelector")(FACT_CONTROLS));
  if (isOtherField) return null;
  const text = factSteady(factText(node), 80);
  return /\p{L}/u.test(text) ? text : "";
}

/**
 * A field without its value.
 * @param {Element} element
 * @param {Element[]} labels The labels that name it by `for`.
 */
export function factField(element, labels) {
  const type = factFieldType(element);
  const name = factClip(attributeOf(element, "name"));
  if (type === "hidden") return { type, name, hidden: true };
  const wrapper = flatClosest(element, (outer) => localNameOf(outer) === "label");
  const written = factList([...labels.slice(0, 3), ...(wrapper ? [wrapper] : [])].map(factText));
  const host = builtIn(/** @type {ShadowRoot} */ (treeRootOf(element)), "host");
  const outer = host instanceof Element ? factAttributes(host, ["label", "name"]) : "";
  return {
    type,
    name,
    id: factClip(attributeOf(element, "id")),
    hints: factHints(element),
    autocomplete: factAttributes(element, ["autocomplete", "x-autocompletetype"]),
    labels: factList([...written, attributeOf(element, "placeholder"), ...factAriaNames(element), outer]),
    nearby: written.length > 0 ? "" : factBefore(element, factLooseLabel),
    max_length: element instanceof HTMLInputElement ? Math.max(element.maxLength, 0) : 0,
    masked: type !== "select" && hidesText(element),
    hidden: !factIsShown(element),
  };
}

/**
 * The field that input goes to, with as much of its value as could be part of what is typed next.
 * @param {Element} element
 */
export function factTargetField(element) {
  const isText = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  const field = factField(element, isText || element instanceof HTMLSelectElement ? [...(element.labels ?? [])] : []);
  if (field.masked || field.type === "select") return field;
  const value = isText ? element.value : (builtIn(element, "textContent") ?? "");
  const start = (isText ? element.selectionStart : null) ?? value.length;
  const end = (isText ? element.selectionEnd : null) ?? value.length;
  if (start === value.length) return { ...field, value: value.slice(-200) };
  const from = Math.max(0, start - 200);
  const selected = value.slice(start, end).slice(-200);
  return {
    ...field,
    value: value.slice(from, start) + selected + value.slice(end, end + 200),
    selection: [start - from, start - from + selected.length],
  };
}
