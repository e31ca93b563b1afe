// Gathers the facts about a form, or about fields that belong together without one. It decides nothing.
import { attributeOf, builtIn, flatChildren, flatClosest, flatParent, hasListener, isElementNode, localNameOf, matchesSelector, nodeTypeOf } from "../dom/dom.js";
import { declaresSecret } from "../dom/secret.js";
import { factField, factFieldType, factIsButtonInput } from "./field.js";
import { FACT_UNREAD, factAttributes, factBefore, factCaptions, factClip, factHints, factIsShown, factList, factSteady, factText } from "./text.js";

const FACT_NODES = 4000;
const FACT_GROUP_NODES = 600;
const FACT_NOTICE_ELEMENTS = 60;
const FACT_FIELDS = 60;
const FACT_BUTTONS = 24;
const FACT_HEADING = "h1, h2, h3, h4, h5, h6, legend, [role=heading]";
const FACT_BOUNDARY = "body, main, nav, aside, dialog, [role=dialog], [role=main], [role=search], [role=form], [role=navigation]";
const FACT_DIALOG = "dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal";
const FACT_CURRENCY = "\\p{Sc}|\\b(?:USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY|INR|BRL|MXN|SEK|NOK|DKK|PLN|CZK|HUF|RON|TRY|TL|kr|Ft|lei|Rp|Rs|RM)\\b|zł|Kč|руб|грн|лв|円|元|원";
const FACT_PRICE = new RegExp(`(?:(?:${FACT_CURRENCY})\\.? ?\\d[\\d.,]{0,14}|\\d[\\d.,]{0,14} ?(?:${FACT_CURRENCY}))[^\\d\\p{Sc}]{0,20}`, "gu");

/**
 * Which of a long form's later fields are worth describing too.
 * @type {(field: Element) => boolean}
 */
const factMayTell = (field) => declaresSecret(field) || /card|kredit|\bcc|cv[vc]|csc|pass/i.test(factAttributes(field, ["name", "id"]));

/** @type {(field: Element | undefined) => boolean} */
const factIsFilled = (field) =>
  field instanceof HTMLInputElement && (/^(text|email|tel|password)$/.test(field.type) ? field.value !== "" : field.type === "checkbox" && field.checked);

/** @type {(element: Element) => boolean} */
export const factSubmits = (element) =>
  (element instanceof HTMLButtonElement || element instanceof HTMLInputElement) &&
  /^(submit|image)$/.test(element.type) &&
  element.form !== null;

/**
 * A link's `href`; empty if the page sends the link as a write.
 * @param {Element} element
 */
export function factHref(element) {
  const method = factAttributes(element, ["data-method", "data-turbo-method"]);
  if (!/^(a|area)$/.test(localNameOf(element)) || /post|put|patch|delete/i.test(method)) return "";
  return factClip(attributeOf(element, "href"), 300);
}

/** @param {Element} element */
export function factButtonHints(element) {
  const image = localNameOf(element) === "input" ? element : builtIn(element, "querySelector")("img");
  const file = image && attributeOf(image, "src")?.match(/^(?!data:)[^?#]*/)?.[0].split("/").pop();
  return factClip(`${factHints(element)} ${file ?? ""}`, 280);
}

/** @param {Element} element */
function factIsButton(element) {
  const tag = localNameOf(element);
  if (tag === "a") return /^(#|javascript:|$)/i.test(factHref(element));
  if (tag === "button" || factIsButtonInput(element) || attributeOf(element, "role") === "button") return true;
  return hasListener(element) && builtIn(element, "childElementCount") <= 1 && !builtIn(element, "querySelector")("input, button, a");
}

/**
 * Sorts what is rendered in an element, leaving out other forms.
 * @param {Element} root
 * @param {number} budget
 */
function factSurvey(root, budget) {
  /** @type {Record<"fields" | "buttons" | "headings" | "frames" | "labels", Element[]>} */
  const parts = { fields: [], buttons: [], headings: [], frames: [], labels: [] };
  let [prose, shown] = ["", ""];
  /** @type {[node: Node, isProse: boolean][]} */
  const stack = [[root, true]];
  for (let next = stack.pop(); next && budget-- > 0; next = stack.pop()) {
    const [node, isProse] = next;
    if (nodeTypeOf(node) === 3 && shown.length < 6000) {
      const text = factClip(node.nodeValue, 300);
      if (text) shown += ` ${text}`;
      if (text && isProse) prose += ` ${text}`;
    }
    if (!isElementNode(node)) continue;
    const tag = localNameOf(node);
    if (factFieldType(node)) parts.fields.push(node);
    else if (node !== root && factIsButton(node)) parts.buttons.push(node);
    else if (tag === "iframe") parts.frames.push(node);
    else if (!FACT_UNREAD.has(tag) && tag !== "svg" && (tag !== "form" || node === root)) {
      if (tag === "label") parts.labels.push(node);
      if (matchesSelector(node, FACT_HEADING)) parts.headings.push(node);
      const holdsProse = isProse && tag !== "a" && tag !== "label" && attributeOf(node, "hidden") === null;
      for (const child of flatChildren(node).slice(0, budget).reverse()) stack.push([child, holdsProse]);
    }
  }
  return { ...parts, root, prose, shown, budget };
}

/**
 * The smallest part of the page that holds the element, a field and a button, and grows no more fields.
 * @param {Element} element
 */
function factGroup(element) {
  /** @type {ReturnType<typeof factSurvey> | undefined} */
  let group;
  let [entries, idle, budget] = [0, 0, FACT_NODES];
  let root = flatParent(element);
  for (let depth = 0; root && depth < 12 && idle < 3; depth++, root = flatParent(root)) {
    if (builtIn(root, "getElementsByTagName")("*").item(FACT_GROUP_NODES)) break;
    const survey = factSurvey(root, budget);
    budget = survey.budget;
    if (budget <= 0) break;
    const count = survey.frames.length + survey.fields.filter((field) => !/hidden|checkbox/.test(factFieldType(field))).length;
    // A second set of fields with buttons and a heading of its own is another form.
    const isAnother = group?.headings.length && survey.headings.length > group.headings.length && survey.buttons.length > group.buttons.length;
    if (isAnother && entries > 0 && group?.buttons.length) break;
    if (count > entries || (count > 0 && !group?.buttons.length)) [group, entries, idle] = [survey, count, 0];
    else if (group) idle++;
    if (matchesSelector(root, FACT_BOUNDARY)) break;
  }
  return group;
}

/**
 * The prose of the nearest small block around a button that shows a price, or else of the dialog that it is in.
 * @param {Element} element
 */
export function factNotice(element) {
  let root = flatParent(element);
  for (let depth = 0; root && depth < 4; depth++, root = flatParent(root)) {
    if (builtIn(root, "getElementsByTagName")("*").item(FACT_NOTICE_ELEMENTS)) break;
    const { prose, shown } = factSurvey(root, FACT_GROUP_NODES);
    if (shown.match(FACT_PRICE)) return factSteady(prose, 600);
    if (matchesSelector(root, FACT_BOUNDARY)) break;
  }
  const dialog = flatClosest(element, (outer) => matchesSelector(outer, FACT_DIALOG));
  return dialog ? factSteady(factSurvey(dialog, FACT_GROUP_NODES).prose, 600) : "";
}

/** @param {Node} node */
function factHeadingIn(node) {
  if (!isElementNode(node)) return "";
  if (matchesSelector(node, "form, nav, footer") || builtIn(node, "querySelector")("form")) return null;
  const heading = matchesSelector(node, FACT_HEADING) ? node : builtIn(node, "querySelector")(FACT_HEADING);
  return heading && factIsShown(heading) ? factText(heading) : "";
}

/** @type {(frame: Element) => {url: string, title: string}} */
export const factFrame = (frame) => ({
  url: frame instanceof HTMLIFrameElement ? factClip(frame.src.split(/[?#]/, 1)[0], 300) : "",
  title: factAttributes(frame, ["title", "name", "id"]),
});

/**
 * Adds the controls that the walk missed: those tied by `form=`, and those beyond its budget.
 * @param {HTMLFormElement} form
 * @param {ReturnType<typeof factSurvey>} survey
 */
function factAddListed(form, { fields, buttons }) {
  const seen = new Set([...fields, ...buttons]);
  /** @type {Element[]} */
  const before = [];
  for (const control of Array.prototype.slice.call(builtIn(form, "elements"), 0, 1000)) {
    if (seen.has(control)) continue;
    if (factFieldType(control)) fields.push(control);
    else if (factIsButton(control)) (control.compareDocumentPosition(form) & 4 ? before : buttons).push(control);
  }
  buttons.unshift(...before);
}

/**
 * @param {Element} element
 * @param {boolean} navigates A link that leads somewhere is never part of a formless group.
 * @returns {{form: object, filled: string[]} | undefined} Its form or formless group, and the fields there that are filled in.
 */
export function factForm(element, navigates) {
  const listed = /** @type {HTMLInputElement} */ (element).form;
  const owner = /^(input|button|select|textarea)$/.test(localNameOf(element)) ? listed : null;
  const form = owner ?? flatClosest(element, (outer) => outer instanceof HTMLFormElement);
  const survey = form ? factSurvey(form, FACT_NODES) : navigates ? undefined : factGroup(element);
  if (!survey) return undefined;
  if (form instanceof HTMLFormElement) factAddListed(form, survey);
  const { root } = survey;

  const sent = (/** @type {string} */ name) => (form && (attributeOf(element, `form${name}`) ?? attributeOf(form, name))) ?? "";
  const action = sent("action") && (URL.parse(sent("action"), builtIn(document, "baseURI"))?.href ?? "");
  const labelsOf = (/** @type {Element} */ field) =>
    survey.labels.filter((label) => label instanceof HTMLLabelElement && label.htmlFor && label.htmlFor === attributeOf(field, "id"));
  // Neither hidden inputs nor a long list of choices may crowd out the fields that tell most.
  const counts = new Map();
  const fields = survey.fields.filter((field) => {
    const type = factFieldType(field);
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    return count <= (type === "text" ? FACT_FIELDS : FACT_FIELDS / 4) || (count < 200 && factMayTell(field));
  });
  const defaultButton = survey.buttons.find(factSubmits);
  const buttons = survey.buttons.filter((button) => button === defaultButton || factIsShown(button));
  const headings = survey.headings.slice(0, 12).filter(factIsShown).map(factText);
  const described = fields.map((field) => factField(field, labelsOf(field)));
  const filled = described.filter((_, at) => factIsFilled(fields[at])).map(({ name, id, labels }) => name || id || labels?.[0] || "");
  const facts = {
    formless: !form,
    action: action.slice(0, 500),
    method: factClip(sent("method")).toLowerCase(),
    hints: `${factHints(root)} ${factAttributes(root, ["role", "aria-label"])}`.trim(),
    fields: described,
    buttons: buttons
      .filter((button, index) => button === defaultButton || index >= buttons.length - FACT_BUTTONS)
      .map((button) => ({
        names: factCaptions(button).map((name) => factSteady(name)),
        hints: factButtonHints(button),
        name: factClip(attributeOf(button, "name")),
        submits: factSubmits(button),
      })),
    headings: factList((headings.length > 0 ? headings : [factBefore(root, factHeadingIn)]).map((text) => factSteady(text))),
    text: factSteady(survey.prose, 600),
    prices: factList(survey.shown.match(FACT_PRICE) ?? []).slice(0, 8),
    frames: survey.frames.slice(0, 12).filter(factIsShown).map(factFrame),
  };
  return { form: facts, filled };
}
