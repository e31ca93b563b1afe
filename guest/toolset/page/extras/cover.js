// Hides secrets from a screenshot. It paints through animations, which no content security policy
// forbids, no mutation observer sees, and which follow an element wherever it is drawn.
import { attributeOf, builtIn, flatDescendants, rawTextOf } from "../dom/dom.js";
import { isEditingHost } from "../dom/roles.js";
import { isSecretField } from "../dom/secret.js";
import { nextFrame } from "../settle/waits.js";
import { smallestShowing } from "../snapshot/query.js";
import { fallbackText } from "./select.js";

/** A filter that turns whatever is drawn into one flat grey, text and background alike. */
const BLANKED = { filter: "contrast(0)", backgroundColor: "gray", color: "transparent", textShadow: "none" };

/** @type {Animation[]} */
let covers = [];

/** @type {(text: string) => string} */
const withoutSpacing = (text) => text.replace(/[\s-]/g, "");

/** @type {(element: Element, values: string[]) => boolean} */
function showsSecret(element, values) {
  /** @param {string} text */
  const holdsValue = (text) => values.some((value) => withoutSpacing(text).includes(value));
  if (holdsValue(fallbackText(element))) return true;
  if (element instanceof HTMLSelectElement) return holdsValue(rawTextOf(element) ?? "");
  if (element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement) {
    return element.value !== "" && (isSecretField(element) || holdsValue(element.value));
  }
  return attributeOf(element, "contenteditable") !== null && isEditingHost(element) && isSecretField(element);
}

/** @type {import("../api.js").Methods["cover"]} */
export async function coverSecrets({ on, values = [] }) {
  for (const cover of covers) cover.cancel();
  covers = [];
  if (!on) return null;
  const wanted = values.map(withoutSpacing).filter(Boolean);
  const secret = [...flatDescendants(document)].filter((element) => showsSecret(element, wanted));
  for (const value of wanted) secret.push(...smallestShowing(value, withoutSpacing, "").flat());
  covers = [...new Set(secret)].map((element) => builtIn(element, "animate")([BLANKED, BLANKED], { duration: 60_000 }));
  // A screenshot has the top document drawn anew, but takes another site's frame as it was drawn last.
  if (covers.length > 0 && window !== top) await nextFrame().then(nextFrame);
  return null;
}
