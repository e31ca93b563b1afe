// Finds what makes a page wider than its viewport.
import { builtIn } from "../dom/dom.js";

/** @typedef {import("./legibility.js").Finding} Finding */

const MOST_CULPRITS = 3;

/** A phone lays out a page without a viewport `meta` as a desktop would, and shrinks it. */
const isShrunk = (/** @type {number} */ width) => width > screen.width + 1 && (visualViewport?.scale ?? 1) < 1;

/** @type {(survey: () => import("./survey.js").Survey) => Finding[]} */
export function overflowing(survey) {
  const root = builtIn(document, "documentElement");
  const { clientWidth, scrollWidth } = builtIn(document, "scrollingElement") ?? root;
  const isTop = window === top;
  if (isTop && isShrunk(clientWidth)) {
    const isTooWide = (/** @type {import("./survey.js").Drawn | null} */ drawn) =>
      drawn !== null &&
      !drawn.frame.isPaned &&
      ["width", "min-width"].map((name) => String(builtIn(drawn.element, "computedStyleMap")().get(name))).some((size) => size.endsWith("px") && parseFloat(size) > screen.width);
    const wide = survey().elements.filter((drawn) => drawn.box.width > screen.width && isTooWide(drawn) && !isTooWide(drawn.parent));
    const culprits = wide.slice(0, MOST_CULPRITS).map(({ element, box }) => /** @type {Finding} */ ({ kind: "overflow", at: element, px: box.width - screen.width, width: screen.width }));
    return [{ kind: "no_viewport", at: root, px: clientWidth, width: screen.width }, ...culprits];
  }
  if (!isTop || scrollWidth <= clientWidth + 1) return [];
  const isLeftward = getComputedStyle(root).direction === "rtl";
  const beyond = (/** @type {DOMRect} */ box) => (isLeftward ? -(box.left + scrollX) : box.right + scrollX - clientWidth);
  const sticksOut = (/** @type {import("./survey.js").Drawn | null} */ drawn) =>
    drawn !== null && !drawn.frame.isPaned && !drawn.frame.cutter && drawn.box.height > 0 && beyond(drawn.box) > 1;
  const { elements, texts } = survey();
  const boxes = elements.filter((drawn) => sticksOut(drawn) && !sticksOut(drawn.parent));
  const spills = texts.filter(({ frame }) => !frame.isPaned && !frame.cutter).flatMap(({ element, lines }) => lines.map((box) => ({ element, box })));
  const culprits = (boxes.length > 0 ? boxes : spills).map(({ element, box }) => ({ at: element, px: beyond(box) }));
  const worst = culprits.filter(({ px }) => px > 1).sort((a, b) => b.px - a.px);
  return worst.slice(0, MOST_CULPRITS).map((culprit) => ({ kind: "overflow", width: clientWidth, ...culprit }));
}
