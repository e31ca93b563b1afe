// Gathers what a page shows after a write: its blocks of text, how each is dressed, and its forms.
// What any of it means is Rust's to say.
import { changesSinceInput } from "../dom/changes.js";
import { attributeOf, builtIn, isElementNode, localNameOf, matchesSelector, wasPassword } from "../dom/dom.js";
import { readingOf, referredBy } from "../dom/names.js";
import { isEditingHost } from "../dom/roles.js";
import { isSecretField } from "../dom/secret.js";
import { hintFor, shownValueOf } from "../dom/states.js";
import { clip, collapse, setOfWords } from "../dom/strings.js";
import { drawnChildren, flowsInline, isParked, isShown } from "../dom/visible.js";
import { coloursOf, marksOf, saysBusy } from "./dress.js";

const WORDLESS = setOfWords("head script style noscript template svg iframe canvas video audio datalist");
const CONTROL = "a[href],button,summary,[role=button],[role=link],[role=tab],[role=menuitem],[role=option]";
const RECORD = "tr,li,article,blockquote,[role=row],[role=listitem],[role=article],[role=treeitem]";
const PAGE_FRAME = "header,nav,footer,[role=banner],[role=navigation]";
/** An element with more text than this wraps more than one message. */
const WRAPPER_LENGTH = 700;
const RECORD_LENGTH = 3000;
const MOST = { telling: 150, prose: 300, records: 300, fields: 200, lost: 20 };

/**
 * An element on the way to a text, with what is known of it once it has been left.
 * @typedef {object} Holder
 * @property {Element} element
 * @property {Holder | null} outer
 * @property {Node[]} children Those still to read, last first.
 * @property {boolean} breaks
 * @property {boolean} inControl
 * @property {import("../api.js").Age} age
 * @property {string} marks
 * @property {number} length
 * @property {Element[]} fields The first two in it.
 */
/** @typedef {{ text: string, speaker: Holder, age: import("../api.js").Age, isOutput?: boolean }} Block */

/** @type {(text: string) => string} */
const lettersOf = (text) => text.replace(/\P{L}/gu, "");

/** @type {(element: Element) => boolean} */
const isEntry = (element) =>
  matchesSelector(element, "textarea,select,input:not([type=hidden],[type=submit],[type=button],[type=reset],[type=image])") ||
  (attributeOf(element, "contenteditable") !== null && isEditingHost(element));

class Gatherer {
  /** @type {Block[]} */
  blocks = [];
  /** @type {Holder[]} */
  fields = [];
  /** @type {{ text: string, holder: Holder, drawn: boolean }[]} */
  pieces = [];
  changes = changesSinceInput();

  /** @param {RegExp} telling */
  constructor(telling) {
    this.telling = telling;
  }

  /** @param {Element} top */
  read(top) {
    for (let holder = this.enter(top, null); holder; ) {
      const child = holder.children.pop();
      if (!child) holder = this.leave(holder);
      else if (child instanceof Text) this.addText(child, holder);
      else if (isElementNode(child)) holder = this.enter(child, holder) ?? holder;
    }
  }

  /** @type {(element: Element, outer: Holder | null) => Holder | null} */
  enter(element, outer) {
    const tag = localNameOf(element);
    if (WORDLESS.has(tag)) return null;
    const { display, fontFamily } = getComputedStyle(element);
    // An icon font draws a word as a picture.
    if (!builtIn(element, "firstElementChild") && /^"?material (icons|symbols)/i.test(fontFamily)) return null;
    if (display === "none" || (flowsInline(display) && attributeOf(element, "aria-hidden") === "true")) return null;
    if (tag === "br" && outer) this.pieces.push({ text: " ", holder: outer, drawn: false });
    const isField = isEntry(element);
    const breaks = isField || tag === "button" || !(flowsInline(display) || display.startsWith("inline"));
    if (breaks) this.endBlock();
    const { changes } = this;
    const wasRestyled = changes?.wasRestyled(element);
    const isDrawn = !changes || outer?.age === "drawn" || changes.wasAdded(element) || (isField && wasRestyled);
    /** @type {Holder} */
    const holder = {
      element,
      outer,
      children: isField ? [] : drawnChildren(element).reverse(),
      breaks,
      inControl: outer?.inControl || matchesSelector(element, CONTROL),
      age: isDrawn ? "drawn" : wasRestyled ? "uncovered" : (outer?.age ?? "untouched"),
      marks: marksOf(element, this.telling),
      length: 0,
      fields: isField ? [element] : [],
    };
    if (isField) this.fields.push(holder);
    return holder;
  }

  /** @param {Holder} holder */
  leave({ outer, breaks, length, fields }) {
    if (breaks || !outer) this.endBlock();
    if (!outer) return null;
    outer.length += length;
    if (outer.fields.length < 2) outer.fields.push(...fields);
    return outer;
  }

  /** @type {(node: Text, holder: Holder) => void} */
  addText(node, holder) {
    holder.length += node.data.trim().length;
    this.pieces.push({ text: node.data, holder, drawn: holder.age === "drawn" || Boolean(this.changes?.wasAdded(node)) });
  }

  endBlock() {
    const { pieces } = this;
    if (pieces.length === 0) return;
    this.pieces = [];
    const text = collapse(pieces.map((piece) => piece.text).join(""));
    if (!text) return;
    // A marked part speaks for its block, and otherwise the longest part outside any link does.
    /** @param {(typeof pieces)[0]} piece */
    const weight = ({ text, holder }) =>
      /\p{L}/u.test(text) ? Math.min(text.length, 999) + (holder.inControl ? 0 : 1000) + (holder.marks && !holder.breaks ? 1000 : 0) : 0;
    const speaker = pieces.reduce((best, piece) => (weight(piece) > weight(best) ? piece : best)).holder;
    this.blocks.push({ text, speaker, age: pieces.some((piece) => piece.drawn && piece.text.trim()) ? "drawn" : speaker.age });
  }
}

/** @type {(holder: Holder, test: (holder: Holder) => unknown) => Holder | null} */
function closestHolder(holder, test) {
  let each = /** @type {Holder | null} */ (holder);
  while (each && !test(each)) each = each.outer;
  return each;
}

/**
 * The speaker and the elements around it that hold little else.
 * @param {Holder} speaker
 */
function wrappersOf(speaker) {
  const wrappers = [speaker];
  for (let each = speaker.outer; each?.outer && wrappers.length < 9; each = each.outer) {
    if (each.length > speaker.length + WRAPPER_LENGTH || each.fields.length > 1) break;
    wrappers.push(each);
  }
  return wrappers;
}

/** @param {Holder[]} wrappers */
function announcingRole(wrappers) {
  for (const { element } of wrappers) {
    if (matchesSelector(element, "[role=alert],[role=alertdialog],[aria-live=assertive]")) return "alert";
    if (matchesSelector(element, "[role=status],[aria-live=polite]:not(table,tbody,ul,ol,[role=log])")) return "status";
  }
  return wrappers.slice(0, 3).some(({ element }) => matchesSelector(element, "h1,h2,h3,[role=heading]")) ? "heading" : "";
}

/** @type {(field: Element) => string} */
const fieldLabel = (field) => readingOf(field).name || hintFor(field);

/** @type {(block: Block, described: Map<Element, Element>) => import("../api.js").Message} */
function describeBlock({ text, speaker, age, isOutput }, described) {
  const wrappers = wrappersOf(speaker);
  const role = announcingRole(wrappers);
  const record = closestHolder(speaker, ({ element }) => matchesSelector(element, RECORD));
  const isRecord = record && (record.length < RECORD_LENGTH || localNameOf(record.element) === "article");
  const field =
    wrappers.map(({ element }) => described.get(element)).find(Boolean) ??
    wrappers.slice(0, 4).find((each) => each.fields.length === 1 && !matchesSelector(each.element, "form,main,body"))?.fields[0];
  const isEntered = field && !matchesSelector(field, "[type=checkbox],[type=radio]");
  const isPlain = speaker.inControl || isOutput || closestHolder(speaker, ({ element }) => matchesSelector(element, PAGE_FRAME));
  const boxes = wrappers.filter((each) => each.fields.length === 0).slice(0, 5).map((each) => each.element);
  const place = speaker.inControl ? "control" : isRecord && !isEntered ? "record" : field ? "field" : "page";
  return {
    text: clip(text, 600),
    marks: wrappers.map((each) => each.marks).filter(Boolean),
    role,
    colours: isPlain ? [] : coloursOf(speaker.element, boxes, role === "alert" || role === "status"),
    place,
    field: place === "field" && field ? fieldLabel(field) : "",
    age,
  };
}

/** @type {(holder: Holder) => import("../api.js").FormField} */
function describeEntry({ element, marks, age }) {
  const isText = !matchesSelector(element, "select,[type=checkbox],[type=radio],[type=file],[type=range],[type=search]");
  return {
    name: attributeOf(element, "name") ?? "",
    label: fieldLabel(element),
    kind: wasPassword(element) ? "password" : isText ? "text" : "other",
    autocomplete: attributeOf(element, "autocomplete") ?? "",
    value: isText && !isSecretField(element) ? shownValueOf(element, "textbox").slice(0, 300) : "",
    invalid: (attributeOf(element, "aria-invalid") || "false") !== "false",
    marks,
    age,
  };
}

/**
 * The texts of an earlier walk that the page no longer has.
 * @type {(walked: import("../api.js").WalkNode[], blocks: Block[]) => string[]}
 */
function lostTexts(walked, blocks) {
  const now = lettersOf(blocks.map((block) => block.text).join(""));
  const lost = [];
  let cursor = 0;
  for (const [, , role, name] of walked) {
    const letters = role === "text" || role.endsWith("cell") ? lettersOf(name) : "";
    const at = now.indexOf(letters, cursor);
    if (at >= 0) cursor = at;
    else if (!now.includes(letters) && lost.push(name.slice(0, 200)) === MOST.lost) break;
  }
  return lost;
}

/**
 * As many blocks as are worth sending, the marked ones first. Toasts stand at a page's end.
 * @param {Block[]} blocks
 */
function chooseBlocks(blocks) {
  /** @type {Record<"telling" | "prose" | "records", Block[]>} */
  const kinds = { telling: [], prose: [], records: [] };
  for (const block of blocks) {
    const wrappers = wrappersOf(block.speaker);
    const isTelling = wrappers.some((each) => each.marks) || /alert|status/.test(announcingRole(wrappers));
    const isContent = block.speaker.inControl || wrappers.some(({ element }) => matchesSelector(element, RECORD));
    if (isTelling) kinds.telling.push(block);
    else if (block.age !== "untouched" || !isContent) kinds[isContent ? "records" : "prose"].push(block);
  }
  /** @type {(list: Block[], most: number) => Block[]} */
  const ends = (list, most) => (list.length > most ? [...list.slice(0, most - 50), ...list.slice(-50)] : list);
  const chosen = new Set([...ends(kinds.telling, MOST.telling), ...ends(kinds.prose, MOST.prose), ...ends(kinds.records, MOST.records)]);
  return blocks.filter((block) => chosen.has(block) && isShown(block.speaker.element));
}

/** @type {(telling: string, walkedBeforeInput: import("../api.js").WalkNode[]) => import("../api.js").Signs} */
export function gatherSigns(telling, walkedBeforeInput) {
  const gatherer = new Gatherer(new RegExp(telling, "i"));
  const top = builtIn(document, "documentElement");
  if (top) gatherer.read(top);
  const { blocks, changes } = gatherer;
  const fields = gatherer.fields.slice(0, MOST.fields).filter(({ element }) => isShown(element));
  /** @type {Map<Element | null, import("../api.js").FormField[]>} */
  const forms = new Map();
  /** @type {Map<Element, Element>} */
  const described = new Map();
  for (const holder of fields) {
    const { element } = holder;
    const entry = describeEntry(holder);
    const form = /** @type {HTMLInputElement} */ (element).form ?? null;
    // A field that takes no input is where some pages put their answer.
    if (entry.value && matchesSelector(element, ":disabled,[readonly]")) {
      blocks.push({ text: collapse(entry.value), speaker: holder, age: changes ? "uncovered" : "drawn", isOutput: true });
    }
    forms.set(form, [...(forms.get(form) ?? []), entry]);
    for (const note of ["aria-errormessage", "aria-describedby"].flatMap((name) => referredBy(element, name))) described.set(note, element);
  }
  return {
    url: location.href,
    isNewDocument: !changes,
    // After input, a toast may be on its way in.
    messages: chooseBlocks(blocks)
      .filter(({ speaker }) => changes || !isParked(speaker.element))
      .map((block) => describeBlock(block, described)),
    forms: [...forms.values()],
    textLength: blocks.reduce((sum, block) => sum + block.text.length, 0),
    lost: changes ? lostTexts(walkedBeforeInput, blocks) : [],
    busy: changes ? [...changes.elements].some(saysBusy) : false,
  };
}
