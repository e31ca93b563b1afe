// Hides secrets from a PDF or a recording, also those that appear later.
import { builtIn, deepestFocus, flatContains, rawTextOf } from "../dom/dom.js";
import { isSecretField } from "../dom/secret.js";
import { smallestShowing } from "../snapshot/query.js";
import { FIELDS, fallbackText, fieldValue, selectDeep } from "./select.js";

/** @type {Record<string, (() => void) | undefined>} */
const unveil = {};

/** @type {import("../api.js").Methods["veil"]} */
export function veilSecrets({ medium, on, values = [] }) {
  const earlier = unveil[medium];
  unveil[medium] = undefined;
  if (on) {
    const packed = (/** @type {string} */ text) => text.replace(/[\s-]/g, "");
    const wanted = [...new Set(values.map(packed))].filter(Boolean);
    /** @type {Map<Element, Animation>} */
    const veils = new Map();
    const refresh = () => {
      const drawn = (/** @type {Element} */ each) => (each instanceof HTMLSelectElement ? rawTextOf(each) : fieldValue(each));
      const holdsValue = (/** @type {Element} */ each) => wanted.some((value) => packed(drawn(each) || fallbackText(each)).includes(value));
      const fields = selectDeep(document, `${FIELDS},select,img`).filter((each) => isSecretField(each) || holdsValue(each));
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
    unveil[medium] = () => {
      clearInterval(timer);
      removeEventListener("input", refresh, true);
      veils.forEach((veil) => veil.cancel());
    };
  }
  earlier?.();
  return null;
}

/** @type {import("../api.js").Methods["painted"]} */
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
