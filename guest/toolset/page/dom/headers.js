// Names a checkbox or radio button by the headers of its cell, as a person reads a grid of them.
import { boxOf, builtIn, flatChildren, flatClosest, isElementNode, matchesSelector, rawTextOf } from "./dom.js";
import { clip, collapse } from "./strings.js";

const CELL = "td,th,[role=cell],[role=gridcell],[role=rowheader],[role=columnheader]";
const HEADER = "th,thead td,[role=rowheader],[role=columnheader]";
const ROW = "tr,[role=row]";
const TABLE = "table,[role=table],[role=grid],[role=treegrid]";
const CONTROL = "input,select,textarea,[role=checkbox],[role=radio],[role=switch]";
/** How many of a table's first rows may hold its column headers. */
const HEAD_ROWS = 4;

/** @type {(element: Element | null, selector: string) => Element | null} */
const around = (element, selector) => flatClosest(element, (each) => matchesSelector(each, selector));

/** @type {(row: Element) => Element[]} */
const cellsOf = (row) => flatChildren(row).filter(isElementNode).filter((each) => matchesSelector(each, CELL));

/** @type {(cell: Element) => string} */
const captionOf = (cell) => clip(collapse(rawTextOf(cell)).replace(/\s*:$/, ""), 60);

/** @param {Element} row */
function firstRowsOfTable(row) {
  const table = around(row, TABLE);
  const rows = [];
  let head = table && builtIn(table, "querySelector")(ROW);
  for (; head && head !== row && rows.length < HEAD_ROWS; head = builtIn(head, "nextElementSibling")) rows.push(head);
  return rows;
}

/**
 * Spans and undrawn columns make counting cells unsafe, so the header is the one that stands above.
 * @type {(cell: Element, row: Element) => string}
 */
function columnHeader(cell, row) {
  const { left, width } = boxOf(cell);
  const isAbove = (/** @type {Element} */ header) => boxOf(header).left <= left + width / 2 && left + width / 2 < boxOf(header).right;
  const captions = [];
  for (const head of firstRowsOfTable(row)) {
    const cells = cellsOf(head);
    if (cells.some((each) => !matchesSelector(each, HEADER) && builtIn(each, "querySelector")(CONTROL))) break;
    const header = cells.length > 1 && cells.find((each) => matchesSelector(each, HEADER) && isAbove(each));
    if (header) captions.push(captionOf(header));
  }
  return captions.join(" ").trim();
}

/**
 * "Row, column", or nothing unless both are known.
 * @param {Element} toggle
 */
export function nameFromHeaders(toggle) {
  const cell = around(toggle, CELL);
  const row = around(cell, ROW);
  if (!cell || !row || captionOf(cell)) return "";
  const column = columnHeader(cell, row);
  if (!column) return "";
  const cells = cellsOf(row);
  const before = cells.slice(0, cells.indexOf(cell)).filter((each) => !builtIn(each, "querySelector")(CONTROL) && captionOf(each));
  const header = before.findLast((each) => matchesSelector(each, HEADER)) ?? before.find((each) => /\p{L}/u.test(captionOf(each))) ?? before[0];
  return header ? `${captionOf(header)}, ${column}` : "";
}

/**
 * The rows that such a name is read from.
 * @param {Element} toggle
 */
export function headerSources(toggle) {
  const row = around(toggle, ROW);
  return row ? [row, ...firstRowsOfTable(row)] : [];
}
