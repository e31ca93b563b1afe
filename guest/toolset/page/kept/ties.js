// Follows what an element's line takes from outside its own markup: a field's state, and other elements such as labels.
import { everyMatch } from "../dom/census.js";
import { isElementNode, matchesSelector, treeRootOf } from "../dom/dom.js";
import { headerSources } from "../dom/headers.js";
import { labelsFor, referredBy } from "../dom/names.js";
import { roleOf } from "../dom/roles.js";
import { isToggleInput, nearbyLabel, shownValueOf } from "../dom/states.js";
import { areSame } from "./stale.js";

/** These are read from the layout. */
const ALWAYS_READ = "iframe,frame,area,[contenteditable],[role*=textbox i]";
const TIED =
  `${ALWAYS_READ},input,select,textarea,label,slot,table,th,dialog,[popover],[aria-labelledby],[aria-owns],` +
  "[role*=checkbox i],[role*=radio i],[role*=switch i]";

/** Of a hidden control's labels, the first that a walk meets stands in for it. @param {Element} element */
const isAlwaysRead = (element) =>
  element instanceof HTMLLabelElement && element.control ? labelsFor(element.control).length > 1 : matchesSelector(element, ALWAYS_READ);

/** @typedef {{ state: unknown[], sources: Node[] }} Tie */

/** @type {(element: Element) => Tie} */
function tieOf(element) {
  const role = roleOf(element);
  /** @type {unknown[]} */
  const state = [role, shownValueOf(element, ""), matchesSelector(element, ":user-invalid,:popover-open,:modal")];
  /** @type {(Node | null)[]} */
  const sources = [...referredBy(element, "aria-labelledby"), ...referredBy(element, "aria-owns"), ...labelsFor(element)];
  if (/^(checkbox|radio|switch)$/.test(role)) sources.push(...headerSources(element));
  if (isToggleInput(element)) state.push(element.checked, element.indeterminate);
  else if (matchesSelector(element, "input,select,textarea")) state.push(nearbyLabel(element));
  if (element instanceof HTMLInputElement) {
    const root = treeRootOf(element);
    sources.push(element.list, ...(root instanceof ShadowRoot ? labelsFor(root.host) : []));
  } else if (element instanceof HTMLSelectElement) {
    state.push(...element.selectedOptions);
  } else if (element instanceof HTMLLabelElement && element.control) {
    sources.push(element.control, ...labelsFor(element.control));
  } else if (element instanceof HTMLSlotElement) {
    sources.push(...element.assignedNodes());
  }
  return { state, sources: sources.filter((source) => source !== null) };
}

export class Ties {
  /** @type {Map<Element, Tie>} */
  #ties = new Map();

  /** Call it last, since it passes staleness on from each source. @param {import("./stale.js").Stale} stale */
  compare(stale) {
    const found = everyMatch(TIED);
    const labelled = found.flatMap((each) => (each instanceof HTMLLabelElement && each.control) || []);
    const before = this.#ties;
    this.#ties = new Map([...new Set([...found, ...labelled])].map((element) => [element, tieOf(element)]));
    for (const [element, { state, sources }] of this.#ties) {
      const was = before.get(element);
      before.delete(element);
      if (was && !areSame(was.state, state)) stale.addTree(element);
      if (!was || stale.addDifference(was.sources, sources) || isAlwaysRead(element)) stale.addPath(element);
    }
    for (const element of before.keys()) stale.addPath(element);
    for (let marked = 0; marked < stale.paths.size; ) {
      marked = stale.paths.size;
      for (const [element, { sources }] of this.#ties) {
        if (sources.some((source) => isElementNode(source) && stale.touches(source))) stale.addPath(element);
      }
    }
  }
}
