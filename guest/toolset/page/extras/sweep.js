// Scrolls through a table that draws only the rows and columns in view, one view at a time.
import { boxOf, builtIn, flatClosest, flatContains, rawTextOf } from "../dom/dom.js";
import { nextFrame, nextTask } from "../settle/waits.js";
import { cellsOf, isHeaderRow, numberIn, readRows, rowsOf } from "./tables.js";

/** The first rows may all be the pinned parts of others, outside the pane. */
const MOST_PROBED = 200;
const DRAWING_MS = 1000;
/** Pinned columns may cover the rest of a pane's width. */
const SIDEWAYS_SHARE = 0.6;

/** @typedef {{ down: Element | null, across: Element | null, top: number, left: number }} Panes */
/**
 * A table's panes, and where they were before it was read.
 * @type {WeakMap<Element, Panes>}
 */
const sweeps = new WeakMap();

/** @param {Element} table */
const dataRowsOf = (table) => rowsOf(table).filter((row) => !isHeaderRow(row));

/** @param {Element} table */
function findPanes(table) {
  const rows = dataRowsOf(table);
  const page = builtIn(document, "scrollingElement");
  /** @type {(axis: "X" | "Y", size: "Width" | "Height") => (each: Element) => boolean} */
  const scrolls = (axis, size) => (each) =>
    each !== page && builtIn(each, `scroll${size}`) > builtIn(each, `client${size}`) + 1 && /auto|scroll/.test(getComputedStyle(each)[`overflow${axis}`]);
  const paneOf = (/** @type {(each: Element) => boolean} */ test) => rows.slice(0, MOST_PROBED).map((row) => flatClosest(row, test)).find(Boolean) ?? null;
  const boxes = rows.map(boxOf);
  const drawn = boxes.reduce((sum, box) => sum + box.height, 0);
  const lacksRows = numberIn(table, "aria-rowcount") > rowsOf(table).length || drawn < boxOf(table).height / 2;
  const isNumbered = rows.slice(0, 1).flatMap(cellsOf).some((cell) => numberIn(cell, "aria-colindex"));
  const down = paneOf(scrolls("Y", "Height")) ?? (lacksRows ? page : null);
  const across = isNumbered ? paneOf(scrolls("X", "Width")) : null;
  return { down, across, top: down?.scrollTop ?? 0, left: across?.scrollLeft ?? 0 };
}

/** @param {Element} pane */
const viewOf = (pane) => (pane === builtIn(document, "scrollingElement") ? new DOMRect(0, 0, innerWidth, innerHeight) : boxOf(pane));

/**
 * The last of the rows that follow without a gap from the top of the view. A grid may also keep a row far away, for its focus.
 * @type {(table: Element, pane: Element) => DOMRect | undefined}
 */
function lastDrawn(table, pane) {
  const view = viewOf(pane);
  const boxes = dataRowsOf(table).filter((row) => flatContains(pane, row)).map(boxOf).filter((box) => box.bottom > view.top);
  let last;
  for (const box of boxes.sort((a, b) => a.top - b.top)) {
    if (box.top > Math.max(view.bottom, last ? last.bottom + last.height : 0)) break;
    last = box;
  }
  return last;
}

/** @type {(table: Element, pane: Element | null) => Promise<void>} */
async function awaitDrawing(table, pane) {
  const until = performance.now() + DRAWING_MS;
  for (let before; performance.now() < until; ) {
    await nextFrame();
    await nextTask();
    const text = rawTextOf(table);
    const last = pane && lastDrawn(table, pane);
    const isAtEnd = pane && pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
    const fillsView = !pane || (last && (isAtEnd || last.bottom + 2 * last.height >= Math.min(viewOf(pane).bottom, boxOf(table).bottom)));
    if (text === before && (fillsView || boxOf(table).top > innerHeight)) return;
    before = text;
  }
}

/** @type {(table: Element, move: import("../api.js").TableMove) => Promise<import("../api.js").TableView>} */
export async function viewTable(table, move) {
  if (move === "start" || !sweeps.has(table)) sweeps.set(table, findPanes(table));
  const { down, across, top, left } = /** @type {Panes} */ (sweeps.get(table));
  const place = () => `${down?.scrollTop} ${across?.scrollLeft}`;
  const before = place();
  const behavior = "instant";
  if (move === "start" || move === "top") {
    const isAbove = down && !flatContains(table, down);
    down?.scrollBy({ top: isAbove ? boxOf(table).top - viewOf(down).top : -down.scrollTop, behavior });
  }
  if (move === "start") across?.scrollTo({ left: 0, behavior });
  if (move === "across" && across) {
    const way = getComputedStyle(across).direction === "rtl" ? -1 : 1;
    across.scrollBy({ left: way * SIDEWAYS_SHARE * across.clientWidth, behavior });
  }
  if (move === "down" && down && (flatContains(table, down) || boxOf(table).bottom > viewOf(down).bottom + 1)) {
    // The last row stays in the next view, so that the two can be joined.
    const distance = (lastDrawn(table, down)?.top ?? 0) - viewOf(down).top;
    down.scrollBy({ top: Math.max(distance, down.clientHeight / 2), behavior });
  }
  if (move === "back") {
    down?.scrollTo({ top, behavior });
    across?.scrollTo({ left, behavior });
  }
  const moved = place() !== before;
  if (moved) await awaitDrawing(table, down);
  const scrolled = down ? down.scrollTop - viewOf(down).top : 0;
  return { rows: readRows(table, scrolled), rowCount: numberIn(table, "aria-rowcount"), scrolls: Boolean(down ?? across), moved };
}
