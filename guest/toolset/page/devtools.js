// What the developer tools read from a document: markup, extracts, overlays and storage.
// It blanks secret fields; Rust masks the rest.
import { attributeOf, builtIn, deepestFocus, flatContains, flatDescendants, localNameOf, matchesSelector, rawTextOf } from "./dom.js";
import { isSecretField } from "./facts.js";
import { elementWithId, idOf } from "./ids.js";
import { labelOf } from "./names.js";
import { renderedText, smallestShowing } from "./query.js";
import { isShown } from "./visible.js";

const DEV_HIDDEN = "•••";
const DEV_FIELDS = "input,textarea,[contenteditable]";
const DEV_DIALOGS = "dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],:popover-open";
const DEV_CONTROLS = "button,a,[role=button],input[type=button],[class*=close i]";
/** Best first. Nothing here agrees to anything. */
const DEV_CLOSERS = [
  /^([×✕✖✗╳x]|(close|dismiss)( (this|the))?( (dialog|modal|popup|window|banner|overlay|notice|notification|message))?|schließen|fermer|cerrar|chiudi|fechar|sluiten|закрыть|关闭|閉じる|닫기)$/,
  /^((reject|decline)( all)?( cookies)?|no,? thank(s| you)|not now|maybe later|skip|cancel|got it)$/,
];

/** @type {(element: Element) => boolean} */
const devIsSecret = (element) =>
  matchesSelector(element, DEV_FIELDS) &&
  (isSecretField(element) || (matchesSelector(element, "[type=hidden i]") && /passw|cv[vc]|token|csrf|secret/i.test(attributeOf(element, "name") ?? "")));

/** @type {(element: Element) => string | null} */
const devFieldValue = (element) =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement ? element.value : null;

/** @type {(top: Node, selector: string) => Element[]} */
function devSelect(top, selector) {
  new DocumentFragment().querySelector(selector);
  const direct = builtIn(/** @type {Element} */ (top), "querySelectorAll")(selector);
  return [...new Set([...[...flatDescendants(top)].filter((each) => matchesSelector(each, selector)), ...direct])];
}

/** @type {import("./api.js").Methods["secrets"]} */
export const secretValues = () =>
  devSelect(document, DEV_FIELDS)
    .filter((each) => isSecretField(each))
    .flatMap((each) => [devFieldValue(each) ?? rawTextOf(each) ?? "", attributeOf(each, "value") ?? ""])
    .filter(Boolean);

/** @type {import("./api.js").Methods["markup"]} */
export function markupOf({ id }) {
  const top = id ? elementWithId(id) : builtIn(document, "documentElement");
  if (!top) return "";
  // In a document without a window, a copy loads nothing and runs nothing.
  const copy = new DOMParser().parseFromString("", "text/html").importNode(top, true);
  const fields = (/** @type {Element} */ root) => [root, ...builtIn(root, "querySelectorAll")(DEV_FIELDS)];
  const copies = fields(copy);
  fields(top).forEach((field, nth) => {
    if (!devIsSecret(field)) return;
    if (attributeOf(field, "value")) copies[nth].setAttribute("value", DEV_HIDDEN);
    if (rawTextOf(field)) copies[nth].textContent = DEV_HIDDEN;
  });
  return builtIn(copy, "outerHTML");
}

/** @type {(element: Element | undefined, attribute?: string | null) => string | null} */
function devReading(element, attribute) {
  if (!element) return null;
  if (devIsSecret(element) && (!attribute || attribute.toLowerCase() === "value")) return DEV_HIDDEN;
  if (attribute) return attributeOf(element, attribute);
  return devFieldValue(element) ?? (renderedText(element) || (rawTextOf(element) ?? "").trim());
}

/** @type {import("./api.js").Methods["extract"]} */
export function extractRows({ selector, fields, shown }) {
  try {
    for (const field of fields) if (field.selector) new DocumentFragment().querySelector(field.selector);
    const rows = devSelect(document, selector).filter((row) => !shown || isShown(row));
    return rows.map((row) => [idOf(row), fields.map((field) => devReading(field.selector ? devSelect(row, field.selector)[0] : row, field.attribute))]);
  } catch {
    return null;
  }
}

/** @param {Element} overlay */
function devCloserOf(overlay) {
  const controls = devSelect(overlay, DEV_CONTROLS).filter((each) => isShown(each));
  const caption = (/** @type {Element} */ each) => labelOf(each).name.trim().toLowerCase().replace(/[.!]$/, "");
  const isIcon = (/** @type {Element} */ each) => !/\p{L}/u.test(caption(each)) && /(^|[\s_-])close($|[\s_-])/i.test(attributeOf(each, "class") ?? "");
  return DEV_CLOSERS.map((words) => controls.find((each) => words.test(caption(each)))).find(Boolean) ?? controls.find(isIcon);
}

/** @type {import("./api.js").Methods["overlays"]} */
export function listOverlays() {
  const all = [...flatDescendants(document)];
  const dialogs = all.filter((each) => matchesSelector(each, DEV_DIALOGS) && isShown(each));
  // A fixed header or sidebar has no way to close it, and is no overlay.
  const floating = all.filter((each) => localNameOf(each) !== "body" && getComputedStyle(each).position === "fixed" && !dialogs.includes(each) && isShown(each) && devCloserOf(each));
  const holdsFocus = (/** @type {Element} */ each) => Number(flatContains(each, deepestFocus()));
  return [...floating, ...dialogs.sort((a, b) => holdsFocus(a) - holdsFocus(b))].map((overlay) => {
    const closer = devCloserOf(overlay);
    return { overlay: labelOf(overlay), closer: closer ? labelOf(closer) : null };
  });
}

/** @type {import("./api.js").Methods["storage"]} */
export function useStorage({ store, origin, set = [], remove }) {
  if (origin !== location.origin) throw new Error("The page is no longer on that origin");
  const storage = window[store];
  for (const [key, value] of set) storage.setItem(key, value);
  if (remove !== undefined) storage.removeItem(remove);
  return Array.from({ length: storage.length }, (_, nth) => storage.key(nth) ?? "").sort().map((key) => [key, storage.getItem(key) ?? ""]);
}

/** @type {Record<string, (() => void) | undefined>} */
const devUnveil = {};

/** @type {import("./api.js").Methods["veil"]} */
export function veilSecrets({ medium, on, values = [] }) {
  const earlier = devUnveil[medium];
  devUnveil[medium] = undefined;
  if (on) {
    const packed = (/** @type {string} */ text) => text.replace(/[\s-]/g, "");
    const wanted = [...new Set(values.map(packed))].filter(Boolean);
    /** @type {Map<Element, Animation>} */
    const veils = new Map();
    const refresh = () => {
      const holdsValue = (/** @type {Element} */ each) => wanted.some((value) => packed(devFieldValue(each) ?? "").includes(value));
      const fields = devSelect(document, DEV_FIELDS).filter((each) => isSecretField(each) || holdsValue(each));
      for (const element of [...fields, ...wanted.flatMap((value) => smallestShowing(value, packed, "").flat())]) {
        if (veils.has(element)) continue;
        // Transparent text is still text in a PDF, and hiding a field would take its focus.
        const unprinted = flatContains(element, deepestFocus()) ? { fontSize: "0px" } : { visibility: "hidden" };
        const look = medium === "print" ? unprinted : { filter: "contrast(0)", backgroundColor: "gray", color: "transparent" };
        const veil = builtIn(element, "animate")([look, look], { duration: 0, fill: "both" });
        veil.persist();
        veils.set(element, veil);
      }
    };
    refresh();
    const timer = setInterval(refresh, 250);
    addEventListener("input", refresh, true);
    devUnveil[medium] = () => {
      clearInterval(timer);
      removeEventListener("input", refresh, true);
      veils.forEach((veil) => veil.cancel());
    };
  }
  earlier?.();
  return null;
}

/** @type {import("./api.js").Methods["painted"]} */
export async function awaitPaint() {
  const end = performance.now() + 1500;
  for (let frames = 0; performance.now() < end && (frames < 4 || performance.getEntriesByType("paint").length === 0); frames++) {
    await new Promise((done) => {
      requestAnimationFrame(done);
      setTimeout(done, 300);
    });
  }
  return null;
}
