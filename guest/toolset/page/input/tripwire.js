// Swallows trusted input that would land on anything but what was judged. It does no judging itself.
import {
  attributeOf,
  builtIn,
  deepestAt,
  deepestFocus,
  flatContains,
  flatParent,
  hasListener,
  flatClosest,
  isElementNode,
  localNameOf,
  shadowRootOf,
  treeRootOf,
} from "../dom/dom.js";
import { forgetLabels, labelOf, labelsFor, readingOf } from "../dom/names.js";
import { isEditingHost, roleOf } from "../dom/roles.js";
import { declaresSecret } from "../dom/secret.js";
import { isRendered } from "../dom/visible.js";
import { activatedBy, lastAimedAt } from "./aim.js";

const LAPSE_MS = 45_000;
const POINTER_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "auxclick", "dblclick", "contextmenu", "drop"];
const KEY_EVENTS = ["keydown", "keypress", "keyup", "beforeinput", "textInput", "paste"];
const MODIFIER_KEY = /^(Shift|Control|Alt|AltGraph|Meta)$/;

/**
 * @typedef {object} Tripwire
 * @property {Element | null} target
 * @property {"pointer" | "release" | "keys"} input
 * @property {boolean} strict
 * @property {Map<Element, string>} judged What the input may work, and how each read when it was judged.
 * @property {Set<Element>} around The target's ancestors.
 * @property {boolean} secret
 * @property {number} lapsesAt
 * @property {number} delivered
 * @property {boolean} inStroke Whether a key is down, so that an insertion is part of its stroke.
 * @property {boolean} strokeTypes Whether that key is a character's.
 * @property {boolean} tripped
 * @property {import("../api.js").Label | null} strayedTo
 */

/** @type {Tripwire | null} */
let tripwire = null;

/** @type {(element: Element) => HTMLFormElement | null} */
const formWorkedBy = (element) =>
  element instanceof HTMLInputElement || element instanceof HTMLButtonElement ? element.form : null;

/** @type {(element: Element) => boolean} */
const takesText = (element) =>
  isEditingHost(element) ||
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && !/^(button|submit|reset|image|checkbox|radio)$/.test(element.type));

/**
 * What an element says and where it leads. A field's label is left out: it may count what is typed.
 * @param {Element} element
 */
function fingerprint(element) {
  const form = formWorkedBy(element);
  const written = ["type", "href", "formaction", "formmethod", "form", "for", "name"];
  return JSON.stringify([
    takesText(element) ? "" : readingOf(element),
    written.map((name) => attributeOf(element, name)),
    form && [attributeOf(form, "action"), attributeOf(form, "method")],
  ]);
}

/**
 * The button that Enter in a field presses.
 * @param {Element} field
 */
function defaultButton(field) {
  const form = formWorkedBy(field);
  const buttons = form ? builtIn(treeRootOf(form), "querySelectorAll")("button,input") : [];
  return [...buttons].find(
    (each) => formWorkedBy(each) === form && /^(submit|image)$/.test(/** @type {HTMLInputElement} */ (each).type),
  );
}

/** @type {(element: Element | null) => Element | null} */
const workedBy = (element) => activatedBy(element) ?? flatClosest(element, hasListener);

/**
 * Where an event lands. Seen from the window, its path stops at a closed root's host.
 * @param {Event} event
 */
function landingOf(event) {
  const [first] = event.composedPath();
  if (!(first instanceof Node) || !isElementNode(first)) return builtIn(document, "documentElement");
  if (shadowRootOf(first)?.mode !== "closed") return first;
  const byPointer = event instanceof MouseEvent && tripwire?.input === "pointer";
  const inner = byPointer ? deepestAt(event.clientX, event.clientY) : deepestFocus();
  return inner && flatContains(first, inner) ? inner : first;
}

/** @type {(wire: Tripwire, element: Element) => boolean} */
const readsTheSame = (wire, element) => wire.judged.get(element) === fingerprint(element);

/** @type {(wire: Tripwire, target: Element, event: Event, landing: Element) => boolean} */
function allowsPointer(wire, target, event, landing) {
  const first = wire.delivered === 0;
  if (!(event instanceof MouseEvent)) return MODIFIER_KEY.test(/** @type {KeyboardEvent} */ (event).key) || !first;
  if (!wire.strict && !first) return true;
  const worked = activatedBy(landing);
  const onTarget = flatContains(target, landing) || (worked !== null && wire.judged.has(worked));
  if (!wire.strict) return onTarget;
  if (worked && wire.judged.has(worked)) return readsTheSame(wire, worked);
  // A grid opens a cell's editor as the button goes down.
  if (!first && event.type !== "pointerdown" && takesText(landing)) return true;
  if (onTarget) return !worked && readsTheSame(wire, target);
  if (first) return false;
  // The press re-rendered the element or opened something over it.
  const other = workedBy(landing);
  if (event.type !== "pointerdown" && (!other || wire.around.has(other))) return true;
  return !builtIn(target, "isConnected") && [...wire.judged.values()].includes(fingerprint(other ?? landing));
}

/** @type {(wire: Tripwire, target: Element, event: Event, landing: Element) => boolean} */
function allowsKeys(wire, target, event, landing) {
  if (event instanceof MouseEvent) {
    if (event.type !== "click" && event.type !== "contextmenu") return false;
    // Arrow keys click the next radio of a group.
    if (!wire.strict || (landing instanceof HTMLInputElement && landing.type === "radio")) return true;
    return readsTheSame(wire, landing);
  }
  if (event instanceof KeyboardEvent) {
    if (MODIFIER_KEY.test(event.key)) return true;
    // Only Space acts on its way up, and then through a click, which is checked.
    if (event.type === "keyup") return true;
  }
  const focus = deepestFocus() ?? landing;
  const onTarget = focus === target || (isEditingHost(target) && flatContains(target, focus) && !takesText(focus));
  if (!onTarget) return false;
  if (takesText(target) && declaresSecret(target) && !wire.secret) return false;
  return !wire.strict || readsTheSame(wire, target);
}

/** @type {(wire: Tripwire, target: Element, event: Event, landing: Element) => boolean} */
function allowsRelease(wire, target, event, landing) {
  if (!(event instanceof MouseEvent)) return true;
  if (event.type === "click") {
    // After a drag it goes to what holds both its ends.
    const worked = activatedBy(landing);
    return !worked || wire.around.has(worked) || readsTheSame(wire, worked);
  }
  // The event itself goes to whatever has captured the pointer.
  const under = deepestAt(event.clientX, event.clientY) ?? landing;
  const worked = activatedBy(under);
  if (worked) return readsTheSame(wire, worked);
  // A page that has taken the drop may tidy up, and a list may still be making room.
  if (wire.delivered > 0 && event.type !== "drop") return true;
  return flatContains(target, under) ? readsTheSame(wire, target) : builtIn(target, "isConnected") && !takesText(under);
}

/**
 * Whether the press has opened a list or a menu under the pointer, or has chosen from one and closed it.
 * That was all its work, so nothing is amiss when its release is swallowed.
 * @type {(wire: Tripwire, landing: Element) => boolean}
 */
function hasWorkedPopup(wire, landing) {
  /** @param {Element} each */
  const isPopup = (each) => /^(listbox|menu)$/.test(roleOf(each));
  const [under, pressed] = [flatClosest(landing, isPopup), [...wire.around].find(isPopup)];
  return under ? !wire.around.has(under) : pressed !== undefined && !isRendered(pressed);
}

/** @type {(wire: Tripwire, event: Event) => void} */
function countDelivery(wire, event) {
  if (wire.input !== "keys") {
    if (event.type === (wire.input === "pointer" ? "pointerdown" : "pointerup")) wire.delivered++;
  } else if (event instanceof KeyboardEvent) {
    if (MODIFIER_KEY.test(event.key)) return;
    if (event.type === "keydown") wire.delivered++;
    wire.inStroke = event.type !== "keyup";
    wire.strokeTypes = event.key !== "Enter";
  } else if (event.type === "beforeinput" && !wire.inStroke) {
    wire.delivered++;
  }
}

/** @param {Event} event */
function checkInput(event) {
  const wire = tripwire;
  // A drop that began in one frame ends with a release there too.
  if (wire?.input === "release" && !wire.target && event.type !== "drop" && event.type !== "click") return;
  if (!wire || !event.isTrusted || performance.now() > wire.lapsesAt) return;
  let allowed = false;
  try {
    if (!wire.tripped) {
      forgetLabels();
      const landing = landingOf(event);
      const allows = { pointer: allowsPointer, release: allowsRelease, keys: allowsKeys }[wire.input];
      allowed = wire.target !== null && allows(wire, wire.target, event, landing);
      if (allowed) return countDelivery(wire, event);
      const typed = wire.input === "keys" && !(event instanceof MouseEvent);
      if (wire.input === "pointer" && wire.delivered > 0 && hasWorkedPopup(wire, landing)) return;
      wire.strayedTo = labelOf((typed ? deepestFocus() : activatedBy(landing)) ?? landing);
      // The key went down where it should, but its text was not delivered. Enter has done its work by then.
      if (typed && wire.inStroke && wire.strokeTypes) wire.delivered--;
    }
  } finally {
    if (!allowed) {
      wire.tripped = true;
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
}

/** Adding a listener twice does nothing, so this also mends what `document.open` erased. */
export function layTripwire() {
  for (const type of [...POINTER_EVENTS, ...KEY_EVENTS]) addEventListener(type, checkInput, true);
}

/** @type {(target: Element | null, input: Tripwire["input"], strict: boolean) => null} */
export function setTripwire(target, input, strict) {
  layTripwire();
  /** @type {(Element | null | undefined)[]} */
  const workable = [];
  /** @type {Set<Element>} */
  const around = new Set();
  if (target) {
    const aimed = input === "pointer" && flatContains(target, lastAimedAt()) ? lastAimedAt() : null;
    const worked = [activatedBy(target), activatedBy(aimed)];
    workable.push(target, ...worked, ...labelsFor(target), input === "keys" ? defaultButton(target) : null);
    for (const each of worked) if (each) workable.push(each instanceof HTMLLabelElement ? each.control : null);
    for (let each = flatParent(target); each; each = flatParent(each)) around.add(each);
  }
  tripwire = {
    target,
    input,
    strict,
    judged: new Map(workable.flatMap((each) => (each ? [[each, strict ? fingerprint(each) : ""]] : []))),
    around,
    secret: target !== null && takesText(target) && declaresSecret(target),
    lapsesAt: performance.now() + LAPSE_MS,
    delivered: 0,
    inStroke: false,
    strokeTypes: false,
    tripped: false,
    strayedTo: null,
  };
  return null;
}

export function liftTripwire() {
  const { delivered = 0, strayedTo = null } = tripwire ?? {};
  // Input to what holds another document is not seen from this one.
  const wasWatching = Boolean(tripwire?.target && !/^(i?frame|embed|object)$/.test(localNameOf(tripwire.target)));
  tripwire = null;
  return { delivered, strayedTo, wasWatching };
}
