// The entry of the page script: it offers the methods of `api.d.ts` as the global `tabwarden`.
import { changesSoFar, forEveryChange } from "./dom/changes.js";
import {
  builtIn,
  deepestAt,
  deepestFocus,
  mayHideRoot,
  meetRootsIn,
  rememberFrame,
  rememberListener,
  rememberRoot,
  shadowRootOf,
  watchPasswords,
} from "./dom/dom.js";
import { elementWithId, idsInside } from "./dom/ids.js";
import { forgetLabels } from "./dom/names.js";
import { forgetTables } from "./dom/roles.js";
import { markSecret, takeDisclosed } from "./dom/secret.js";
import { showsText, viewportNow } from "./dom/visible.js";
import { boundsOf, boundsThroughFrame, listPanes } from "./extras/bounds.js";
import { coverSecrets } from "./extras/cover.js";
import { extractRows, markupOf } from "./extras/markup.js";
import { listOverlays } from "./extras/overlays.js";
import { fetchSourceMap } from "./extras/source-map.js";
import { useStorage } from "./extras/storage.js";
import { viewTable } from "./extras/sweep.js";
import { controlsAround, listTables } from "./extras/tables.js";
import { describeToolForm } from "./extras/tool-form.js";
import { loadImages, scrollPageTo, showStrip } from "./extras/unroll.js";
import { awaitPaint, veilSecrets } from "./extras/veil.js";
import { countBusy } from "./facts/dress.js";
import { allEntries, formDigest } from "./facts/entries.js";
import { factPlace, gatherFacts } from "./facts/facts.js";
import { isSignedIn } from "./facts/session.js";
import { gatherSigns } from "./facts/signs.js";
import { watchUnprompted } from "./facts/unprompted.js";
import { aimAt, hoverableAround, projectPoint } from "./input/aim.js";
import { stopAppLinks } from "./input/app-links.js";
import { copyAll, pasteInto } from "./input/clipboard.js";
import { dropFiles, fileTray } from "./input/drops.js";
import { chooseOptions, describeField, focusElement, focusForKeys, forgetLeftField, leaveField, setInputValue } from "./input/fields.js";
import { idsInListOf, scrollList, titleOf } from "./input/lists.js";
import { scrollFrom } from "./input/scroll.js";
import { layTripwire, liftTripwire, setTripwire } from "./input/tripwire.js";
import { noteMutation, noteRevealed } from "./kept/keeper.js";
import { noteGrowth, noteNewRoot, revealsDue, takeScope } from "./kept/unrevealed.js";
import { checkPage } from "./looks/check.js";
import { longhandsOf, measure } from "./looks/inspect.js";
import { listPlaces } from "./looks/places.js";
import { settleAction, startWatch, stopWatch } from "./settle/settle.js";
import { askHook, askSends } from "./settle/waits.js";
import { describeFocus, describeHit, frameOwner } from "./snapshot/frames.js";
import { isPdfViewer, readBlob, readPdf, withPdfText } from "./snapshot/pdf.js";
import { pageText, queryElements } from "./snapshot/query.js";
import { lastLines, walkPage } from "./snapshot/reading.js";

let walkedBeforeInput = lastLines();
let documentName = "";

/** `call` has checked that the element is there. */
const known = (/** @type {number} */ id) => /** @type {Element} */ (elementWithId(id));

/** @type {import("./api.js").Methods} */
const METHODS = {
  walk({ since, mayAsk }) {
    const unrevealed = mayAsk ? revealsDue() : 0;
    if (unrevealed > 0) return { unrevealed };
    return isPdfViewer() ? withPdfText(walkPage()) : walkPage(since);
  },
  changed: () => changesSoFar().sinceWalk,
  inside: ({ id }) => idsInside(known(id)),
  viewport: viewportNow,
  query: queryElements,
  text: (args) => (isPdfViewer() ? readPdf({}).then((pdf) => pdf?.text ?? "") : pageText(args)),
  pdf: readPdf,
  blob: readBlob,
  aim: ({ id, allowDisabled }) => aimAt(known(id), allowDisabled),
  hit(point) {
    const element = deepestAt(point.x, point.y);
    return element && describeHit(element, point);
  },
  project: ({ frame, x, y }) => projectPoint(frameOwner(frame), { x, y }),
  focused: () => describeFocus(focusForKeys() ?? builtIn(document, "documentElement")),
  field: ({ id }) => describeField(known(id)),
  focus: ({ id, select }) => focusElement(known(id), select),
  setValue: ({ id, value }) => setInputValue(known(id), value),
  choose: ({ id, indexes }) => chooseOptions(known(id), indexes),
  paste: ({ id, text }) => pasteInto(known(id), text),
  leave: ({ id }) => leaveField(known(id)),
  drop: ({ id }) => dropFiles(known(id)),
  code: ({ id }) => copyAll(known(id)),
  hoverable: ({ id }) => hoverableAround(known(id)),
  list: ({ id }) => idsInListOf(known(id)),
  title: ({ id }) => titleOf(known(id)),
  scrollList: ({ from }) => scrollList(from ? elementWithId(from) : null),
  scroll: ({ id, at, dx, dy }) => scrollFrom(id ? known(id) : at ? deepestAt(at.x, at.y) : null, dx ?? 0, dy ?? 0),
  facts: ({ id }) => gatherFacts(known(id)),
  place: factPlace,
  signedIn: isSignedIn,
  formDigest: ({ id }) => formDigest(known(id)),
  cover: coverSecrets,
  expect: ({ id, input, strict }) => setTripwire(id ? known(id) : null, input, strict),
  release: liftTripwire,
  watch: () => startWatch((walkedBeforeInput = lastLines())),
  settle: ({ timeoutMs, scrolled }) => settleAction(timeoutMs, scrolled),
  unwatch: stopWatch,
  signs: ({ telling }) => (innerWidth > 0 ? gatherSigns(telling, walkedBeforeInput) : null),
  sends: askSends,
  showsText,
  activity: () => ({ busySigns: countBusy(), hasSocket: Boolean(askHook("status")?.hasSocket) }),
  entries: allEntries,
  markSecret({ ids }) {
    for (const field of ids.map(elementWithId)) {
      markSecret(field);
      noteRevealed(field);
    }
    return null;
  },
  markup: markupOf,
  extract: extractRows,
  tables: ({ id }) => listTables(id ? known(id) : null),
  table: ({ id, move }) => viewTable(known(id), move),
  nearControls: ({ id }) => controlsAround(known(id)),
  bounds: ({ id }) => boundsOf(known(id)),
  frameBounds({ frame, inner }) {
    const owner = frameOwner(frame);
    return owner && boundsThroughFrame(owner, inner);
  },
  panes: listPanes,
  overlays: listOverlays,
  storage: useStorage,
  veil: veilSecrets,
  painted: awaitPaint,
  sourceMap: fetchSourceMap,
  loadImages: ({ id }) => loadImages(id ? known(id) : null),
  strip: ({ id, top }) => showStrip(known(id), top),
  places: listPlaces,
  measure: ({ id, styles }) => measure(known(id), styles),
  longhands: ({ id, names }) => longhandsOf(known(id), names),
  check: checkPage,
  toolForm: describeToolForm,
  scrollPage: ({ top }) => scrollPageTo(top),
};

/**
 * `JSON.stringify` writes a lone surrogate as an escape, which Rust's parser refuses.
 * @param {object} fields
 */
function replyWith(fields) {
  const json = JSON.stringify({ secrets: takeDisclosed(), doc: documentName, ...fields });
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
  tray: fileTray,
  scope(more) {
    changesSoFar();
    return takeScope(more);
  },
  hiding(id) {
    const element = id ? elementWithId(id) : deepestFocus();
    return element && mayHideRoot(element) ? element : null;
  },
  reveal(kind, node, detail) {
    noteRevealed(node);
    if (kind === "listener") rememberListener(node, detail);
    else if (kind === "frame") rememberFrame(node, detail);
    else if (node instanceof ShadowRoot) {
      rememberRoot(node);
      meetRootsIn(node);
    }
  },
};

/** @param {Event} event */
function noteAttachedRoot(event) {
  event.stopImmediatePropagation();
  const [host] = /** @type {Element[]} */ (event.composedPath());
  noteNewRoot(host);
  noteRevealed(host);
}

// An element with the id `tabwarden` is a global too, but not an own property.
if (!Object.hasOwn(globalThis, "tabwarden")) {
  Object.defineProperty(globalThis, "tabwarden", { value: pageScript });
  layTripwire();
  watchPasswords();
  stopAppLinks();
  watchUnprompted();
  forEveryChange(noteMutation);
  forEveryChange(noteGrowth);
  addEventListener("tabwarden:root", noteAttachedRoot, true);
  // A password in a shadow root is watched from the moment that anyone goes near it.
  for (const type of ["focusin", "pointerdown"]) {
    addEventListener(type, (event) => event.composedPath().forEach((each) => each instanceof Element && shadowRootOf(each)), true);
    addEventListener(type, forgetLeftField, true);
  }
}
