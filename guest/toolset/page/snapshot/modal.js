// Finds the dialog that keeps the rest of the page from taking input.
import { everyMatch } from "../dom/census.js";
import { boxOf, builtIn, deepestAt, flatClosest, flatContains, matchesSelector, rawTextOf } from "../dom/dom.js";
import { isShown } from "../dom/visible.js";
import { meets } from "./boxes.js";

const UNDECLARED_MODAL = "[role=dialog],[role=alertdialog]";

/**
 * Whether a dialog that does not call itself modal is so all the same: it, or a bare backdrop, fills the screen.
 * @param {Element} dialog
 */
function blocksPage(dialog) {
  return [0.02, 0.98].every((across) =>
    [0.02, 0.98].every((down) => {
      const cover = flatClosest(deepestAt(innerWidth * across, innerHeight * down), (each) => getComputedStyle(each).position === "fixed");
      if (!cover || boxOf(cover).width < 0.95 * innerWidth || boxOf(cover).height < 0.95 * innerHeight) return false;
      return rawTextOf(cover).trim() === (flatContains(cover, dialog) ? rawTextOf(dialog).trim() : "");
    }),
  );
}

export function topModal() {
  const dialogs = everyMatch(`dialog,[aria-modal=true],${UNDECLARED_MODAL}`);
  for (const selector of ["dialog:modal", "[aria-modal=true]", UNDECLARED_MODAL]) {
    const found = dialogs.filter((each) => matchesSelector(each, selector));
    const open = found.filter((each) => isShown(each) && !builtIn(each, "closest")("[aria-hidden=true],[inert]"));
    const onScreen = open.filter(
      (each) =>
        builtIn(each, "checkVisibility")({ opacityProperty: true }) &&
        meets(boxOf(each), new DOMRect(0, 0, innerWidth, innerHeight)),
    );
    const modal = onScreen.findLast((each) => matchesSelector(each, ":focus-within")) ?? onScreen.at(-1);
    if (modal && (selector !== UNDECLARED_MODAL || blocksPage(modal))) return modal;
  }
  return null;
}
