// Computes accessible names, as accname does, with a bound on the work for any one name.
import {
  attributeOf,
  builtIn,
  flatChildren,
  holdsOnlyText,
  isElementNode,
  localNameOf,
  rawTextOf,
  treeRootOf,
} from "./dom.js";
import { idOf } from "./ids.js";
import { roleOf } from "./roles.js";
import { isSecretField } from "./secret.js";
import { clip, collapse, setOfWords, wordsIn } from "./strings.js";
import { drawnChildren, flowsInline, isRendered } from "./visible.js";

const NAME_LIMIT = 300;
const NODES_PER_NAME = 400;
const NAMED_BY_CONTENT = setOfWords(
  "button checkbox heading link menuitem menuitemcheckbox menuitemradio option radio switch tab tooltip treeitem",
);
/** Containers that lend no text to the name of something around them. */
const KEEPS_ITS_TEXT = setOfWords("dialog grid iframe menu menubar navigation tablist toolbar tree treegrid");
const WITHOUT_TEXT = setOfWords("script style noscript template title desc metadata");
const CAPTION_TAGS = new Map([
  ["fieldset", "legend"],
  ["table", "caption"],
]);

/** @typedef {{ root: Element, seen: Set<Node>, budget: number, referred: boolean, withHidden: boolean }} Naming */

/** @type {Map<Node, Map<Element, HTMLLabelElement[]>>} */
const labelsByRoot = new Map();

/** Drops what was worked out about a page that may have changed since. */
export function forgetLabels() {
  labelsByRoot.clear();
}

/**
 * A control's labels. Its own `labels` would search the whole document once for each control.
 * @param {Element} control
 */
export function labelsFor(control) {
  const root = treeRootOf(control);
  let index = labelsByRoot.get(root);
  if (!index) {
    labelsByRoot.set(root, (index = new Map()));
    for (const label of builtIn(root, "querySelectorAll")("label")) {
      const target = label.control;
      if (target) index.set(target, [...(index.get(target) ?? []), label]);
    }
  }
  return index.get(control) ?? [];
}

/**
 * The elements that an attribute names by id.
 * @param {Element} element
 * @param {string} attribute
 */
export function referredBy(element, attribute) {
  const ids = attributeOf(element, attribute);
  if (!ids) return [];
  const root = treeRootOf(element);
  return wordsIn(ids).flatMap((id) => builtIn(root, "getElementById")?.(id) ?? []);
}

/**
 * The text of `::before` or `::after`, or its alternative text.
 * @param {Element} element
 * @param {string} pseudo
 */
export function generatedText(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  const content = style.content;
  if (!content.includes('"') || style.display === "none" || style.visibility !== "visible") return "";
  let text = "";
  for (const [token, quoted] of content.matchAll(/[\w-]+\((?:"(?:[^"\\]|\\.)*"|[^)])*\)|"((?:[^"\\]|\\.)*)"|\//g)) {
    text = token === "/" ? "" : text + (quoted ?? "");
  }
  text = text.replace(/\\[\da-f]{1,6} ?|\\(.)/gi, (_, plain) => plain ?? " ");
  return flowsInline(style.display) ? text : ` ${text} `;
}

/** @type {(element: Element, naming: Naming) => string} */
function contentText(element, naming) {
  let text = generatedText(element, "::before");
  const onlyText = holdsOnlyText(element) && !(element instanceof HTMLSlotElement);
  if (onlyText) text += rawTextOf(element).slice(0, 20 * NAME_LIMIT);
  for (const child of [...(onlyText ? [] : drawnChildren(element)), ...referredBy(element, "aria-owns")]) {
    if (--naming.budget < 0) break;
    if (child instanceof Text) text += child.data.slice(0, 20 * NAME_LIMIT);
    else if (isElementNode(child)) text += childText(child, naming);
  }
  return text + generatedText(element, "::after");
}

/** @type {(element: Element, naming: Naming) => string} */
function childText(element, naming) {
  const tag = localNameOf(element);
  if (naming.seen.has(element) || WITHOUT_TEXT.has(tag)) return "";
  if (tag === "br") return " ";
  const style = getComputedStyle(element);
  const display = style.display;
  if (!naming.withHidden) {
    if (display === "none" || attributeOf(element, "aria-hidden") === "true") return "";
    if (style.visibility !== "visible") return "";
  }
  const role = roleOf(element, tag);
  if (!naming.referred && (KEEPS_ITS_TEXT.has(role) || (role === "group" && tag !== "details"))) return " ";
  naming.seen.add(element);
  const given = embeddedValue(element, role) ?? givenName(element, tag, naming);
  if (given !== null) return ` ${given} `;
  const text = contentText(element, naming);
  const title = role && !text.trim() && attributeOf(element, "title");
  if (title) return ` ${title} `;
  return flowsInline(display) ? text : ` ${text} `;
}

/**
 * What a control inside another element's name contributes to it.
 * @type {(element: Element, role: string) => string | null}
 */
function embeddedValue(element, role) {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map((each) => each.label).join(" ");
  if (!/^(textbox|searchbox|combobox|spinbutton|slider)$/.test(role)) return null;
  if (isSecretField(element)) return "";
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) return element.value;
  return attributeOf(element, "aria-valuetext") ?? attributeOf(element, "aria-valuenow");
}

/** @type {(sources: Element[], naming: Naming, referred: boolean) => string} */
function textOfSources(sources, naming, referred) {
  const parts = sources.map((source) => {
    const inner = { ...naming, referred: referred || naming.referred, withHidden: !isRendered(source) };
    if (naming.seen.has(source) && !(referred && source === naming.root)) return "";
    naming.seen.add(source);
    const value = source === naming.root ? null : embeddedValue(source, roleOf(source));
    const text = value ?? givenName(source, localNameOf(source), inner) ?? contentText(source, inner);
    naming.budget = inner.budget;
    return text.trim() || (attributeOf(source, "title") ?? "");
  });
  return parts.join(" ").trim();
}

/**
 * The name that an author gave by ARIA or by the host language's own means.
 * @type {(element: Element, tag: string, naming: Naming) => string | null}
 */
function givenName(element, tag, naming) {
  const sources = naming.referred ? [] : referredBy(element, "aria-labelledby");
  const aria = (sources.length > 0 && textOfSources(sources, naming, true)) || attributeOf(element, "aria-label")?.trim();
  if (aria) return aria;
  if (/^(input|select|textarea|button|meter|progress|output)$|-/.test(tag)) {
    // A label for a custom element is meant for the field inside it.
    const { host } = /** @type {{ host?: Element }} */ (treeRootOf(element));
    const labels = labelsFor(element).length === 0 && tag === "input" && host instanceof Element ? labelsFor(host) : labelsFor(element);
    const labelled = textOfSources(labels, naming, false);
    if (labelled) return labelled;
  }
  if (element instanceof HTMLInputElement) return inputCaption(element);
  if (tag === "img" || tag === "area") return attributeOf(element, "alt") || null;
  if (tag === "option" || tag === "optgroup") return attributeOf(element, "label") || null;
  const captionTag = element instanceof SVGElement ? "title" : CAPTION_TAGS.get(tag);
  if (!captionTag) return null;
  const caption = flatChildren(element)
    .filter(isElementNode)
    .find((child) => localNameOf(child) === captionTag);
  if (!caption) return null;
  return (captionTag === "title" ? rawTextOf(caption) : textOfSources([caption], naming, false)) || null;
}

/** @param {HTMLInputElement} input */
function inputCaption(input) {
  const value = input.getAttribute("value");
  if (input.type === "image") return input.alt || value || input.title || "Submit";
  if (input.type === "submit") return value ?? "Submit";
  if (input.type === "reset") return value ?? "Reset";
  return input.type === "button" ? value : null;
}

/**
 * An element's name, and whether that name holds all of its content.
 * @param {Element} element
 * @param {string} role
 * @param {boolean} [byContent]
 */
export function namingOf(element, role, byContent = NAMED_BY_CONTENT.has(role)) {
  /** @type {Naming} */
  const naming = { root: element, seen: new Set(), budget: NODES_PER_NAME, referred: false, withHidden: false };
  naming.seen.add(element);
  const given = givenName(element, localNameOf(element), naming);
  let name = given ? collapse(given) : "";
  if (!name && byContent && !(element instanceof HTMLInputElement)) {
    name = collapse(contentText(element, naming));
    if (name) return { name: clip(name, NAME_LIMIT), whole: naming.budget >= 0 && name.length <= NAME_LIMIT };
  }
  for (const attribute of ["title", "placeholder", "aria-placeholder"]) {
    name ||= collapse(attributeOf(element, attribute) ?? "");
  }
  return { name: clip(name, NAME_LIMIT), whole: false };
}

/**
 * An element's role and name; one that has no name of its own goes by its text.
 * @param {Element} element
 */
export function readingOf(element) {
  const role = roleOf(element);
  const tag = localNameOf(element);
  const holdsValue = /^(textarea|select|html|body)$/.test(tag) || /^(textbox|searchbox|iframe)$/.test(role);
  const { name } = namingOf(element, role, !holdsValue);
  return { role: role || "generic", name: NAMED_BY_CONTENT.has(role) ? name : clip(name, 100) };
}

/** @type {(element: Element) => import("../api.js").Label} */
export const labelOf = (element) => ({ id: idOf(element), ...readingOf(element) });
