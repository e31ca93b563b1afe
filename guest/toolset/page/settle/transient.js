// Remembers text that a change brought into sight, to tell later which of it has gone again.
import { builtIn, flatParent, isElementNode, isInDocument, matchesSelector, rawTextOf } from "../dom/dom.js";
import { clip, collapse } from "../dom/strings.js";
import { isShown } from "../dom/visible.js";
import { renderedText } from "../snapshot/query.js";

const LOOKS_PER_ACTION = 300;
const LONGEST_MESSAGE = 600;
const SHOWING_ATTRIBUTE = /^(class|style|hidden|open|data-.*)$/;
/** A stopwatch, a percentage or a size, with no word beside it. */
const COUNTER = /^(?:[\s.,:/|()%~+-]*\d(?: ?(?:ms|s|sec|m|min|h|[kmg]i?b)\b)?)+[\s.)%]*$/i;

/** @type {(text: string) => string} */
const withoutNumbers = (text) => text.replace(/\d+(?:[.,:]\d+)*/g, "0");

/** A line that only counted on is still there. @type {(now: string, text: string) => boolean} */
const stillSays = (now, text) => now.includes(text) || withoutNumbers(now) === withoutNumbers(text);

/** @type {(element: Element) => boolean} */
const isInSight = (element) => isInDocument(element) && isShown(element);

/** @type {(element: Element) => string} */
const messageIn = (element) => collapse(renderedText(element));

export class Sightings {
  /** @type {Map<string, Element>} */
  shown = new Map();
  looks = 0;

  /** @param {import("../api.js").WalkNode[]} before The last walk, whose text is no news. */
  constructor(before) {
    this.before = before;
  }

  /** @param {MutationRecord[]} records */
  note(records) {
    if (this.looks > LOOKS_PER_ACTION) return;
    /** @type {Set<Element | null>} */
    const touched = new Set();
    for (const { type, target, addedNodes, attributeName } of records) {
      if (type === "attributes" && !SHOWING_ATTRIBUTE.test(attributeName ?? "")) continue;
      for (const node of type === "childList" ? addedNodes : [target]) {
        touched.add(isElementNode(node) ? node : flatParent(node));
      }
    }
    for (const element of touched) {
      if (!element || ++this.looks > LOOKS_PER_ACTION) continue;
      const length = rawTextOf(element).length;
      if (length > LONGEST_MESSAGE || matchesSelector(element, "html,body,script,style,:read-write")) continue;
      // With more controls than a toast has, it is a part of the page.
      if (builtIn(element, "querySelectorAll")("a,button,input").length > 3 || !isInSight(element)) continue;
      // An editor and its gutter pass through every state of what is typed.
      if (builtIn(element, "querySelector")("[contenteditable]:read-write")) continue;
      const text = messageIn(element);
      if (text && !COUNTER.test(text) && !this.shown.has(text)) this.shown.set(text, element);
    }
  }

  /** The texts that came and went. */
  gone() {
    const lost = [...this.shown].filter(([text, element]) => !isInSight(element) || !stillSays(messageIn(element), text));
    const top = builtIn(document, "documentElement");
    if (lost.length === 0 || !top) return [];
    const now = messageIn(top);
    const earlier = this.before.map((node) => node[3]).join("").replaceAll(" ", "");
    const texts = lost
      .filter(([text, element]) => !now.includes(text) || (isInDocument(element) && !isInSight(element)))
      .map(([text]) => text)
      .filter((text) => !earlier.includes(text.replaceAll(" ", "")));
    return texts
      .filter((text) => !texts.some((other) => other !== text && other.includes(text)))
      .filter((text, at, all) => all.findLastIndex((other) => withoutNumbers(other) === withoutNumbers(text)) === at)
      .slice(0, 5)
      .map((text) => clip(text, 200));
  }
}
