// The entry of the page script: it offers the methods of `api.d.ts` as the global `tabwarden`.
import { aimAt, projectPoint } from "./aim.js";
import { changesSoFar } from "./changes.js";
import { coverSecrets } from "./cover.js";
import { awaitPaint, extractRows, listOverlays, markupOf, secretValues, useStorage, veilSecrets } from "./devtools.js";
import {
  builtIn,
  deepestAt,
  deepestFocus,
  mayHideRoot,
  rememberFrame,
  rememberListener,
  rememberRoot,
  shadowRootOf,
  watchPasswords,
} from "./dom.js";
import { showsBusy } from "./dress.js";
import { gatherFacts } from "./facts.js";
import { chooseOptions, describeField, focusElement, setInputValue } from "./fields.js";
import { describeFocus, describeHit, frameOwner } from "./frames.js";
import { elementWithId, idsInside } from "./ids.js";
import { forgetLabels } from "./names.js";
import { pageText, queryElements } from "./query.js";
import { forgetTables } from "./roles.js";
import { scrollFrom } from "./scroll.js";
import { settleAction, startWatch, stopWatch } from "./settle.js";
import { gatherSigns } from "./signs.js";
import { forgetStill, isStill } from "./still.js";
import { layTripwire, liftTripwire, setTripwire } from "./tripwire.js";
import { viewportNow } from "./visible.js";
import { askHook, askSends } from "./waits.js";
import { walkPage } from "./walk.js";

/** @type {import("./api.js").WalkNode[]} */
let lastWalked = [];
let walkedBeforeInput = lastWalked;
let documentName = "";

/** `call` has checked that the element is there. */
const known = (/** @type {number} */ id) => /** @type {Element} */ (elementWithId(id));

/** @type {import("./api.js").Methods} */
const METHODS = {
  walk({ reuse }) {
    if (reuse && isStill()) return null;
    changesSoFar().sinceWalk = false;
    const walk = walkPage();
    lastWalked = walk.nodes;
    return walk;
  },
  still: isStill,
  changed: () => changesSoFar().sinceWalk,
  inside: ({ id }) => idsInside(known(id)),
  viewport: viewportNow,
  query: queryElements,
  text: pageText,
  aim: ({ id, allowDisabled }) => aimAt(known(id), allowDisabled),
  hit(point) {
    const element = deepestAt(point.x, point.y);
    return element && describeHit(element, point);
  },
  project: ({ frame, x, y }) => projectPoint(frameOwner(frame), { x, y }),
  focused: () => describeFocus(deepestFocus() ?? builtIn(document, "documentElement")),
  field: ({ id }) => describeField(known(id)),
  focus: ({ id, select }) => focusElement(known(id), select),
  setValue: ({ id, value }) => setInputValue(known(id), value),
  choose: ({ id, indexes }) => chooseOptions(known(id), indexes),
  scroll: ({ id, at, dx, dy }) => scrollFrom(id ? known(id) : at ? deepestAt(at.x, at.y) : null, dx ?? 0, dy ?? 0),
  facts: ({ id }) => gatherFacts(known(id)),
  cover: coverSecrets,
  expect: ({ id, input, strict }) => setTripwire(id ? known(id) : null, input, strict),
  release: liftTripwire,
  watch: () => startWatch((walkedBeforeInput = lastWalked)),
  settle: ({ timeoutMs, scrolled }) => settleAction(timeoutMs, scrolled),
  unwatch: stopWatch,
  signs: ({ telling }) => (innerWidth > 0 ? gatherSigns(telling, walkedBeforeInput) : null),
  sends: askSends,
  activity: () => ({ isBusy: showsBusy(), hasSocket: Boolean(askHook("status")?.hasSocket) }),
  secrets: secretValues,
  markup: markupOf,
  extract: extractRows,
  overlays: listOverlays,
  storage: useStorage,
  veil: veilSecrets,
  painted: awaitPaint,
};

/**
 * `JSON.stringify` writes a lone surrogate as an escape, which Rust's parser refuses.
 * @param {object} fields
 */
function replyWith(fields) {
  const json = JSON.stringify({ doc: documentName, ...fields });
  return json.includes("\\ud") ? json.replace(/\\(?:ud[89a-f]..|.)/g, (all) => (all.length > 2 ? "\ufffd" : all)) : json;
}

/** @type {import("./api.js").PageScript} */
const pageScript = {
  call(method, args, doc) {
    documentName ||= crypto.getRandomValues(new Uint32Array(2)).join("-");
    const { id } = /** @type {{ id?: number }} */ (args ?? {});
    if ((doc && doc !== documentName) || (id && !elementWithId(id))) return replyWith({ gone: true });
    changesSoFar();
    forgetLabels();
    forgetTables();
    const value = /** @type {(args: object) => unknown} */ (METHODS[method])(args ?? {});
    if (!(value instanceof Promise)) return replyWith({ value });
    return value.then((result) => replyWith(id && !elementWithId(id) ? { gone: true } : { value: result }));
  },
  element: elementWithId,
  scope() {
    changesSoFar().grown = false;
    return document;
  },
  hiding(id) {
    const element = id ? elementWithId(id) : deepestFocus();
    return element && mayHideRoot(element) ? element : null;
  },
  reveal(kind, node, detail) {
    forgetStill();
    if (kind === "root" && node instanceof ShadowRoot) rememberRoot(node);
    else if (kind === "listener") rememberListener(node, detail);
    else if (kind === "frame") rememberFrame(node, detail);
  },
};

// An element with the id `tabwarden` is a global too, but not an own property.
if (!Object.hasOwn(globalThis, "tabwarden")) {
  Object.defineProperty(globalThis, "tabwarden", { value: pageScript });
  layTripwire();
  watchPasswords();
  // A password in a shadow root is watched from the moment that anyone goes near it.
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, (event) => event.composedPath().forEach((each) => each instanceof Element && shadowRootOf(each)), true);
  }
}
