// Reads an element's states and value, and finds a hint for a control that has no name.
import {
  attributeNamesOf,
  attributeOf,
  builtIn,
  flatClosest,
  flatDescendants,
  localNameOf,
  matchesSelector,
  rawTextOf,
} from "./dom.js";
import { isCodeEditor, shownCode } from "./editors.js";
import { isEditingHost } from "./roles.js";
import { clip, collapse, setOfWords, wordsIn } from "./strings.js";

const VALUE_LIMIT = 100_000;
const RANGE_ROLES = setOfWords("meter progressbar scrollbar slider spinbutton");
const ARIA_FLAGS = ["selected", "readonly", "required", "invalid", "current", "modal"];
const TYPES_TOLD_BY_ROLE = setOfWords("text button checkbox file image number radio range reset search submit");
/** Classes that place or paint a control and say nothing of what it does. */
const STYLING_CLASS =
  /^(fa[srlb]?|fa-(fw|lg|\dx)|glyphicon|icon|ion|btn(-(default|primary|xs|sm|lg|flat|block))?|form-control|pull-\w+|(col|text|bg|[mp][trblxy]?|[wh])-.*|ui-(icon|corner|widget|state).*|ui-icon|.*[:[].*|(css|sc|jsx)-.*)$/;

/** @param {Element} element */
export function isDisabled(element) {
  return matchesSelector(element, ":disabled, [aria-disabled=true], [aria-disabled=true] *");
}

/** @type {(element: Element) => element is HTMLInputElement} */
export const isToggleInput = (element) =>
  element instanceof HTMLInputElement && (element.type === "checkbox" || element.type === "radio");

/** @type {(element: Element, role: string, usable: boolean) => string[]} */
export function statesOf(element, role, usable) {
  /** @type {Set<string>} */
  const states = new Set();
  /** @type {(state: string, holds: unknown) => unknown} */
  const note = (state, holds) => holds && states.add(state);
  if (isToggleInput(element)) {
    note(element.indeterminate ? "mixed" : "checked", element.indeterminate || element.checked);
  } else if (element instanceof HTMLOptionElement) {
    note("selected", element.selected);
  } else if (role === "button" && localNameOf(element) === "summary") {
    states.add(element.matches("[open] > *") ? "expanded" : "collapsed");
  } else if (role === "heading") {
    states.add(`level=${Number(attributeOf(element, "aria-level")) || Number(localNameOf(element)[1]) || 2}`);
  } else if (element instanceof HTMLDialogElement) {
    note("modal", element.matches(":modal"));
  }
  if (attributeNamesOf(element).some((name) => name.startsWith("aria-"))) {
    const checked = isToggleInput(element) ? null : attributeOf(element, "aria-checked");
    const pressed = attributeOf(element, "aria-pressed");
    const expanded = attributeOf(element, "aria-expanded");
    note("checked", checked === "true");
    note("pressed", pressed === "true");
    note("mixed", checked === "mixed" || pressed === "mixed");
    note("expanded", expanded === "true");
    note("collapsed", expanded === "false");
    note("multiple", attributeOf(element, "aria-multiselectable") === "true");
    for (const flag of ARIA_FLAGS) note(flag, (attributeOf(element, `aria-${flag}`) || "false") !== "false");
  }
  if (!usable) return [...states];
  note("disabled", isDisabled(element));
  note("partial", role === "textbox" && isCodeEditor(element) && shownCode(element).isPartial);
  note("draggable", attributeOf(element, "draggable") === "true");
  if (/^(input|select|textarea)$/.test(localNameOf(element))) {
    for (const flag of ["readonly", "required", "multiple"]) note(flag, element.hasAttribute(flag));
    note("multiline", element instanceof HTMLTextAreaElement);
    note("invalid", element.matches(":user-invalid"));
    if (element instanceof HTMLInputElement) note(`type=${element.type}`, !TYPES_TOLD_BY_ROLE.has(element.type));
  }
  return [...states];
}

/** @type {(element: Element, role: string) => string} */
export function shownValueOf(element, role) {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((each) => each.label).join(", ");
  if (role === "textbox" && isCodeEditor(element)) return clip(shownCode(element).text, VALUE_LIMIT);
  if (element instanceof HTMLTextAreaElement) return clip(element.value, VALUE_LIMIT);
  if (element instanceof HTMLInputElement) {
    if (element.type === "file") return [...(element.files ?? [])].map((file) => file.name).join(", ");
    return /^(checkbox|radio|button|submit|reset|image)$/.test(element.type) ? "" : clip(element.value, VALUE_LIMIT);
  }
  if (RANGE_ROLES.has(role)) {
    const native = element instanceof HTMLProgressElement || element instanceof HTMLMeterElement;
    const written = attributeOf(element, "aria-valuetext") ?? attributeOf(element, "aria-valuenow");
    return written ?? (native && element.hasAttribute("value") ? String(element.value) : "");
  }
  if (!/^(textbox|searchbox|combobox)$/.test(role) || !isEditingHost(element)) return "";
  return clip(builtIn(/** @type {HTMLElement} */ (element), "innerText").replace(/\n$/, ""), VALUE_LIMIT);
}

/** @param {Element} element */
function markupHint(element) {
  const id = attributeOf(element, "id") ?? "";
  const classes = wordsIn(attributeOf(element, "class")).filter((word) => !STYLING_CLASS.test(word));
  const source = attributeOf(element, localNameOf(element) === "use" ? "href" : "src") ?? "";
  const file = source.startsWith("data:") ? "" : source.replace(/\?.*/, "").replace(/.*[/#]/, "");
  const written = ["title", "name", "data-testid", "data-icon"].map((name) => attributeOf(element, name));
  return written.find(Boolean) || (/\d{3}|:/.test(id) ? "" : id) || classes.slice(0, 3).join(" ") || file;
}

/**
 * The text of a label that stands before a field without being tied to it.
 * @param {Element} field
 */
export function nearbyLabel(field) {
  let steps = 0;
  let text = "";
  flatClosest(field, (each) => {
    let before = builtIn(each, "previousSibling");
    while (before && (before instanceof Comment || (before instanceof Text && !before.data.trim()))) {
      before = before.previousSibling;
    }
    if (before instanceof Text) text = before.data;
    else if (before instanceof Element && before.matches("label,span,b,strong,th,td,dt")) {
      if (!before.querySelector("input,select,textarea,button") && before.checkVisibility()) text = rawTextOf(before);
    }
    return text || before || ++steps > 2;
  });
  return text.length < 200 ? collapse(text) : "";
}

/**
 * What tells a nameless control from its neighbours.
 * @param {Element} element
 */
export function hintFor(element) {
  const isField = /^(input|select|textarea)$/.test(localNameOf(element));
  const nearby = isField && !isToggleInput(element) && nearbyLabel(element);
  if (nearby) return clip(nearby, 40);
  const parts = [markupHint(element)];
  let looked = 0;
  for (const inner of isField ? [] : flatDescendants(element)) {
    const hint = inner instanceof SVGGeometryElement ? "" : markupHint(inner);
    if (hint) parts.push(hint);
    if (hint || ++looked > 3) break;
  }
  if (element instanceof HTMLElement) parts.push(builtIn(element, "style").backgroundColor.replace(/^(initial|inherit|transparent)$/, ""));
  if (element instanceof SVGGeometryElement) parts.push(element.localName, attributeOf(element, "fill") ?? "");
  return clip(collapse([...new Set(parts)].join(" ")), 50);
}
