// Finds elements by selector or text, and reads the page's text. It does not choose among matches.
import { attributeOf, builtIn, flatDescendants, isElementNode, localNameOf, matchesSelector, rootsMet, treeRootOf } from "../dom/dom.js";
import { labelOf, labelsFor } from "../dom/names.js";
import { CELL_ROLES, roleOf } from "../dom/roles.js";
import { isToggleInput } from "../dom/states.js";
import { collapse, setOfWords } from "../dom/strings.js";
import { drawnChildren, flowsInline, isRendered, isShown } from "../dom/visible.js";

const MATCH_LIMIT = 200;
const HAS_TEXT = /:has-text\(\s*(["'])((?:\\.|(?!\1)[^\\])*)\1\s*\)/g;
/** Two characters of one word or number. The scripts of East and South-East Asia put no spaces between words. */
const JOINED = /^(?:(?:(?![\u0e00-\u1cff\u2e80-\uffff])\p{L}){2}|\p{N}{2})$/u;
const UNREAD_TAGS = setOfWords("script style noscript template title desc textarea select iframe canvas video audio");

/** @type {(element: Element, display: string) => boolean} */
const isDataCell = (element, display) =>
  (display === "table-cell" || attributeOf(element, "role") !== null) && CELL_ROLES.has(roleOf(element)) && !builtIn(element, "querySelector")("table");

/**
 * The rendered text below an element, in one pass, with the stretch of it that each element holds.
 * Elements come after their descendants.
 * @param {Element} top
 * @param {(text: string, style: CSSStyleDeclaration) => string} tidy
 * @param {(display: string) => string} separator
 */
function readText(top, tidy, separator) {
  /** @type {string[]} */
  const parts = [];
  /** @type {{ element: Element, start: number, end: number }[]} */
  const spans = [];
  let length = 0;
  let last = "\n";
  /** The cell that is being read, whose text must stay on its row's line. */
  let cell = /** @type {Element | null} */ (null);
  /** @param {string} text */
  const add = (text) => {
    if (cell) text = text.replace(/\s*[\n\t]\s*/g, " ");
    if (/\s/.test(last) && text[0] === " " && text[1] !== " ") text = text.slice(1);
    if (!text || (text === "\n" && last === "\n")) return;
    parts.push(text);
    length += text.length;
    last = text[text.length - 1];
  };
  /** @type {(element: Element, style: CSSStyleDeclaration, gap: string) => any} */
  const levelFor = (element, style, gap) => {
    const children = style.contentVisibility === "hidden" ? [] : drawnChildren(element).reverse();
    return { element, style, gap, children, start: length };
  };
  const stack = [levelFor(top, getComputedStyle(top), "")];
  while (stack.length > 0) {
    const level = stack[stack.length - 1];
    const child = level.children.pop();
    if (!child) {
      spans.push({ element: level.element, start: level.start, end: length });
      if (level.element === cell) cell = null;
      add(level.gap);
      stack.pop();
    } else if (child instanceof Text) {
      if (level.style.visibility === "visible") add(tidy(child.data, level.style));
    } else if (isElementNode(child) && !UNREAD_TAGS.has(localNameOf(child))) {
      const style = getComputedStyle(child);
      const display = localNameOf(child) === "br" ? "block" : style.display;
      if (display === "none") continue;
      const opensCell = !cell && isDataCell(child, display);
      if (opensCell) cell = child;
      const gap = opensCell ? separator("table-cell") : flowsInline(display) ? "" : separator(display);
      if (gap !== "\t") add(gap);
      stack.push(levelFor(child, style, gap));
      if (child instanceof HTMLInputElement && /^(button|submit|reset)$/.test(child.type)) add(tidy(child.value, style));
    }
  }
  return { text: parts.join(""), spans };
}

/**
 * An element's rendered text, a line for each block.
 * @param {Element} element
 */
export function renderedText(element) {
  const { text } = readText(
    element,
    (data, style) => (style.whiteSpaceCollapse === "collapse" ? data.replace(/\s+/g, " ") : data),
    (display) => (display === "table-cell" ? "\t" : display.startsWith("inline") ? " " : "\n"),
  );
  return text
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();
}

/** @param {{ main?: boolean }} args */
export function pageText({ main }) {
  const top = builtIn(document, "documentElement");
  if (!top) return "";
  for (const selector of main ? ["article", "main,[role=main]"] : []) {
    const found = matchesOfCss(selector).filter(isRendered);
    const text = found.length === 1 && renderedText(found[0]);
    if (text) return text;
  }
  return renderedText(top);
}

/**
 * A selector for exactly this element among those of its root.
 * @param {Element} element
 */
function pathTo(element) {
  const steps = [];
  for (let each = /** @type {Element | null} */ (element); each; each = builtIn(each, "parentElement")) {
    let nth = 1;
    for (let before = each; (before = /** @type {Element} */ (builtIn(before, "previousElementSibling"))); ) nth++;
    steps.unshift(`:nth-child(${nth})`);
  }
  return `:not(* > *)${steps.join(">")}`;
}

/**
 * CSS has no `:has-text()`, so each is replaced by a list of the elements that show its text.
 * @param {string} selector
 */
function matchesWithText(selector) {
  const { text, spans } = readText(builtIn(document, "documentElement"), folded, () => " ");
  return rootsMet().flatMap((root) => {
    const plain = selector.replace(HAS_TEXT, (_, __, written) => {
      const wanted = folded(written.replace(/\\(.)/g, "$1")).trim();
      const holders = spans.filter(({ element, start, end }) => text.slice(start, end).includes(wanted) && treeRootOf(element) === root);
      return `:is(${holders.map(({ element }) => pathTo(element)).join()})`;
    });
    return [...builtIn(root, "querySelectorAll")(plain)];
  });
}

/** @param {string} selector */
function matchesOfCss(selector) {
  if (selector.search(HAS_TEXT) >= 0) return matchesWithText(selector);
  // Parsing it once makes a bad selector fail on an empty page too.
  new DocumentFragment().querySelector(selector);
  const all = [...flatDescendants(document)];
  const matches = new Set(all.filter((element) => matchesSelector(element, selector)));
  for (const root of rootsMet()) for (const each of builtIn(root, "querySelectorAll")(selector)) matches.add(each);
  return [...matches];
}

/** @param {string} path */
function matchesOfXpath(path) {
  const result = builtIn(document, "evaluate")(path, document, null, XPathResult.ORDERED_NODE_SNAPSHOT_TYPE);
  const nodes = Array.from({ length: result.snapshotLength }, (_, index) => result.snapshotItem(index));
  return [...new Set(nodes.flatMap((node) => (node && isElementNode(node) ? node : (node?.parentElement ?? []))))];
}

/** @type {(text: string) => string} */
const folded = (text) => text.replace(/[\ue000-\uf8ff\u200b\u00ad]/g, "").replace(/\s+/g, " ").toLowerCase();

/**
 * The smallest elements that show a text: those that show nothing else, then the others.
 * @param {string} wanted
 * @param {(text: string) => string} tidy Brings the page's text into the form of `wanted`.
 * @param {string} gap What stands between blocks.
 * @param {boolean} [wholeWords] Whether the others must show it with no word cut.
 */
export function smallestShowing(wanted, tidy, gap, wholeWords) {
  const top = builtIn(document, "documentElement");
  if (!top || !wanted) return [[], []];
  const { text, spans } = readText(top, tidy, () => gap);
  const starts = [];
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + wanted.length)) starts.push(at);
  /** @type {Element[]} */
  const exact = [];
  /** @type {Element[]} */
  const partial = [];
  // Occurrences that have ended wait here for the first, and so smallest, element that holds them.
  const waiting = [];
  let next = 0;
  for (const { element, start, end } of spans) {
    while (next < starts.length && starts[next] + wanted.length <= end) waiting.push(starts[next++]);
    const held = [];
    while (waiting.length > 0 && waiting[waiting.length - 1] >= start) held.push(/** @type {number} */ (waiting.pop()));
    const cutsWord = (/** @type {number} */ at) => at > start && at < end && JOINED.test(text.slice(at - 1, at + 1));
    if (!held.some((at) => !wholeWords || !(cutsWord(at) || cutsWord(at + wanted.length)))) continue;
    const whole = end - start <= wanted.length + 2 && text.slice(start, end).trim() === wanted;
    (whole ? exact : partial).push(element);
  }
  return [exact, partial];
}

/** @type {import("../api.js").Methods["query"]} */
export function queryElements({ css, xpath, text, containing, wholeWords }) {
  let found;
  try {
    if (typeof css === "string") found = matchesOfCss(css);
    else if (typeof xpath === "string") found = matchesOfXpath(xpath);
  } catch {
    return null;
  }
  found ??= smallestShowing(folded(text ?? "").trim(), folded, " ", wholeWords).find((group) => group.length > 0) ?? [];
  const narrowing = folded(containing ?? "").trim();
  const matches = [];
  for (const element of found) {
    if (narrowing && !folded(collapse(renderedText(element))).includes(narrowing)) continue;
    const visible = isShown(element) || (isToggleInput(element) && labelsFor(element).some(isShown));
    if (matches.push({ ...labelOf(element), visible }) === MATCH_LIMIT) break;
  }
  return matches;
}
