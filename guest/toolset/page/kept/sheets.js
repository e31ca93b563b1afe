// Digests a style sheet into what can change a walk. It knows no element.

/** The properties that a walk reads, and those that decide their computed values. */
const BEARING =
  /(?<![\w-])(--[^:;\s]+|all|display|visibility|cursor|position|float|writing-mode|(overflow|clip|content|white-space)[\w-]*|-webkit-text-security)\s*:[^;]*/gi;
const LITERAL = /\\.|"(?:[^"\\]|\\.)*"/g;
/** A sibling, or any pseudo-class that asks more than attributes and ancestors can answer. */
const UNSTEADY = /[+~](?!=)|(?<!:):(?!:|(not|is|where|root|scope|host|host-context)(?![\w-]))/;
/** The pseudo-classes that can change while no element or attribute does. */
const STATE = /:(?!(not|is|where|has|root|scope|(first|last|only|nth|nth-last)-(child|of-type))(?![\w-]))[\w-]+(\([^()]*\))?/g;
/** Those that a sheet which cannot be read may use. */
const USUAL_STATES = ":hover :active :focus :focus-visible :checked :indeterminate :invalid :user-invalid :placeholder-shown :target :empty :popover-open :defined";

/**
 * @typedef {object} Digest
 * @property {string} words The selectors and declarations that bear on a walk, in lower case.
 * @property {Set<string>} watched The selectors that an element can come to match with no change to it or its ancestors.
 * @property {Set<string>} states Their pseudo-classes of state.
 * @property {Set<string>} sized The selectors in container queries, which any layout can switch on or off.
 * @property {CSSImportRule[]} imports
 * @property {boolean} isUnwatchable It has an unsteady selector that cannot be searched for.
 * @property {boolean} isOpaque It is from another origin, and cannot be read.
 */

/** Those of some declarations that bear on a walk. @param {string} declarations */
export const bearingIn = (declarations) => declarations.match(BEARING)?.join(";") ?? "";

/** A selector of the same length, without its strings and escapes. @param {string} selector */
const skeletonOf = (selector) => selector.replace(LITERAL, (literal) => "_".repeat(literal.length));

/** @param {string} list */
function splitList(list) {
  const selectors = [];
  let [depth, from] = [0, 0];
  for (const { 0: mark, index } of `${skeletonOf(list)},`.matchAll(/[(),]/g)) {
    if (mark !== ",") depth += mark === "(" ? 1 : -1;
    if (mark !== "," || depth > 0) continue;
    selectors.push(list.slice(from, index).trim());
    from = index + 1;
  }
  return selectors;
}

/** A `&` never stands for a pseudo-element. @type {(selector: string, outer: string) => string} */
function nestedIn(selector, outer) {
  const elements = () => splitList(outer).filter((each) => !skeletonOf(each).includes("::"));
  return selector.replace(/\\.|"(?:[^"\\]|\\.)*"|&/g, (part) => (part === "&" ? `:is(${elements()})` : part));
}

/** @typedef {{ selector: string, scope: string, isSized: boolean }} Context What the rules around a rule say. */

/** @type {(digest: Digest, context: Context, declarations: string) => void} */
function addRule(digest, { selector: list, scope, isSized }, declarations) {
  digest.words += `${scope} ${list} ${declarations}\n`.toLowerCase();
  if (!isSized && !UNSTEADY.test(scope + list)) return;
  for (const written of splitList(list)) {
    const skeleton = skeletonOf(written);
    if (!isSized && !UNSTEADY.test(skeletonOf(scope) + skeleton)) continue;
    const selector = written.replace(/::(before|after)$/, ":is(*)");
    if (scope || /:host|::slotted|&|\|(?!=)/.test(skeleton)) digest.isUnwatchable = true;
    else if (skeleton.includes("::part(")) digest.sized.add(`${written.slice(0, skeleton.indexOf("::part("))}:is(*)`);
    else if (!skeletonOf(selector).includes("::")) digest[isSized ? "sized" : "watched"].add(selector);
    if (!digest.watched.has(selector)) continue;
    for (const { 0: state, index } of skeletonOf(selector).matchAll(STATE)) digest.states.add(selector.slice(index, index + state.length));
  }
}

/** @type {(digest: Digest, rules: CSSRuleList, outer: Context) => void} */
function addRules(digest, rules, outer) {
  for (const rule of rules) {
    const { style, cssRules } = /** @type {Partial<CSSStyleRule>} */ (rule);
    const context = { ...outer };
    if (rule instanceof CSSStyleRule) context.selector = outer.selector ? nestedIn(rule.selectorText, outer.selector) : rule.selectorText;
    else if (rule instanceof CSSContainerRule) context.isSized = true;
    else if (rule instanceof CSSImportRule) digest.imports.push(rule);
    else if (rule instanceof CSSScopeRule) context.scope += ` ${rule.start} ${rule.end}`;
    const declarations = (context.selector || context.scope) && bearingIn(style?.cssText ?? "");
    if (declarations) addRule(digest, context, declarations);
    if (cssRules?.length) addRules(digest, cssRules, context);
  }
}

/** Null for a sheet of another origin. @param {CSSStyleSheet} sheet */
export function rulesOf(sheet) {
  try {
    return sheet.cssRules;
  } catch {
    return null;
  }
}

/** @param {CSSStyleSheet} sheet */
export function digestSheet(sheet) {
  const rules = rulesOf(sheet);
  const states = new Set(rules ? [] : USUAL_STATES.split(" "));
  /** @type {Digest} */
  const digest = { words: "", watched: new Set(), states, sized: new Set(), imports: [], isUnwatchable: false, isOpaque: !rules };
  if (rules) addRules(digest, rules, { selector: "", scope: "", isSized: false });
  return digest;
}
