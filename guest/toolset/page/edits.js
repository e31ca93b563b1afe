// Runs in the page's own world, and tells of the changes that no `MutationObserver` reports: new listeners,
// new shadow roots and edited style rules. A page that goes round it only makes its own snapshots stale.

const PRESSES = "click dblclick auxclick contextmenu mousedown mouseup pointerdown pointerup touchstart touchend".split(" ");
const RULE_METHODS = "insertRule deleteRule addRule removeRule replace replaceSync".split(" ");
const MOST_OPENED = 1000;

const { apply, defineProperty, getOwnPropertyDescriptor } = Reflect;
const { includes } = Array.prototype;
const { dispatchEvent: dispatch } = EventTarget.prototype;
const { isPrototypeOf } = Object.prototype;
const elementPrototype = Element.prototype;
const ownerOf = /** @type {() => Document} */ (getOwnPropertyDescriptor(Node.prototype, "ownerDocument")?.get);
const Signal = Event;

let listeners = 0;
let ruleEdits = 0;
/** Writing to a rule's declarations cannot be hooked, so a rule that a script has opened is compared with its last text. */
const opened = /** @type {Map<CSSRule, string>} */ (new Map());

/** @type {(holder: object | undefined, name: string, part: "value" | "get" | "set", note: (self: any, args: any[]) => unknown) => void} */
function hookMember(holder, name, part, note) {
  const member = holder && getOwnPropertyDescriptor(holder, name)?.[part];
  /** @type {(run: Function, self: unknown, args: unknown[]) => unknown} */
  const tabwardenNote = (run, self, args) => {
    const result = apply(run, self, args);
    note(self, args);
    return result;
  };
  if (member) defineProperty(holder, name, { [part]: new Proxy(member, { apply: tabwardenNote }) });
}

export const countListeners = () => listeners;

export function countRuleEdits() {
  if (opened.size >= MOST_OPENED) return ++ruleEdits;
  opened.forEach((text, rule) => {
    if (text === rule.cssText) return;
    opened.set(rule, rule.cssText);
    ruleEdits++;
  });
  return ruleEdits;
}

/** A node that this frame made keeps this frame's hooks in another frame's document. @param {Document | null | undefined} owner */
function tellOwner(owner) {
  if (owner && owner !== document) apply(dispatch, owner, [new Signal("tabwarden:edit")]);
}

/** @param {Node | undefined} node */
function noteListener(node) {
  listeners++;
  if (apply(isPrototypeOf, elementPrototype, [node])) tellOwner(apply(ownerOf, node, []));
}

/** @type {(edited: { parentStyleSheet?: CSSStyleSheet | null, ownerNode?: Node | null }) => void} */
const tellOwnerOfSheet = (edited) => tellOwner((edited.parentStyleSheet ?? edited).ownerNode?.ownerDocument);

/** @param {CSSRule | CSSStyleSheet} edited */
function noteRuleEdit(edited) {
  ruleEdits++;
  tellOwnerOfSheet(edited);
}

/** @param {CSSRule} rule */
function noteOpened(rule) {
  if (opened.size < MOST_OPENED && !opened.has(rule)) opened.set(rule, rule.cssText);
  tellOwnerOfSheet(rule);
}

export function hookEdits() {
  addEventListener("tabwarden:edit", () => (listeners++, ruleEdits++), true);
  hookMember(EventTarget.prototype, "addEventListener", "value", (node, args) => apply(includes, PRESSES, [args[0]]) && noteListener(node));
  for (const { prototype } of [HTMLElement, SVGElement]) {
    for (const type of PRESSES) hookMember(prototype, `on${type}`, "set", noteListener);
  }
  hookMember(Element.prototype, "attachShadow", "value", (host) => apply(dispatch, host, [new Signal("tabwarden:root", { composed: true })]));
  for (const { prototype } of [CSSStyleSheet, CSSGroupingRule, CSSStyleRule]) {
    for (const name of RULE_METHODS) hookMember(prototype, name, "value", noteRuleEdit);
  }
  hookMember(CSSStyleRule.prototype, "selectorText", "set", noteRuleEdit);
  for (const kind of [CSSStyleRule, CSSMediaRule, CSSImportRule, Reflect.get(window, "CSSNestedDeclarations")]) {
    for (const name of ["style", "styleMap", "media"]) hookMember(kind?.prototype, name, "get", noteOpened);
  }
}
