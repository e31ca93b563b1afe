// Recognises code editors by how they behave, and reads the lines that they draw.
import { everyMatch } from "./census.js";
import { attributeOf, boxOf, builtIn, flatClosest, flatDescendants, flatParent, localNameOf, rawTextOf } from "./dom.js";
import { isEditingHost } from "./roles.js";
import { hasArea, isRendered, isShown } from "./visible.js";

const LEVELS_UP = 3;

/** @param {Element} element */
export const isSliver = (element) => Math.min(boxOf(element).width, boxOf(element).height) <= 4;

/** @param {Element} element */
const showsTextCursor = (element) => getComputedStyle(element).cursor === "text";

/**
 * An editor that draws its own text takes keys in a field that cannot be seen. This is the box that it draws in.
 * @param {Element} field
 */
export function drawnEditorOf(field) {
  const hasContext = Boolean(builtIn(/** @type {any} */ (field), "editContext"));
  if (!hasContext && localNameOf(field) !== "textarea") return null;
  // A terminal has such a field too, but says that it takes one line.
  if (attributeOf(field, "aria-multiline") === "false" || attributeOf(field, "aria-hidden") === "true") return null;
  if (!isRendered(field) || (!hasContext && isShown(field) && !isSliver(field))) return null;
  let levels = 0;
  const box = flatClosest(flatParent(field), (each) => ++levels > LEVELS_UP || (!isSliver(each) && isShown(each)));
  if (!box || levels > LEVELS_UP || localNameOf(box) === "body") return null;
  for (const inner of flatDescendants(box)) if (inner !== field && showsTextCursor(inner) && hasArea(boxOf(inner))) return box;
  return null;
}

/** Each drawn editor's box, with its field. */
export function drawnEditors() {
  const fields = everyMatch("textarea,[role=textbox]");
  return new Map(fields.flatMap((field) => [drawnEditorOf(field)].flatMap((box) => (box ? [[box, field]] : []))));
}

/** @param {Element} element */
function editsCodeInPlace(element) {
  if (!isEditingHost(element)) return false;
  const { fontFamily, whiteSpaceCollapse } = getComputedStyle(element);
  return /mono|courier|consol|menlo/i.test(fontFamily) && whiteSpaceCollapse !== "collapse";
}

/** @param {Element} element */
export const isCodeEditor = (element) => editsCodeInPlace(element) || drawnEditorOf(element) !== null;

/** @param {string} text */
const plain = (text) => text.replaceAll("\u00a0", " ").replace(/[\u200b\u200c]/g, "");

/**
 * The text is what the pointer would turn into a text cursor over; line numbers and tips are not.
 * @param {Element} box
 */
function drawnLines(box) {
  /** @type {{ top: number, height: number, text: string }[]} */
  const lines = [];
  const walker = builtIn(document, "createTreeWalker")(box, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const holder = /** @type {Element} */ (walker.currentNode.parentElement);
    if (localNameOf(holder) === "textarea" || !showsTextCursor(holder) || !isRendered(holder)) continue;
    const [{ top, height } = new DOMRect()] = builtIn(holder, "getClientRects")();
    const line = lines.findLast((each) => Math.abs(each.top - top) < height / 2) ?? lines[lines.push({ top, height, text: "" }) - 1];
    line.height = parseFloat(getComputedStyle(holder).lineHeight) || height;
    line.text += plain(rawTextOf(walker.currentNode));
  }
  lines.sort((a, b) => a.top - b.top);
  /** @type {(at: number) => number} */
  const breaksBefore = (at) => (at ? Math.min(Math.max(Math.round((lines[at].top - lines[at - 1].top) / lines[at].height), 1), 50) : 0);
  const last = lines.at(-1);
  const isPartial = last !== undefined && last.top + 2 * last.height - lines[0].top > boxOf(box).height && lines.length > 3;
  return { text: lines.map((line, at) => "\n".repeat(breaksBefore(at)) + line.text).join(""), isPartial };
}

/**
 * What a code editor shows. A long text is drawn only in part.
 * @param {Element} editor
 */
export function shownCode(editor) {
  const box = drawnEditorOf(editor);
  if (box) return drawnLines(box);
  const children = [...builtIn(editor, "children")];
  if (children.length === 0 || children.some((child) => getComputedStyle(child).display.startsWith("inline"))) {
    return { text: builtIn(/** @type {HTMLElement} */ (editor), "innerText").replace(/\n$/, ""), isPartial: false };
  }
  // What is not drawn has an empty block in its place.
  const lines = children.filter((child) => child.hasChildNodes() && builtIn(/** @type {HTMLElement} */ (child), "isContentEditable"));
  /** @param {Element} line */
  const written = (line) => [...line.childNodes].filter((node) => !(node instanceof HTMLElement) || node.isContentEditable).map(rawTextOf).join("");
  return { text: lines.map(written).join("\n"), isPartial: lines.length < children.length };
}
