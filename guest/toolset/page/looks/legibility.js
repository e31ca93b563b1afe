// Finds text that is hard to read: too faint, cut off, or printed over other text.
import { flatClosest, flatContains, flatParent, localNameOf } from "../dom/dom.js";
import { isSecretField } from "../dom/secret.js";
import { isDisabled } from "../dom/states.js";
import { overlapOf } from "../dom/visible.js";
import { colorOf, colorsAt, contrastOf, holdsPoint } from "./colors.js";

/** @typedef {import("./survey.js").Survey} Survey */
/** @typedef {import("./survey.js").Text} Text */
/** @typedef {import("../dom/visible.js").Bounds} Bounds */
/** @typedef {Omit<import("../api.js").Flaw, "at" | "other"> & { at: Element, other?: Element | null }} Finding */

const PICTURES = /^(img|svg|canvas|video|iframe|object)$/;
const TEXTLESS_INPUTS = /^(hidden|range|color|checkbox|radio|image|file)$/;
const BAND_PX = 40;
const MOST_IN_BAND = 300;

/** @type {(bounds: Bounds) => import("../api.js").Point} */
export const middleOf = ({ left, top, right, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 });

/** @type {(style: CSSStyleDeclaration) => boolean} */
const isFilled = (style) => colorOf(style.backgroundColor)[3] > 0 || style.backgroundImage !== "none";

/** @type {(survey: Survey, drawn: import("./survey.js").Drawn) => boolean} */
export const paints = (survey, { element }) => PICTURES.test(localNameOf(element)) || isFilled(survey.styleOf(element));

/** @type {(element: Element, line: Bounds) => boolean} */
const hasPaintingPseudo = (element, line) =>
  ["::before", "::after"].some((pseudo) => {
    const style = getComputedStyle(element, pseudo);
    const area = parseFloat(style.width) * parseFloat(style.height);
    return style.content !== "none" && style.position === "absolute" && isFilled(style) && 4 * area > (line.right - line.left) * (line.bottom - line.top);
  });

/** WCAG asks nothing of a control that is switched off, or of its label. */
const isSwitchedOff = (/** @type {Element} */ element) =>
  flatClosest(element, (each) => isDisabled(each) || (each instanceof HTMLLabelElement && each.control && isDisabled(each.control)));

/** @type {(survey: Survey) => Text[]} */
const textsInFields = (survey) =>
  survey.elements.flatMap(({ element, box, frame }) => {
    const isInput = element instanceof HTMLInputElement && !TEXTLESS_INPUTS.test(element.type);
    const isField = isInput || element instanceof HTMLTextAreaElement || element instanceof HTMLSelectElement;
    const isShown = isField && box.width > 2 && box.height > 2 && overlapOf(box, frame.reach) && !isSecretField(element);
    return isShown && element.value ? [{ element, words: element.value, lines: [box], frame }] : [];
  });

/** @type {(survey: Survey) => Finding[]} */
export function faintTexts(survey) {
  /** @type {Map<Element, Finding>} */
  const found = new Map();
  /** @type {import("./survey.js").Drawn[] | undefined} */
  let painters;
  for (const { element, lines, frame } of [...survey.texts, ...textsInFields(survey)]) {
    const point = middleOf(lines[0]);
    const colors = found.has(element) ? null : colorsAt(element, point, survey.styleOf);
    const contrast = colors && contrastOf(colors, survey.styleOf(element));
    if (!contrast || contrast.ratio >= contrast.least || isSwitchedOff(element)) continue;
    // Something else may be drawn between the text and the ancestor whose colour was taken.
    painters ??= survey.elements.filter((drawn) => paints(survey, drawn));
    const { ground } = colors;
    const intrudes = (/** @type {import("./survey.js").Drawn} */ other) =>
      holdsPoint(other.box, point) &&
      holdsPoint(other.frame.sight, point) &&
      (other.frame.layer === frame.layer || !other.frame.layer) &&
      !flatContains(other.element, element) &&
      (!ground || flatContains(ground, other.element));
    const nearest = flatClosest(element, (each) => hasPaintingPseudo(each, lines[0]) || each === ground);
    if (painters.some(intrudes) || (nearest && hasPaintingPseudo(nearest, lines[0]))) continue;
    found.set(element, { kind: "low_contrast", at: element, contrast });
  }
  return [...found.values()];
}

/** An ellipsis, a clamp or a fade says that the cut is meant. */
function isMeantToCut(/** @type {Survey} */ survey, /** @type {Text} */ { element, frame }) {
  for (let each = /** @type {Element | null} */ (element); each; each = each === frame.cutter ? null : flatParent(each)) {
    const { textOverflow, webkitLineClamp, maskImage } = survey.styleOf(each);
    if (textOverflow !== "clip" || webkitLineClamp !== "none" || maskImage !== "none") return true;
  }
  return frame.isMoved;
}

/** @type {(survey: Survey) => Finding[]} */
export function clippedTexts(survey) {
  /** @type {Map<Element, Finding>} */
  const found = new Map();
  for (const text of survey.texts) {
    const { reach, cutter } = text.frame;
    const lostOf = (/** @type {DOMRect} */ line) => {
      const across = Math.max(reach.left - line.left, line.right - reach.right);
      const down = Math.max(reach.top - line.top, line.bottom - reach.bottom);
      // A line's box is taller than its letters.
      return Math.max(across > line.height / 4 ? across : 0, down > line.height / 3 ? down : 0);
    };
    const px = cutter && !found.has(cutter) ? text.lines.reduce((most, line) => Math.max(most, lostOf(line)), 0) : 0;
    if (cutter && px > 0 && !isMeantToCut(survey, text)) found.set(cutter, { kind: "clipped_text", at: text.element, other: cutter, px });
  }
  return [...found.values()];
}

/** Whether one of two elements has a background of its own, as a menu or a badge has, that hides the other. */
const areApart = (/** @type {Survey} */ survey, /** @type {Element} */ a, /** @type {Element} */ b) =>
  [[a, b], [b, a]].some(([one, other]) => {
    const filled = flatClosest(one, (each) => colorOf(survey.styleOf(each).backgroundColor)[3] > 0.7 || survey.styleOf(each).backgroundImage !== "none");
    return filled && !flatContains(filled, other) && !holdsOverflowOf(survey, filled, other);
  });

/** Positioned text is drawn over a box that is not. */
function holdsOverflowOf(/** @type {Survey} */ survey, /** @type {Element} */ filled, /** @type {Element} */ other) {
  const isLifted = (/** @type {Element} */ one, /** @type {Element} */ against) => {
    const lifted = flatClosest(one, (each) => survey.styleOf(each).position !== "static" || survey.styleOf(each).zIndex !== "auto");
    return lifted !== null && !flatContains(lifted, against);
  };
  const isBare = !flatClosest(other, (each) => isFilled(survey.styleOf(each)) && !flatContains(each, filled));
  return isBare && !isLifted(filled, other);
}

/** @type {(survey: Survey) => Finding[]} */
export function overlappingTexts(survey) {
  /** @type {Map<number, [Text, Bounds][]>} */
  const bands = new Map();
  /** @type {Map<Element, Finding>} */
  const found = new Map();
  for (const text of survey.texts) {
    for (const { left, right, top, height } of text.lines) {
      const letters = overlapOf({ left, right, top: top + 0.25 * height, bottom: top + 0.8 * height }, text.frame.sight);
      if (!letters) continue;
      for (const number of new Set([letters.top, letters.bottom].map((y) => Math.floor(y / BAND_PX)))) {
        const band = bands.get(number) ?? [];
        for (const [other, theirs] of band) {
          const shared = overlapOf(letters, theirs);
          if (!shared || shared.right - shared.left < height / 2 || shared.bottom - shared.top < height / 5) continue;
          const isPair = other.element !== text.element && other.words !== text.words && other.frame.layer === text.frame.layer;
          if (!isPair || found.has(text.element) || areApart(survey, text.element, other.element)) continue;
          found.set(text.element, { kind: "overlapping_text", at: text.element, other: other.element });
        }
        if (band.length < MOST_IN_BAND) bands.set(number, [...band, [text, letters]]);
      }
    }
  }
  return [...found.values()];
}
