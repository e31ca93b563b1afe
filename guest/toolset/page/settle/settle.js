// Waits for the work that an action began in this document. Requests and navigation are Rust's to follow.
import { changesSoFar, followChanges, markInput, wasJustRestyled } from "../dom/changes.js";
import { builtIn, deepestFocus, rootsMet } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";
import { takeAppLinks } from "../input/app-links.js";
import { Sightings } from "./transient.js";
import { askCopied, askHook, askSends, nextFrame, nextTask, pause } from "./waits.js";

const LONGEST_EFFECT_MS = 1000;
const POLL_MS = 4;
/** Properties whose animation shows, hides or moves something, unlike a colour or a shadow. */
const REVEALING = /^(opacity|visibility|display|transform|translate|scale|(max)?(height|width)|top|left|right|bottom|margin|grid|clip)/i;

/**
 * @typedef {object} Watch
 * @property {Sightings} sightings
 * @property {Set<Animation>} earlier
 * @property {Map<Node, boolean>} restyled Each restyled element, and whether the action began that.
 * @property {Set<HTMLInputElement>} invalid The fields that the browser has found invalid.
 * @property {boolean} downloads Whether a link has asked for a download.
 * @property {number} changes
 * @property {number} restyles
 * @property {number} firstRestyle
 * @property {number} scrollY
 */

/** @type {Watch | null} */
let currentWatch = null;

export const runningAnimations = () =>
  rootsMet()
    .flatMap((root) => builtIn(root, "getAnimations")())
    .filter((animation) => animation.playState === "running");

/**
 * Whether an animation will soon end, and changes what can be seen or where.
 * @param {Animation} animation
 */
export function isShortEffect({ effect, timeline }) {
  if (!(effect instanceof KeyframeEffect) || !(timeline instanceof DocumentTimeline)) return false;
  if (!(Number(effect.getComputedTiming().endTime) <= LONGEST_EFFECT_MS)) return false;
  return effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => REVEALING.test(property)));
}

/**
 * Ripples, switches' thumbs and other ornaments hold nothing that a snapshot shows.
 * @param {Animation} animation
 */
function movesContent({ effect }) {
  const { target, pseudoElement } = /** @type {KeyframeEffect} */ (effect);
  if (!target || pseudoElement) return false;
  return /\S/.test(builtIn(target, "textContent")) || builtIn(target, "querySelector")("a,button,input,img,slot") !== null;
}

/** @param {{ downloadRequest: string | null }} navigation */
function noteDownload({ downloadRequest }) {
  if (currentWatch && downloadRequest !== null) currentWatch.downloads = true;
}

/** @param {Event} event */
function noteInvalid({ target, isTrusted }) {
  if (isTrusted) currentWatch?.invalid.add(/** @type {HTMLInputElement} */ (target));
}

/**
 * The fields for which the browser has held a form back. It then gives the first of them the focus.
 * @param {Watch | null} watch
 */
function heldBackBy(watch) {
  const fields = [...(watch?.invalid ?? [])].filter((field) => field.isConnected && field.validationMessage);
  if (!fields.some((field) => field === deepestFocus())) return [];
  return fields.slice(0, 5).map((field) => ({ field: labelOf(field), message: field.validationMessage }));
}

/** @param {import("../api.js").WalkNode[]} lastWalk */
export function startWatch(lastWalk) {
  /** @type {Watch} */
  const watch = {
    sightings: new Sightings(lastWalk),
    earlier: new Set(runningAnimations()),
    restyled: new Map(),
    invalid: new Set(),
    downloads: false,
    changes: 0,
    restyles: 0,
    firstRestyle: 0,
    scrollY,
  };
  markInput();
  Reflect.get(globalThis, "navigation")?.addEventListener("navigate", noteDownload);
  for (const root of rootsMet()) builtIn(root, "addEventListener")("invalid", noteInvalid, true);
  followChanges((records) => {
    watch.changes++;
    for (const { attributeName, target } of records) {
      if (attributeName !== "style") continue;
      if (!watch.restyled.has(target)) watch.restyled.set(target, !wasJustRestyled(target));
      if (!watch.restyled.get(target)) continue;
      watch.restyles++;
      watch.firstRestyle ||= performance.now();
    }
    watch.sightings.note(records);
  });
  currentWatch = watch;
  askHook("watch");
  return null;
}

export function stopWatch() {
  currentWatch = null;
  followChanges(null);
  askHook("unwatch");
  return null;
}

/**
 * Lets a script's slide or fade take a step, and tells whether it did.
 * @param {Watch} watch
 */
async function scriptEffectGoesOn(watch) {
  if (!watch.restyles || performance.now() - watch.firstRestyle > LONGEST_EFFECT_MS) return false;
  const before = watch.restyles;
  for (let tries = 0; tries < 3 && watch.restyles === before; tries++) await Promise.all([nextFrame(), pause(15)]);
  return watch.restyles !== before;
}

/** @type {(timeoutMs: number, scrolled?: boolean) => Promise<import("../api.js").Settled>} */
export async function settleAction(timeoutMs, scrolled) {
  const deadline = performance.now() + timeoutMs;
  const watch = currentWatch;
  if (scrolled || (watch && watch.scrollY !== scrollY) || !askHook("status")) await nextFrame();
  let busy;
  let drains = 0;
  do {
    const before = watch?.changes;
    await nextTask();
    await Promise.all([nextTask(), pause(0)]);
    if (!watch || watch !== currentWatch) break;
    const hook = askHook("status");
    busy =
      hook?.pending ||
      runningAnimations().some((each) => !watch.earlier.has(each) && isShortEffect(each) && movesContent(each));
    if (busy) await pause(POLL_MS);
    else if (hook?.ticking) busy = await scriptEffectGoesOn(watch);
    // A scheduler that changed the page in one task may have queued another.
    if (!busy && (watch.changes === before || ++drains > 10)) break;
  } while (performance.now() < deadline);
  changesSoFar();
  return {
    busy: Boolean(busy),
    transient: watch?.sightings.gone() ?? [],
    invalid: heldBackBy(watch),
    sends: askSends(),
    copied: askCopied(),
    appLinks: takeAppLinks(),
    downloads: watch?.downloads ?? false,
  };
}
