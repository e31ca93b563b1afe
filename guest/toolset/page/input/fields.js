// Reads form controls, and does to them what no input event can. It does not judge whether it may.
import { attributeOf, builtIn, deepestFocus, flatClosest, flatContains, flatDescendants, matchesSelector } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";
import { isEditingHost, roleOf } from "../dom/roles.js";
import { isSecretField } from "../dom/secret.js";
import { isDisabled, isToggleInput, shownValueOf } from "../dom/states.js";
import { isRendered } from "../dom/visible.js";
import { entryFacts } from "../facts/entries.js";

/** @type {(element: Element) => import("../api.js").Field["kind"]} */
function fieldKind(element) {
  if (element instanceof HTMLTextAreaElement) return "multiline";
  if (element instanceof HTMLSelectElement) return "select";
  if (element instanceof HTMLInputElement) {
    const { type } = element;
    if (type === "checkbox" || type === "radio" || type === "file") return type;
    if (/^(date|time|datetime-local|month|week|range|color)$/.test(type)) return "value";
    return /^(button|submit|reset|image|hidden)$/.test(type) ? "other" : "text";
  }
  if (isEditingHost(element)) return "editable";
  const role = roleOf(element);
  if (/checkbox|switch/.test(role)) return "checkbox";
  return /radio$/.test(role) ? "radio" : "other";
}

/**
 * The control that an element stands for.
 * @param {Element} element
 */
function controlFor(element) {
  if (fieldKind(element) !== "other") return element;
  const owner = flatClosest(element, (each) => isEditingHost(each) || matchesSelector(each, "label,select,a[href],button"));
  if (owner instanceof HTMLLabelElement && owner.control) return owner.control;
  if (owner && fieldKind(owner) !== "other") return owner;
  if (matchesSelector(element, "html,body")) return element;
  const inside = [...flatDescendants(element)].filter((each) => fieldKind(each) !== "other");
  const drawn = inside.filter(isRendered);
  const candidates = drawn.length > 0 ? drawn : inside.filter((each) => /checkbox|radio|file/.test(fieldKind(each)));
  return candidates.length === 1 ? candidates[0] : element;
}

/** @param {Element} control */
const optionsOf = (control) =>
  control instanceof HTMLInputElement ? control.list?.options : control instanceof HTMLSelectElement ? control.options : null;

/** @type {(element: Element) => import("../api.js").Field} */
export function describeField(element) {
  const control = controlFor(element);
  const label = labelOf(control);
  const kind = fieldKind(control);
  /** @type {(name: string) => boolean} */
  const has = (name) => attributeOf(control, name) !== null;
  return {
    ...label,
    kind,
    type: control instanceof HTMLInputElement ? control.type : "",
    value: shownValueOf(control, kind === "editable" ? "textbox" : label.role),
    secret: kind !== "other" && isSecretField(control),
    facts: kind === "text" ? entryFacts(control) : null,
    checked: isToggleInput(control) ? control.checked : attributeOf(control, "aria-checked") === "true",
    disabled: isDisabled(control),
    readonly: has("readonly") || attributeOf(control, "aria-readonly") === "true",
    multiple: has("multiple") || attributeOf(control, "aria-multiselectable") === "true",
    options: [...(optionsOf(control) ?? [])].map((option) => ({
      value: option.value,
      label: option.label,
      selected: option.selected,
      disabled: option.matches(":disabled"),
    })),
  };
}

/** @type {(element: Element, select?: "all" | "end") => { focused: boolean }} */
export function focusElement(element, select) {
  const hadFocus = deepestFocus() === element;
  builtIn(/** @type {HTMLElement} */ (element), "focus")?.();
  if (!hadFocus && matchesSelector(element, "html,body") && !isEditingHost(element)) {
    /** @type {HTMLElement | null} */ (deepestFocus())?.blur();
  }
  const focused = flatContains(element, deepestFocus());
  if (!focused || !select || (select === "end" && hadFocus)) return { focused };
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    element.select();
    // Email and number fields have no selection range, but the document's selection moves in them.
    if (select === "end") getSelection()?.modify("move", "forward", "documentboundary");
  } else if (isEditingHost(element)) {
    getSelection()?.selectAllChildren(element);
    if (select === "end") getSelection()?.modify("move", "forward", "documentboundary");
  }
  return { focused };
}

/** @param {Element} element */
function announceChange(element) {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** @type {(element: Element, value: string) => boolean} */
export function setInputValue(element, value) {
  if (!(element instanceof HTMLInputElement) || fieldKind(element) !== "value") return false;
  if (element.type === "color") {
    if (!/^#[\da-f]{6}$/i.test(value)) return false;
  } else if (element.type === "range") {
    if (!/^-?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(value)) return false;
  } else {
    const trial = builtIn(document, "createElement")("input");
    trial.type = element.type;
    trial.value = value;
    if (value && !trial.value) return false;
  }
  element.value = value;
  announceChange(element);
  return true;
}

/** @type {(element: Element, indexes: number[]) => null} */
export function chooseOptions(element, indexes) {
  if (!(element instanceof HTMLSelectElement)) return null;
  if (element.multiple) for (const option of element.options) option.selected = indexes.includes(option.index);
  else element.selectedIndex = indexes[0] ?? -1;
  announceChange(element);
  return null;
}
