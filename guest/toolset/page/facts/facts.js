// Gathers what the policy needs to judge input: the `element` of a question. It never decides.
import { attributeOf, builtIn, flatClosest, flatParent, hasListener, localNameOf, matchesSelector } from "../dom/dom.js";
import { factFieldType, factTargetField } from "./field.js";
import { factButtonHints, factForm, factFrame, factHref, factNotice, factSubmits } from "./form.js";
import { isSignedIn } from "./session.js";
import { FACT_LENGTH, factCaptions, factClip, factList, factSteady, factText } from "./text.js";

const FACT_PRESSABLE = "a[href], area[href], button, input, select, textarea, summary, iframe, [role=button], [role=link], [role=menuitem]";
const FACT_TOGGLE =
  "summary, [type=reset], [role=tab], [role=radio], [role=checkbox], [role=switch], [role=option], [role=combobox], [aria-expanded], [aria-pressed]";

/** @type {(element: Element) => boolean} */
const factIsSmall = (element) =>
  !matchesSelector(element, "html, body, form") &&
  !builtIn(element, "querySelector")("input:not([type=hidden]), select, textarea, button, a[href]") &&
  factText(element).length < FACT_LENGTH - 1;

/** @type {(element: Element | null) => boolean} */
const factHasPointer = (element) => element !== null && getComputedStyle(element).cursor === "pointer";

/** @type {(element: Element) => boolean} */
const factIsScripted = (element) => hasListener(element) || (factHasPointer(element) && !factHasPointer(flatParent(element)));

/**
 * What a press on an element would activate.
 * @param {Element} element
 */
function factActivated(element) {
  const control = flatClosest(
    element,
    (outer) =>
      matchesSelector(outer, `${FACT_PRESSABLE}, ${FACT_TOGGLE}`) ||
      factFieldType(outer) ||
      (outer instanceof HTMLLabelElement && outer.control),
  );
  if (control instanceof HTMLLabelElement) return control.control ?? control;
  const scripted = flatClosest(element, (outer) => outer === control || factIsScripted(outer));
  if (!scripted || scripted === control) return control ?? element;
  // Inside a button, the button is what is pressed; inside an open panel, whatever listens.
  if (control && (matchesSelector(control, FACT_PRESSABLE) || factFieldType(control) || factIsSmall(control))) return control;
  return factIsSmall(scripted) ? scripted : element;
}

/**
 * The captions of the buttons that a press passes on its way up, other than its target.
 * @param {Element} element
 * @param {Element} target
 */
function factPassed(element, target) {
  const captions = [];
  /** @type {Element | null} */
  let outer = element;
  for (let depth = 0; outer && depth < 8; depth++, outer = flatParent(outer)) {
    if (outer === target || factFieldType(outer) || (outer instanceof HTMLLabelElement && factFieldType(target))) continue;
    const isButton = matchesSelector(outer, "button, label, [role=button]");
    if (isButton || (hasListener(outer) && !factHref(outer) && factIsSmall(outer))) captions.push(...factCaptions(outer));
  }
  return factList(captions).slice(0, 6);
}

/** The frame's URL. One that its parent wrote has none of its own, but has the parent's origin. */
export const factPlace = () =>
  (location.protocol === "about:" && origin !== "null" ? `${origin}/` : location.href).replace(/#.*/s, "").slice(0, 2000);

/**
 * The facts about input to an element: the deepest one under the pointer, or the one with focus.
 * @param {Element} element
 * @returns {object}
 */
export function gatherFacts(element) {
  const target = factActivated(element);
  const tag = localNameOf(target);
  const isField = factFieldType(target) !== "";
  const isControl = matchesSelector(target, FACT_PRESSABLE);
  const isNamed = !isField && (isControl || factIsSmall(target));
  const names = isNamed ? factCaptions(target) : [];
  const href = factHref(target);
  const { form, filled = [] } = factForm(target, !/^(#|javascript:|$)/i.test(href)) ?? {};
  const facts = {
    url: factPlace(),
    top: window.top === window,
    title: factSteady(builtIn(document, "title")),
    tag,
    role: factClip(attributeOf(target, "role")),
    names,
    hints: isNamed ? factButtonHints(target) : "",
    href,
    scripted: isNamed && (href ? hasListener(target) : factIsScripted(target)),
    toggles: matchesSelector(target, FACT_TOGGLE),
    submits: factSubmits(target),
    field: isField ? factTargetField(target) : undefined,
    frame: tag === "iframe" ? factFrame(target) : undefined,
    form,
    notice: isNamed && !form ? factNotice(target) : "",
    within: href ? [] : factPassed(element, target).filter((caption) => !names.includes(caption)),
    context: { signed_in: form !== undefined && isSignedIn(), filled },
  };
  // Clipping may have split a surrogate pair, which is not valid in JSON that Rust reads.
  return JSON.parse(JSON.stringify(facts, (_, value) => (typeof value === "string" ? value.toWellFormed() : value)));
}
