// Lists the dialogs and banners over a page, each with a control that closes it.
import { attributeOf, deepestFocus, flatContains, flatDescendants, localNameOf, matchesSelector } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";
import { isShown } from "../dom/visible.js";
import { selectDeep } from "./select.js";

const DIALOGS = "dialog[open],[role=dialog],[role=alertdialog],[aria-modal=true],:popover-open";
const CONTROLS = "button,a,[role=button],input[type=button],[class*=close i]";
/** Best first. Nothing here agrees to anything. */
const CLOSERS = [
  /^([×✕✖✗╳x]|(close|dismiss)( (this|the))?( (dialog|modal|popup|window|banner|overlay|notice|notification|message))?|schließen|fermer|cerrar|chiudi|fechar|sluiten|закрыть|关闭|閉じる|닫기)$/,
  /^((reject|decline)( all)?( cookies)?|no,? thank(s| you)|not now|maybe later|skip|cancel|got it)$/,
];

/** @param {Element} overlay */
function closerOf(overlay) {
  const controls = selectDeep(overlay, CONTROLS).filter((each) => isShown(each));
  const caption = (/** @type {Element} */ each) => labelOf(each).name.trim().toLowerCase().replace(/[.!]$/, "");
  const isIcon = (/** @type {Element} */ each) => !/\p{L}/u.test(caption(each)) && /(^|[\s_-])close($|[\s_-])/i.test(attributeOf(each, "class") ?? "");
  return CLOSERS.map((words) => controls.find((each) => words.test(caption(each)))).find(Boolean) ?? controls.find(isIcon);
}

/** @type {import("../api.js").Methods["overlays"]} */
export function listOverlays() {
  const all = [...flatDescendants(document)];
  const dialogs = all.filter((each) => matchesSelector(each, DIALOGS) && isShown(each));
  // A fixed header or sidebar has no way to close it, and is no overlay.
  const floating = all.filter((each) => localNameOf(each) !== "body" && getComputedStyle(each).position === "fixed" && !dialogs.includes(each) && isShown(each) && closerOf(each));
  const holdsFocus = (/** @type {Element} */ each) => Number(flatContains(each, deepestFocus()));
  return [...floating, ...dialogs.sort((a, b) => holdsFocus(a) - holdsFocus(b))].map((overlay) => {
    const closer = closerOf(overlay);
    return { overlay: labelOf(overlay), closer: closer ? labelOf(closer) : null };
  });
}
