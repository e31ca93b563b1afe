// Finds the elements whose style may have changed with no mutation at or above them.
// It asks the browser which elements match each unsteady selector, and so need not know what any of them means.
import { builtIn, matchesIn, rootsMet } from "../dom/dom.js";
import { bearingIn, digestSheet, rulesOf } from "./sheets.js";
import { areSame } from "./stale.js";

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
  /** @type {WeakMap<Root, { sheets: unknown[], states: unknown[], matches: Map<string, Element[]> }>} */
  #roots = new WeakMap();
  /** @type {Set<import("./sheets.js").Digest>} */
  #inUse = new Set();
  /** @type {Element[]} */
  #animated = [];
  /** How many selectors the last comparison looked for in the whole document. */
  searches = 0;

  /** Whether a rule that bears on a walk may name this class or attribute. @param {string} word */
  mention(word) {
    const wanted = word.toLowerCase();
    return [...this.#inUse].some(({ words }) => words.includes(wanted));
  }

  /** @type {(stale: Stale, isOnlyText: boolean) => void} `isOnlyText` says that no element or attribute has changed. */
  compare(stale, isOnlyText) {
    const roots = rootsMet();
    this.#inUse.clear();
    for (const root of roots) this.#compareRoot(root, stale, isOnlyText);
    // What was animated last time may have come to rest since.
    const animated = roots.flatMap((root) => builtIn(root, "getAnimations")()).flatMap(restyledBy);
    for (const element of [...this.#animated, ...animated]) stale.addTree(element);
    this.#animated = animated;
  }

  /** @type {(root: Root, stale: Stale, isOnlyText: boolean) => void} */
  #compareRoot(root, stale, isOnlyText) {
    const [found, digests] = [sheetsOf(root), /** @type {import("./sheets.js").Digest[]} */ ([])];
    for (const sheet of found) {
      const digest = this.#digests.get(sheet) ?? digestSheet(sheet);
      this.#digests.set(sheet, digest);
      this.#inUse.add(digest);
      digests.push(digest);
      found.push(...digest.imports.flatMap((rule) => rule.styleSheet ?? []));
    }
    /** @param {"states" | "watched" | "sized"} kind */
    const selectors = (kind) => [...new Set(digests.flatMap((digest) => [...digest[kind]]))];
    const sheets = found.flatMap((sheet) => [sheet, sheet.disabled, sheet.media.mediaText]);
    // In quirks mode, a bare `:hover` matches only links.
    const states = selectors("states").flatMap((state) => [state, ...matchesIn(root, `:is(${state})`)]);
    const before = this.#roots.get(root);
    const hasSameSheets = before && areSame(before.sheets, sheets);
    const isSteady = hasSameSheets && isOnlyText && areSame(before.states, states);
    const matches = isSteady ? before.matches : new Map(selectors("watched").map((selector) => [selector, matchesIn(root, selector)]));
    this.#roots.set(root, { sheets, states, matches });
    if (root === document) this.searches = isSteady ? 0 : matches.size;

    if (!hasSameSheets || digests.some((digest) => digest.isUnwatchable || (digest.isOpaque && !isSteady))) return stale.addTree(root);
    for (const [selector, elements] of isSteady ? [] : matches) stale.addDifference(before.matches.get(selector) ?? [], elements);
    for (const element of selectors("sized").flatMap((selector) => matchesIn(root, selector))) stale.addTree(element);
  }
}
