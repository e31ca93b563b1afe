// The tree that a walk builds, and the rules that keep it short. It knows nothing of styles or layout.
import { attributeOf, frameIdOf, hasListener, localNameOf } from "../dom/dom.js";
import { nameFromHeaders } from "../dom/headers.js";
import { FIELD_ROLES } from "../dom/roles.js";
import { disclose, isSecretField } from "../dom/secret.js";
import { hintFor, shownValueOf, statesOf } from "../dom/states.js";
import { setOfWords } from "../dom/strings.js";

export const USABLE = 1;
export const BEHIND_MODAL = 4;
export const SECRET = 8;

const CAPTION_LIMIT = 120;
/** Roles that say something even with no name and nothing in them. An empty cell keeps its column. */
const KEPT_EMPTY = setOfWords("iframe canvas cell gridcell columnheader rowheader progressbar meter");

/**
 * A node may be part of several walks, so once it is finished only `line` and `at` change.
 * @typedef {object} Outline
 * @property {Element} element
 * @property {string} role
 * @property {string} name
 * @property {number} flags
 * @property {import("../api.js").Details | undefined} details
 * @property {Outline[]} children
 * @property {boolean} holdsUsable Whether anything below it takes input.
 * @property {number} size How many nodes are below it.
 * @property {boolean} doubtful Only a listener or a tab stop suggests that it takes input.
 * @property {import("./boxes.js").Place | null} place
 * @property {boolean} holdsFloating Whether anything below it is out of the flow.
 * @property {Element} drawn The element whose box says where it is.
 * @property {[Node, Node] | null} run Where a text begins and ends.
 * @property {import("../api.js").WalkNode | null} line The node as it was last sent,
 * @property {number} at and its position then.
 */

/** @type {(element: Element, role: string, name: string, flags: number, place: Outline["place"]) => Outline} */
export const outlineNode = (element, role, name, flags, place) => ({
  element,
  role,
  name,
  flags,
  details: undefined,
  children: [],
  holdsUsable: false,
  size: 0,
  doubtful: false,
  place,
  holdsFloating: false,
  drawn: element,
  run: null,
  line: null,
  at: 0,
});

/** @type {(node: Outline, extraState: string) => void} */
export function addDetails(node, extraState) {
  const { element, role } = node;
  const states = statesOf(element, role, (node.flags & USABLE) !== 0);
  if (extraState) states.push(extraState);
  /** @type {import("../api.js").Details} */
  const details = {};
  if (states.length > 0) details.states = states.join(" ");
  if (role === "link") {
    const url = attributeOf(element, "href");
    if (url) details.url = url;
  } else {
    const value = shownValueOf(element, role);
    if (value) details.value = value;
    if ((value || FIELD_ROLES.has(role)) && isSecretField(element)) node.flags |= SECRET;
    if (node.flags & SECRET) disclose(value);
    if (role === "combobox" && element instanceof HTMLSelectElement) {
      details.options = [...element.options].filter((option) => !option.hidden).map((option) => option.label);
    } else if (element instanceof HTMLInputElement && element.list) {
      details.options = [...element.list.options].map((option) => option.value);
    }
  }
  if (Object.keys(details).length > 0) node.details = details;
}

/** @type {(parent: Outline, child: Outline) => void} */
export function adopt(parent, child) {
  parent.children.push(child);
  parent.size += child.size + 1;
  parent.holdsUsable ||= child.holdsUsable || (child.flags & USABLE) !== 0;
  parent.holdsFloating ||= child.holdsFloating || child.place?.anchor !== parent.place?.anchor;
}

/**
 * The texts below a node, or null if it holds anything that a caption would lose.
 * @param {Outline} node
 * @returns {string[] | null}
 */
function captionParts(node) {
  const parts = [];
  for (const child of node.children) {
    const inner = /^(text|img|paragraph|)$/.test(child.role) ? captionParts(child) : null;
    if (!inner) return null;
    parts.push(child.name, ...inner);
  }
  return parts.filter(Boolean);
}

/**
 * Whether a node's children are alike, so that its listener may serve each of them apart.
 * @param {Outline} node
 */
function holdsRows({ element, children }) {
  const kinds = children.map((child) => `${localNameOf(child.element)} ${attributeOf(child.element, "class")}`);
  return children.length > 1 && new Set(kinds).size === 1 && children.every((child) => child.element !== element);
}

/** @param {Outline} node */
const isItem = ({ role }) => role === "listitem" || role === "row";

/** @param {Outline} node */
function settleClickable(node) {
  const hasItems = node.doubtful && node.children.some(isItem);
  if (node.doubtful && (node.holdsUsable || node.size > 4 || hasItems)) {
    node.flags &= ~USABLE;
    // A list that listens does so for its items, unless they have controls of their own.
    if (hasItems && !node.holdsUsable && hasListener(node.element)) {
      node.children = node.children.map((each) => (isItem(each) ? { ...each, flags: each.flags | USABLE, line: null } : each));
      node.holdsUsable = true;
    }
    if (node.role === "clickable") node.role = node.name || node.details?.states ? "group" : "";
  }
  if (node.role !== "clickable" || node.name || node.holdsUsable || node.size > 6) return;
  if (node.doubtful && holdsRows(node)) return;
  const caption = captionParts(node)?.join(" ");
  if (!caption || caption.length > CAPTION_LIMIT) return;
  node.name = caption;
  node.children = [];
  node.size = 0;
}

/**
 * Adds a finished node to its parent, or what it holds if it says nothing itself.
 * @param {Outline} parent
 * @param {Outline} node
 */
export function finishNode(parent, node) {
  if (node.flags & USABLE) settleClickable(node);
  if (node.name && node.children.length > 0) {
    const before = node.children.length;
    node.children = node.children.filter((child) => child.role !== "text" || child.name !== node.name);
    node.size -= before - node.children.length;
  }
  const { role, children } = node;
  if (role === "iframe") {
    const frame = frameIdOf(node.element);
    if (frame) node.details = { ...node.details, frame };
  }
  if (node.flags & USABLE) {
    if (!node.name && /^(checkbox|radio|switch)$/.test(role)) node.name = nameFromHeaders(node.element);
    const needsHint = !/[\p{L}\p{N}]/u.test(node.name) && (children.length === 0 || role === "listbox");
    const hint = needsHint && hintFor(node.element);
    if (hint) node.details = { ...node.details, hint };
  } else if (role === "" && children.length < 2) {
    if (children.length === 1) adopt(parent, children[0]);
    return;
  } else if (children.length === 0 && !node.name && !KEPT_EMPTY.has(role)) {
    return;
  }
  adopt(parent, node);
}
