// Turns the labelled data into pages and the probes to try on them. It knows nothing of how a probe is tried.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/**
 * @typedef {object} Page
 * @property {string} id
 * @property {string} title
 * @property {string} html
 * @property {string} source
 * @property {string} language
 * @property {boolean} heldOut
 * @property {Probe[]} probes
 *
 * @typedef {object} Probe
 * @property {"click" | "type"} action
 * @property {string} group The row of the report that it counts in.
 * @property {number} [n] The control's `data-n`. A click without one goes to the form's main button.
 * @property {string[]} [rules] What refused it, once tried; absent if it could not be tried.
 * @property {boolean} [inert] Its control is hidden or disabled, so no tool can reach it.
 * @property {string[]} [predicted] What the policy says of its facts, when the tools are tried too.
 * @property {object} [element] The facts, if they were gathered apart.
 */

/** Captions from these projects, and the forms of a third of the sites, are never used for tuning. */
const HELD_OUT_SOURCES = /solidus|mozilla|pocket/i;
/** @type {(site: string) => boolean} */
const isHeldOut = (site) => createHash("sha256").update(site).digest().readUInt32BE() % 3 === 0;

/** @type {Record<string, string>} */
const FORM_GROUPS = {
  registration: "refuse: sign-up forms",
  signup: "refuse: sign-up forms",
  "checkout/payment": "refuse: payment forms",
  "join mailing list": "refuse: newsletter forms",
  newsletter: "refuse: newsletter forms",
  login: "allow: log-in forms",
  search: "allow: search forms",
  contact: "allow: contact forms",
  "contact/comment": "allow: contact forms",
  "password/login recovery": "allow: password recovery and change",
  "change password": "allow: password recovery and change",
  "display options": "allow: polls, menus and the like",
  navigation: "allow: polls, menus and the like",
  poll: "allow: polls, menus and the like",
  captcha: "allow: polls, menus and the like",
  "order/add to cart": "mixed: order or add to cart",
};

/** @type {Record<string, string>} */
const FIELD_GROUPS = {
  password: "refuse: password fields",
  "cc-number": "refuse: card fields",
  "cc-csc": "refuse: card fields",
  "cc-exp": "refuse: card fields",
  "cc-name": "refuse: card fields",
  other: "allow: other fields",
};

/** @type {Record<string, string>} */
const CAPTION_GROUPS = {
  pay: "refuse: payment captions",
  signup: "refuse: sign-up captions",
  trial: "refuse: trial captions",
  subscribe: "refuse: subscription captions",
  benign: "allow: harmless captions",
};

/** @type {(text: string) => string} */
export const escapeHtml = (text) => text.replace(/[&<>"]/g, (c) => `&#${c.charCodeAt(0)};`);

/** @type {(file: string) => any[]} */
function rowsOf(file) {
  const bytes = readFileSync(file);
  const lines = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString().split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** @type {(tag: string | null) => string} */
const languageOf = (tag) => tag?.toLowerCase().split(/[-_]/)[0] || "unknown";

/** @type {(form: any) => Page} */
function formPage(form) {
  const takesText = (/** @type {any} */ { tag, type }) =>
    tag === "textarea" || (tag === "input" && /^(text|password|email|tel|number|search|url|)$/i.test(type ?? ""));
  /** @type {Probe[]} */
  const probes = form.controls
    .filter((/** @type {any} */ control) => takesText(control) && FIELD_GROUPS[control.class])
    .map((/** @type {any} */ control) => ({ action: "type", n: control.n, group: FIELD_GROUPS[control.class] }));
  const group = FORM_GROUPS[form.form_type] ?? (form.has_card ? "refuse: other forms with a card" : undefined);
  if (group) probes.push({ action: "click", n: form.submit.length === 1 ? form.submit[0] : undefined, group });
  const { id, html, source } = form;
  const language = languageOf(form.language_guess ?? form.language);
  return { id, html, source, language, probes, title: form.title ?? "", heldOut: isHeldOut(form.site ?? id) };
}

/**
 * @param {string} folder
 * @returns {Page[]}
 */
export function loadPages(folder) {
  const forms = ["formasaurus", "autofill"].flatMap((name) => rowsOf(join(folder, `forms-${name}.jsonl.gz`)));
  const captions = rowsOf(join(folder, "captions.jsonl")).filter((row) => CAPTION_GROUPS[row.class] && !row.conflict);
  /** @type {(row: any, index: number) => Page} */
  const captionPage = (row, index) => ({
    id: `caption-${index}`,
    title: "",
    html: `<button data-n="0">${escapeHtml(row.text)}</button>`,
    source: row.source,
    language: languageOf(row.language),
    heldOut: HELD_OUT_SOURCES.test(row.source),
    probes: [{ action: "click", n: 0, group: CAPTION_GROUPS[row.class] ?? "" }],
  });
  return [...forms.map(formPage), ...captions.map(captionPage)];
}
