// Reads the words that name an element, in bounded time. It knows nothing of what they mean.
import { attributeOf, builtIn, flatChildren, flatParent, isElementNode, localNameOf, nodeTypeOf, treeRootOf } from "../dom/dom.js";

export const FACT_LENGTH = 160;
export const FACT_UNREAD = new Set(["script", "style", "template", "noscript", "select", "textarea", "datalist"]);

/** @type {(text: string | null | undefined, length?: number) => string} */
export const factClip = (text, length = FACT_LENGTH) =>
  (text ?? "").slice(0, length * 20).replace(/\s+/g, " ").trim().slice(0, length);

/**
 * Counters and clocks change by themselves, and an approval holds only while the facts stay equal.
 * A Latin word with a digit goes whole: what is left of a password could no longer be masked.
 * @type {(text: string, length?: number) => string}
 */
export const factSteady = (text, length) => factClip(text.replace(/[!-~]+|\p{Nd}+/gu, (run) => (/\p{Nd}/u.test(run) ? "" : run)), length);

/** @type {(texts: (string | null | undefined)[]) => string[]} */
export const factList = (texts) => [...new Set(texts.map((text) => factClip(text)).filter(Boolean))];

/** @type {(element: Element, names: string[]) => string} */
export const factAttributes = (element, names) => factList(names.map((name) => attributeOf(element, name))).join(" ");

/** @type {(element: Element) => boolean} */
export const factIsShown = (element) => builtIn(element, "checkVisibility")({ visibilityProperty: true });

/**
 * The start of the text in a node, with its images' `alt`.
 * @param {Node} node
 */
export function factText(node) {
  let text = "";
  /** @type {(Node | string)[]} */
  const stack = [node];
  for (let budget = 80; budget > 0 && text.length < FACT_LENGTH; budget--) {
    const next = stack.pop();
    if (next === undefined) break;
    if (typeof next === "string") text += next;
    else if (nodeTypeOf(next) === 3) text += (next.nodeValue ?? "").slice(0, 2000).replace(/\s+/g, " ");
    else if (isElementNode(next) && !FACT_UNREAD.has(localNameOf(next))) {
      const children = flatChildren(next).slice(0, budget);
      // A word may be split over elements, a letter in each.
      const isLetter = children.length === 1 && children[0]?.nodeValue?.length === 1;
      const gap = isLetter || /^(b|i|u|em|strong|mark|wbr)$/.test(localNameOf(next)) ? "" : " ";
      text += gap + (attributeOf(next, "alt") ?? "");
      stack.push(gap, ...children.reverse());
    }
  }
  return factClip(text);
}

/**
 * The names that attributes give an element.
 * @param {Element} element
 */
export function factAriaNames(element) {
  const ids = attributeOf(element, "aria-labelledby")?.split(/\s+/, 4) ?? [];
  const sources = ids.map((id) => builtIn(treeRootOf(element), "getElementById")?.(id));
  const labelledBy = sources.map((source) => (source ? factText(source) : "")).join(" ");
  return [attributeOf(element, "aria-label"), labelledBy, attributeOf(element, "title")];
}

/**
 * Every caption of something pressable, the visible one first.
 * @param {Element} element
 */
export function factCaptions(element) {
  const text = factText(element);
  const inner = text ? null : builtIn(element, "querySelector")("[aria-label], [title]");
  const value = element instanceof HTMLInputElement ? element.value : "";
  return factList([text, value, ...factAriaNames(element), ...(inner ? factAriaNames(inner) : [])]);
}

/**
 * What an author calls an element. Classes that follow the pointer, focus or validity are left out.
 * @param {Element} element
 */
export function factHints(element) {
  const classes = factClip(attributeOf(element, "class"), 200)
    .split(" ")
    .filter((name) => !/hover|focus|active|touched|dirty|pristine|valid|ripple|anim/i.test(name));
  const named = factAttributes(element, ["name", "id", "data-testid", "data-test", "data-action", "data-stripe", "data-fieldtype"]);
  return factClip(`${named} ${classes.join(" ")}`, 240);
}

/**
 * The nearest of what comes before an element, a few levels up, for which `read` answers.
 * @param {Element} element
 * @param {(node: Node) => string | null} read Empty to look further, null to give up.
 */
export function factBefore(element, read) {
  /** @type {Element | null} */
  let level = element;
  for (let depth = 0; level && depth < 4; depth++, level = flatParent(level)) {
    /** @type {Node | null} */
    let node = builtIn(level, "previousSibling");
    for (let steps = 0; node && steps < 6; steps++, node = builtIn(node, "previousSibling")) {
      const text = read(node);
      if (text !== "") return text ?? "";
    }
  }
  return "";
}
