// Finds tables and grids by their roles, and reads the rows that they have drawn. Rust lays the cells out.
import { attributeOf, boxOf, builtIn, flatChildren, flatContains, flatDescendants, flatParent, isElementNode, matchesSelector } from "../dom/dom.js";
import { idOf } from "../dom/ids.js";
import { labelOf } from "../dom/names.js";
import { CELL_ROLES, roleOf } from "../dom/roles.js";
import { isSecretField } from "../dom/secret.js";
import { isDisabled, isToggleInput, shownValueOf } from "../dom/states.js";
import { isRendered } from "../dom/visible.js";
import { factCaptions } from "../facts/text.js";
import { renderedText } from "../snapshot/query.js";
import { selectDeep } from "./select.js";

const CONTROLS = "a[href],button,input[type=button],input[type=submit],[role=button],[role=link],[tabindex],[aria-current]";
const MOST_CONTROLS = 300;

/** @param {Element} element */
const isTable = (element) => matchesSelector(element, "table,[role]") && /^(table|grid|treegrid)$/.test(roleOf(element));

/** @type {(element: Element, name: string) => number} */
export const numberIn = (element, name) => Math.min(1e9, Math.max(0, Math.trunc(Number(attributeOf(element, name))) || 0));

/**
 * The outermost drawn elements below one that pass a test, leaving out those of tables inside it.
 * @type {(top: Element, test: (role: string) => boolean) => Element[]}
 */
function partsOf(top, test) {
  const found = [];
  const stack = flatChildren(top).reverse();
  for (let node; (node = stack.pop()); ) {
    if (!isElementNode(node) || attributeOf(node, "aria-hidden") === "true") continue;
    const isPart = test(roleOf(node));
    if (isPart && isRendered(node)) found.push(node);
    if (isPart || (isTable(node) && !matchesSelector(top, "[role*=grid]"))) continue;
    for (const child of flatChildren(node).reverse()) stack.push(child);
  }
  return found;
}

/** @param {Element} table */
export const rowsOf = (table) => partsOf(table, (role) => role === "row");
/** @param {Element} row */
export const cellsOf = (row) => partsOf(row, (role) => CELL_ROLES.has(role));

/** @param {Element} row */
export function isHeaderRow(row) {
  if (matchesSelector(row, "thead > *")) return true;
  const cells = cellsOf(row);
  const isHeader = (/** @type {Element} */ cell) => roleOf(cell) === "columnheader" || matchesSelector(cell, "th:not([scope^=row])");
  // The corner above row headers is often a plain, empty cell.
  return cells.some((cell) => roleOf(cell) === "columnheader") && cells.every((cell) => isHeader(cell) || !renderedText(cell));
}

/** @param {Element} table */
const isOnlyHeaders = (table) => rowsOf(table).every(isHeaderRow);

/**
 * A table that keeps its headers in view may have them in a table of their own, just before it.
 * @param {Element} table
 */
function headTableOf(table) {
  if (rowsOf(table).slice(0, 1).some(isHeaderRow)) return null;
  for (let around = flatParent(table), depth = 0; around && depth < 3; around = flatParent(around), depth++) {
    const tables = selectDeep(around, "table");
    const before = tables[tables.indexOf(table) - 1];
    if (before) return isOnlyHeaders(before) ? before : null;
  }
  return null;
}

/** @param {Element | null} near */
export function listTables(near) {
  const all = [...flatDescendants(document)].filter((each) => isTable(each) && isRendered(each));
  const heads = new Set(all.map(headTableOf));
  const tables = all.filter((table) => !heads.has(table));
  const around = near && tables.findLast((table) => flatContains(table, near) || flatContains(headTableOf(table) ?? table, near));
  const wanted = around ? [around] : tables.filter((table) => !near || flatContains(near, table));
  const isOutermost = (/** @type {Element} */ table) => !wanted.some((other) => other !== table && flatContains(other, table));
  return wanted.filter(isOutermost).map(labelOf);
}

/**
 * What a cell says: its text, or else what its field holds or its picture is called.
 * @param {Element} cell
 * @param {boolean} isHeader
 */
function textOfCell(cell, isHeader) {
  const inner = builtIn(cell, "firstElementChild") ? [...flatDescendants(cell)] : [];
  if (inner.some((each) => matchesSelector(each, "input,textarea,[contenteditable]") && isSecretField(each))) return "•••";
  const text = renderedText(cell).replace(/[\ue000-\uf8ff\u200b]/g, "").trim();
  if (text) return text;
  if (isHeader) return attributeOf(cell, "aria-label") ?? "";
  for (const each of inner.filter(isRendered)) {
    if (isToggleInput(each)) return String(each.checked);
    const value = attributeOf(each, "aria-checked") ?? shownValueOf(each, roleOf(each));
    if (value) return value;
  }
  const picture = inner.find((each) => roleOf(each) === "img" && isRendered(each));
  return picture ? labelOf(picture).name : "";
}

/** @type {(table: Element, scrolled: number) => import("../api.js").TableRow[]} */
export function readRows(table, scrolled) {
  const head = headTableOf(table);
  return [...(head ? rowsOf(head) : []), ...rowsOf(table)].map((row) => {
    const isHeader = isHeaderRow(row);
    const cells = cellsOf(row).map((cell) => ({
      column: numberIn(cell, "aria-colindex"),
      across: numberIn(cell, "colspan") || numberIn(cell, "aria-colspan"),
      down: numberIn(cell, "rowspan") || numberIn(cell, "aria-rowspan"),
      text: textOfCell(cell, isHeader),
    }));
    return { id: idOf(row), index: numberIn(row, "aria-rowindex"), top: boxOf(row).top + scrolled, isHeader, cells };
  });
}

/**
 * The controls around a table, the nearest first, up to where another table begins.
 * @param {Element} table
 * @returns {import("../api.js").NearControl[]}
 */
export function controlsAround(table) {
  const rows = new Set(rowsOf(table).filter((row) => !matchesSelector(row, "tfoot > *")));
  const others = [...flatDescendants(document)].filter((each) => isTable(each) && isRendered(each) && !flatContains(table, each) && !flatContains(each, table));
  const head = headTableOf(table);
  /** @type {Map<Element, number>} */
  const distances = new Map();
  let around = /** @type {Element | null} */ (table);
  for (let distance = 0; around && distances.size < MOST_CONTROLS; around = flatParent(around), distance++) {
    const top = around;
    const rivals = others.filter((other) => other !== head && flatContains(top, other));
    const follows = (/** @type {Element} */ a, /** @type {Element} */ b) => Boolean(b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING);
    // Among several tables, a control belongs to the one that it follows.
    const isOwn = (/** @type {Element} */ control) =>
      rivals.length === 0 || (follows(control, table) && !rivals.some((rival) => follows(rival, table) && follows(control, rival)));
    for (const control of selectDeep(top, CONTROLS)) {
      let holder = /** @type {Element | null} */ (control);
      while (holder && !rows.has(holder)) holder = flatParent(holder);
      const isLeaf = !flatContains(control, table) && isRendered(control);
      if (!holder && isLeaf && !distances.has(control) && isOwn(control)) distances.set(control, distance);
    }
  }
  return [...distances].slice(0, MOST_CONTROLS).map(([control, distance]) => ({
    label: labelOf(control),
    captions: factCaptions(control),
    distance,
    isNext: matchesSelector(control, "[rel~=next]"),
    isCurrent: (attributeOf(control, "aria-current") ?? "false") !== "false",
    isDisabled: isDisabled(control),
  }));
}
