// Reads form controls, and does to them what no input event can. It does not judge whether it may.
import {
  attributeOf,
  boxOf,
  builtIn,
  deepestAt,
  deepestFocus,
  flatClosest,
  flatContains,
  flatDescendants,
  matchesSelector,
  rawTextOf,
  treeRootOf,
} from "../dom/dom.js";
import { drawnEditorOf, isCodeEditor } from "../dom/editors.js";
import { idOf } from "../dom/ids.js";
import { labelOf } from "../dom/names.js";
import { isEditingHost, roleOf } from "../dom/roles.js";
import { disclose, isSecretField } from "../dom/secret.js";
import { isDisabled, isToggleInput, shownValueOf } from "../dom/states.js";
import { isRendered } from "../dom/visible.js";
import { entryFacts } from "../facts/entries.js";
import { boxesFrom, chosenTextOf, rangeOf, takesOneCharacter } from "./widgets.js";

/** @type {WeakRef<Element> | undefined} */
let leftField;

/** @type {(element: Element) => import("../api.js").Field["kind"]} */
function fieldKind(element) {
  if (isCodeEditor(element)) return "code";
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

/** @param {Element} element */
const isWidget = (element) => /^(combobox|listbox|slider|spinbutton)$/.test(roleOf(element));

/**
 * The one control that names itself after an element.
 * @param {Element} element
 */
function controlNamedBy(element) {
  const id = attributeOf(element, "id");
  const named = id ? [...builtIn(treeRootOf(element), "querySelectorAll")(`[aria-labelledby~="${CSS.escape(id)}"]`)] : [];
  const controls = named.filter((each) => (fieldKind(each) !== "other" || isWidget(each)) && roleOf(each) !== "listbox");
  return controls.length === 1 ? controls[0] : null;
}

/**
 * The control that an element stands for.
 * @type {(element: Element) => Element}
 */
function controlFor(element) {
  if (fieldKind(element) !== "other") return element;
  const owner = flatClosest(element, (each) => isEditingHost(each) || matchesSelector(each, "label,select,a[href],button"));
  if (owner && fieldKind(owner) !== "other") return owner;
  if (matchesSelector(element, "html,body")) return element;
  // A label may be for a custom element, whose field is inside it.
  const holder = (owner instanceof HTMLLabelElement && owner.control) || element;
  if (fieldKind(holder) !== "other") return holder;
  const inside = [...flatDescendants(holder)];
  const fields = inside.filter((each) => fieldKind(each) !== "other");
  const drawn = fields.filter((each) => isRendered(each) && attributeOf(each, "aria-hidden") !== "true");
  const widgets = isWidget(holder) ? [holder] : inside.filter((each) => isWidget(each) && isRendered(each));
  const candidates = [drawn, widgets, fields.filter((each) => /checkbox|radio|file/.test(fieldKind(each)))].find((some) => some.length > 0) ?? [];
  if (candidates.length === 1) return candidates[0];
  return controlNamedBy(owner instanceof HTMLLabelElement ? owner : element) ?? fileInputOver(holder) ?? holder;
}

/** @param {Element} element */
function fileInputOver(element) {
  const { x, y, width, height } = boxOf(element);
  const over = deepestAt(x + width / 2, y + height / 2);
  return over && fieldKind(over) === "file" ? over : null;
}

/**
 * Whether typing in a line of text brings up a list to choose from. A search's suggestions would start the search.
 * @param {Element} input
 */
function offersOptions(input) {
  /** @param {Element} each */
  const says = (each) => matchesSelector(each, "[role=combobox],[role=listbox],[aria-autocomplete=list],[aria-autocomplete=both],[aria-haspopup=listbox]");
  let levels = 0;
  const widget = flatClosest(input, (each) => says(each) || ++levels > 2);
  return widget !== null && says(widget) && !flatClosest(input, (each) => roleOf(each) === "search");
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
  const boxes = kind === "text" ? boxesFrom(control) : [];
  const isSelect = kind === "text" ? offersOptions(control) : /^(combobox|listbox)$/.test(label.role);
  const value = shownValueOf(control, kind === "editable" ? "textbox" : label.role);
  const secret = kind !== "other" && isSecretField(control);
  if (secret) disclose(value);
  return {
    ...label,
    kind,
    type: control instanceof HTMLInputElement ? control.type : "",
    value: /^(grid)?cell$/.test(label.role) ? rawTextOf(control) : value,
    boxes: boxes.every(takesOneCharacter) ? boxes.map(idOf) : [],
    row: boxes.map((box) => box.value).join(""),
    chosen: isSelect && kind !== "select" ? chosenTextOf(control) : null,
    expanded: attributeOf(control, "aria-expanded") === "true",
    range: rangeOf(control),
    secret,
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

/** @type {(element: Element, select?: "all" | "end" | "onward") => { focused: boolean }} */
export function focusElement(element, select) {
  const hadFocus = deepestFocus() === element;
  builtIn(/** @type {HTMLElement} */ (element), "focus")?.();
  if (!hadFocus && matchesSelector(element, "html,body") && !isEditingHost(element)) {
    /** @type {HTMLElement | null} */ (deepestFocus())?.blur();
  }
  const focused = flatContains(element, deepestFocus());
  const isAtStart = (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) && element.selectionEnd === 0;
  const keepsCaret = hadFocus && (select === "end" || (select === "onward" && !isAtStart));
  if (!focused || !select || keepsCaret) return { focused };
  // Such an editor keeps its selection to itself, and only its keys move that.
  if (drawnEditorOf(element)) return { focused };
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    element.select();
    // Email and number fields have no selection range, but the document's selection moves in them.
    if (select !== "all") getSelection()?.modify("move", "forward", "documentboundary");
  } else if (isEditingHost(element)) {
    getSelection()?.selectAllChildren(element);
    if (select !== "all") getSelection()?.modify("move", "forward", "documentboundary");
  }
  return { focused };
}

/**
 * Takes the focus from a field, since many check or commit their text only then.
 * @param {Element} field
 */
export function leaveField(field) {
  const focus = /** @type {HTMLElement | null} */ (deepestFocus());
  if (!focus || matchesSelector(focus, "html,body")) return null;
  // A picker closes when its field is left by Tab. A select would take that for a choice, and an editor for text.
  if (fieldKind(focus) === "text" && !offersOptions(focus)) {
    builtIn(focus, "dispatchEvent")(new KeyboardEvent("keydown", { key: "Tab", code: "Tab", keyCode: 9, bubbles: true, composed: true }));
  }
  builtIn(focus, "blur")();
  leftField = new WeakRef(flatContains(field, focus) ? focus : field);
  return null;
}

/** The element that keys would go to. A field that was left gets the focus back, unless something else has had it. */
export function focusForKeys() {
  const focus = deepestFocus();
  if (!focus || matchesSelector(focus, "html,body")) /** @type {HTMLElement | undefined} */ (leftField?.deref())?.focus({ preventScroll: true });
  return deepestFocus();
}

export function forgetLeftField() {
  leftField = undefined;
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
