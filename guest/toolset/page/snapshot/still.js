// Tells whether a page is as its last walk found it. Changes of style and layout are Rust's to rule out.
import { changesSoFar } from "../dom/changes.js";
import { builtIn, deepestFocus, rootsMet } from "../dom/dom.js";
import { idOf } from "../dom/ids.js";
import { runningAnimations } from "../settle/settle.js";

/** @type {Element[]} */
let walkedPanes = [];
let stateAtWalk = "";

/** @param {Element} field */
function stateOfField(field) {
  if (field instanceof HTMLOptionElement) return field.selected;
  const { value, checked, indeterminate, validity } = /** @type {HTMLInputElement} */ (field);
  return [value, checked, indeterminate, validity?.valid];
}

/** What a walk reads that can change with neither a mutation nor a new layout. */
function unobservedState() {
  const focus = deepestFocus();
  const fields = rootsMet().flatMap((root) => [...builtIn(root, "querySelectorAll")("input,textarea,select,option")]);
  return JSON.stringify([
    [location.href, scrollX, scrollY, innerWidth, innerHeight, focus && idOf(focus)],
    walkedPanes.map((pane) => [builtIn(pane, "scrollLeft"), builtIn(pane, "scrollTop")]),
    fields.map(stateOfField),
  ]);
}

/** @param {Element[]} panes The boxes that can be scrolled. */
export function rememberStill(panes) {
  walkedPanes = panes;
  stateAtWalk = unobservedState();
}

export function forgetStill() {
  stateAtWalk = "";
}

/** Reading the scroll position also makes the browser do any layout that is due. */
export const isStill = () =>
  unobservedState() === stateAtWalk && !changesSoFar().sinceWalk && runningAnimations().length === 0;
