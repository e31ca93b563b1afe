// Finds the elements whose style may have changed with no mutation at or above them.
// It asks the browser which elements match each unsteady selector, and so need not know what any of them means.
import { builtIn, matchesIn, rootsMet } from "../dom/dom.js";
import { wordsIn } from "../dom/strings.js";
import { bearingIn, digestSheet, rulesOf } from "./sheets.js";
import { areSame } from "./stale.js";

/** What the rules of a sheet that cannot be read may ask about. */
const STATES = wordsIn(
  ":hover :active :focus :focus-visible :checked :indeterminate :invalid :user-invalid :placeholder-shown :target :empty :popover-open :not(:defined)",
);

/** @typedef {Document | ShadowRoot} Root */
/** @typedef {import("./stale.js").Stale} Stale */

/** @type {(root: Root) => CSSStyleSheet[]} */
const sheetsOf = (root) => [...builtIn(root, "styleSheets"), ...builtIn(root, "adoptedStyleSheets")];

export const countRules = () =>
  [...new Set(rootsMet().flatMap(sheetsOf))].reduce((sum, sheet) => sum + (rulesOf(sheet)?.length ?? 0), 0);

/** @param {Animation} animation */
function restyledBy({ effect }) {
  if (!(effect instanceof KeyframeEffect) || !effect.target) return [];
  const names = effect.getKeyframes().flatMap(Object.keys).filter((name) => !/offset$|^(easing|composite)$/i.test(name));
  // Chrome does not list a CSS animation's custom properties.
  return names.length === 0 || bearingIn(`${names.join(":;").replace(/[A-Z]/g, "-$&")}:`) ? [effect.target] : [];
}

/** It holds until a script edits a rule. */
export class Styles {
  /** @type {WeakMap<CSSStyleSheet, import("./sheets.js").Digest>} */
  #digests = new WeakMap();
  /** @type {WeakMap<Root, { sheets: unknown[], matches: Map<string, Element[]> }>} */
  #roots = new WeakMap();
  /** @type {Set<import("./sheets.js").Digest>} */
  #inUse = new Set();
  /** @type {Element[]} */
  #animated = [];
  /** Whether some sheet cannot be read, so that any change of an element may restyle any other. */
  hasOpaque = false;

  /** Whether a rule that bears on a walk may name this class or attribute. @param {string} word */
  mention(word) {
    const wanted = word.toLowerCase();
    return [...this.#inUse].some(({ words }) => words.includes(wanted));
  }

  /** @param {Stale} stale */
  compare(stale) {
    const roots = rootsMet();
    this.#inUse.clear();
    this.hasOpaque = false;
    for (const root of roots) this.#compareRoot(root, stale);
    // What was animated last time may have come to rest since.
    const animated = roots.flatMap((root) => builtIn(root, "getAnimations")()).flatMap(restyledBy);
    for (const element of [...this.#animated, ...animated]) stale.addTree(element);
    this.#animated = animated;
  }

  /** @type {(root: Root, stale: Stale) => void} */
  #compareRoot(root, stale) {
    const before = this.#roots.get(root);
    const now = { sheets: /** @type {unknown[]} */ ([]), matches: new Map() };
    /** @param {string} selector */
    const hasChanged = (selector) => {
      if (now.matches.has(selector)) return false;
      now.matches.set(selector, matchesIn(root, selector));
      return stale.addDifference(before?.matches.get(selector) ?? [], now.matches.get(selector));
    };
    const sheets = sheetsOf(root);
    for (const sheet of sheets) {
      const digest = this.#digests.get(sheet) ?? digestSheet(sheet);
      this.#digests.set(sheet, digest);
      this.#inUse.add(digest);
      this.hasOpaque ||= digest.isOpaque;
      sheets.push(...digest.imports.flatMap((rule) => rule.styleSheet ?? []));
      now.sheets.push(sheet, sheet.disabled, sheet.media.mediaText);
      if (digest.isUnwatchable || (digest.isOpaque && STATES.filter(hasChanged).length > 0)) stale.addTree(root);
      digest.watched.forEach(hasChanged);
      for (const selector of digest.sized) for (const element of matchesIn(root, selector)) stale.addTree(element);
    }
    if (!before || !areSame(before.sheets, now.sheets)) stale.addTree(root);
    this.#roots.set(root, now);
  }
}
