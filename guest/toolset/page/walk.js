// Walks the rendered page once, without recursion, into an outline. Budgets and wording are Rust's.
import {
  attributeOf,
  boxOf,
  builtIn,
  deepestFocus,
  hasAnyAttribute,
  hasListener,
  localNameOf,
  matchesSelector,
  nodeTypeOf,
  rootsMet,
} from "./dom.js";
import { isSecretField } from "./facts.js";
import { idOf, takeGoneIds } from "./ids.js";
import { namingOf } from "./names.js";
import { BEHIND_MODAL, IN_VIEW, SECRET, USABLE, adopt, finishNode, flattenOutline, outlineNode } from "./outline.js";
import { USABLE_ROLES, isEditingHost, roleOf } from "./roles.js";
import { shownValueOf, statesOf } from "./states.js";
import { collapse, setOfWords } from "./strings.js";
import {
  boxOfArea,
  drawnChildren,
  flowsInline,
  hasArea,
  isClippedAway,
  isRendered,
  isShown,
  isShut,
  viewportNow,
} from "./visible.js";

const RUN_LIMIT = 100_000;
const NEVER_DRAWN = setOfWords(
  "head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist",
);
const CHILDLESS = setOfWords("input textarea img iframe frame canvas video audio progress meter");
const FIELD_ROLES = setOfWords("textbox searchbox combobox spinbutton slider listbox");
/** Popups that a modal's controls open are often placed outside it. */
const POPUP_ROLES = setOfWords("listbox menu tooltip alert alertdialog");

/** @typedef {import("./outline.js").Outline} Outline */
/** @typedef {{ left: number, top: number, right: number, bottom: number }} Bounds */
/**
 * An element being walked, with what its children inherit.
 * @typedef {object} Level
 * @property {Element} element
 * @property {Node[]} children
 * @property {number} next
 * @property {Outline} into Where its children go: its own node, or the nearest above.
 * @property {boolean} hasNode
 * @property {boolean} breaks Whether text stops at its edges.
 * @property {boolean} visible
 * @property {"" | "static" | "positioned"} shut Set inside a box with no room, which some descendants escape.
 * @property {boolean} muted Whether its text is already a name.
 * @property {boolean} inControl
 * @property {string} cursor
 * @property {number} behind
 * @property {Bounds} view
 */

/** @type {(box: DOMRect, view: Bounds) => number} */
const viewFlag = (box, view) =>
  box.bottom > view.top && box.top < view.bottom && box.right > view.left && box.left < view.right ? IN_VIEW : 0;

function topModal() {
  for (const selector of ["dialog:modal", "[aria-modal=true]"]) {
    const found = rootsMet().flatMap((root) => [...builtIn(root, "querySelectorAll")(selector)]);
    const open = found.filter((each) => isShown(each) && !builtIn(each, "closest")("[aria-hidden=true],[inert]"));
    const onScreen = open.filter(
      (each) =>
        builtIn(each, "checkVisibility")({ opacityProperty: true }) &&
        viewFlag(boxOf(each), new DOMRect(0, 0, innerWidth, innerHeight)),
    );
    const modal = onScreen.findLast((each) => matchesSelector(each, ":focus-within")) ?? onScreen.at(-1);
    if (modal) return modal;
  }
  return null;
}

/**
 * Whether a hidden control is worked through its label, as styled checkboxes and file pickers are.
 * @param {Element} control
 */
const isBehindLabel = (control) =>
  control instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(control.type) && !isShown(control);

/** @type {(node: Outline, extraState: string) => void} */
function addDetails(node, extraState) {
  const { element, role } = node;
  const usable = (node.flags & USABLE) !== 0;
  const states = statesOf(element, role, usable);
  if (extraState) states.push(extraState);
  /** @type {import("./api.js").Details} */
  const details = {};
  if (states.length > 0) details.states = states.join(" ");
  if (role === "link") {
    const url = attributeOf(element, "href");
    if (url) details.url = url;
  } else {
    const value = shownValueOf(element, role);
    if (value) details.value = value;
    if (FIELD_ROLES.has(role) && isSecretField(element)) node.flags |= SECRET;
    if (role === "combobox" && element instanceof HTMLSelectElement) {
      details.options = [...element.options].filter((option) => !option.hidden).map((option) => option.label);
    }
  }
  if (Object.keys(details).length > 0) node.details = details;
}

class Walker {
  modal = topModal();
  screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  range = new Range();
  /** @type {Set<Element>} */
  shownByLabel = new Set();
  run = "";
  /** @type {Level | null} */
  runLevel = null;
  /** @type {Text | null} */
  runStart = null;
  /** @type {Text | null} */
  runEnd = null;
  /** @type {Level[]} */
  stack = [];
  /** The shallowest level that the run has reached. */
  runDepth = 0;

  /** @param {Element} top */
  walk(top) {
    const root = outlineNode(top, "", "", 0);
    const { stack } = this;
    stack.push({
      element: top,
      children: drawnChildren(top),
      next: 0,
      into: root,
      hasNode: false,
      breaks: true,
      visible: true,
      shut: "",
      muted: false,
      inControl: false,
      cursor: getComputedStyle(top).cursor,
      behind: this.modal ? BEHIND_MODAL : 0,
      view: this.screen,
    });
    while (stack.length > 0) {
      const level = stack[stack.length - 1];
      if (level.next === level.children.length) {
        if (level.breaks) this.endRun();
        stack.pop();
        this.runDepth = Math.min(this.runDepth, stack.length - 1);
        if (level.hasNode) finishNode(stack[stack.length - 1].into, level.into);
        continue;
      }
      const child = level.children[level.next++];
      const type = nodeTypeOf(child);
      if (type === 3) this.addText(/** @type {Text} */ (child), level);
      else if (type === 1) this.enter(/** @type {Element} */ (child), level);
    }
    return flattenOutline(root);
  }

  /** @type {(text: Text, level: Level) => void} */
  addText(text, level) {
    if (!level.visible || level.shut || level.muted) return;
    const data = text.data;
    if (/\S/.test(data)) {
      if (!this.runStart) {
        this.runStart = text;
        this.runDepth = this.stack.length - 1;
      }
      this.runLevel = this.stack[this.runDepth];
      this.runEnd = text;
    }
    if (this.runStart && this.run.length <= RUN_LIMIT) this.run += data.slice(0, RUN_LIMIT + 1);
  }

  endRun() {
    const { run, runLevel: level, runStart, runEnd } = this;
    if (!level || !runStart || !runEnd) return;
    this.run = "";
    this.runStart = null;
    const name = run.length > RUN_LIMIT ? `${collapse(run.slice(0, RUN_LIMIT))}… [text cut]` : collapse(run);
    if (!name) return;
    let flags = level.behind;
    const around = level.into;
    if (around.flags & IN_VIEW || around.element === this.stack[0].element || !hasArea(boxOf(around.element))) {
      this.range.setStart(runStart, 0);
      this.range.setEnd(runEnd, runEnd.length);
      if (treeOrderHolds(this.range, runStart)) flags |= viewFlag(this.range.getBoundingClientRect(), level.view);
      else flags |= around.flags & IN_VIEW;
    }
    adopt(around, outlineNode(level.element, "text", name, flags));
  }

  /** @type {(element: Element, parent: Level) => void} */
  enter(element, parent) {
    const tag = localNameOf(element);
    if (NEVER_DRAWN.has(tag)) return;
    if (tag === "br") {
      if (this.runStart) this.run += " ";
      return;
    }
    const style = getComputedStyle(element);
    const display = tag === "area" ? "inline" : style.display;
    const marked = hasAnyAttribute(element);
    if (display === "none" || (marked && attributeOf(element, "aria-hidden") === "true")) return;
    const inline = flowsInline(display) && tag !== "text";
    /** @type {Level} */
    const level = {
      element,
      children: [],
      next: 0,
      into: parent.into,
      hasNode: false,
      breaks: !inline && !display.startsWith("inline"),
      visible: style.visibility === "visible",
      shut: parent.shut,
      muted: parent.muted,
      inControl: parent.inControl,
      cursor: style.cursor,
      behind: element === this.modal ? 0 : parent.behind,
      view: parent.view,
    };
    if (marked && attributeOf(element, "inert") !== null) level.behind = BEHIND_MODAL;
    const overflow = inline ? "" : this.applyBox(level, style, tag);
    if (overflow === "clipped") return;
    if (level.breaks) this.endRun();
    else if (!inline && this.runStart) this.run += " ";

    let descend = !CHILDLESS.has(tag) && (inline || style.contentVisibility !== "hidden");
    if (level.visible && !level.shut) {
      const node = this.nodeFor(level, parent, tag, overflow);
      if (node) {
        this.endRun();
        level.into = node;
        level.hasNode = level.breaks = true;
        if (node.details?.options || (FIELD_ROLES.has(node.role) && isEditingHost(element))) descend = false;
      }
      if (element instanceof HTMLLabelElement) this.enterLabel(element, level);
      else if ((tag === "legend" || tag === "caption") && parent.hasNode && parent.into.name) level.muted = true;
    }
    if (descend) level.children = drawnChildren(element);
    this.stack.push(level);
  }

  /**
   * Narrows what a box's children can show, and tells whether it scrolls or shows nothing at all.
   * @type {(level: Level, style: CSSStyleDeclaration, tag: string) => "" | "scrollable" | "clipped"}
   */
  applyBox(level, style, tag) {
    const { element } = level;
    const position = style.position;
    if (position === "absolute" || position === "fixed") {
      if (isClippedAway(style)) return "clipped";
      if (position === "fixed") level.view = this.screen;
      if (position === "fixed" || level.shut === "static") level.shut = "";
    } else if (level.shut && position !== "static") {
      level.shut = "positioned";
    }
    const overflow = style.overflow;
    if (overflow === "visible" || tag === "body") return "";
    const box = boxOf(element);
    if (isShut(style, box)) level.shut = position === "static" ? level.shut || "static" : "positioned";
    if (CHILDLESS.has(tag)) return "";
    const { view } = level;
    level.view = {
      left: Math.max(view.left, box.left),
      top: Math.max(view.top, box.top),
      right: Math.min(view.right, box.right),
      bottom: Math.min(view.bottom, box.bottom),
    };
    if (!/auto|scroll/.test(overflow)) return "";
    const beyond = Math.max(
      builtIn(element, "scrollHeight") - builtIn(element, "clientHeight"),
      builtIn(element, "scrollWidth") - builtIn(element, "clientWidth"),
    );
    return beyond > 4 ? "scrollable" : "";
  }

  /** @type {(level: Level, parent: Level, tag: string, overflow: string) => Outline | null} */
  nodeFor(level, parent, tag, overflow) {
    const { element, cursor } = level;
    let role = tag === "body" && isEditingHost(element) ? "textbox" : roleOf(element, tag);
    const marked = hasAnyAttribute(element);
    const isControl = USABLE_ROLES.has(role);
    let [sure, doubtful] = [isControl, false];
    const servesControl = element instanceof HTMLLabelElement && element.control;
    if (!isControl && !servesControl && tag !== "body" && role !== "iframe") {
      const invites = /pointer|move|grab|resize/.test(cursor);
      const listens = hasListener(element);
      sure =
        (invites && (listens || (cursor !== parent.cursor && !level.inControl))) ||
        (marked && attributeOf(element, "draggable") === "true");
      doubtful = !sure && (listens || (marked && !overflow && Number(attributeOf(element, "tabindex") ?? -1) >= 0));
      if (level.inControl && level.muted) sure = doubtful = listens && roleOf(level.into.element) === "treeitem";
    }
    const usable = sure || doubtful;
    if (!usable && level.muted && role !== "group" && role !== "menu" && role !== "iframe") return null;
    if (!role && usable) role = "clickable";
    else if (!role && overflow) role = "group";
    if (!role && (!level.breaks || tag === "body")) return null;

    const box = element instanceof HTMLAreaElement ? boxOfArea(element) : boxOf(element);
    if (role === "iframe" && !hasArea(box)) return null;
    if (element instanceof HTMLAreaElement && !isRendered(element)) return null;
    if (POPUP_ROLES.has(role) && this.modal && localNameOf(this.modal) !== "dialog") level.behind = 0;
    const flags = level.behind | (usable ? USABLE : 0) | viewFlag(box, level.view);
    const node = outlineNode(element, role, "", flags);
    node.doubtful = doubtful;
    if (role && (marked || usable || role === "heading" || /^(fieldset|table|svg)$/.test(tag))) {
      const { name, whole } = namingOf(element, role);
      node.name = name;
      level.muted = whole;
      addDetails(node, overflow);
    } else if (overflow) {
      node.details = { states: overflow };
    }
    if (isControl && role !== "listbox") level.inControl = true;
    if (role === "group" || role === "menu") level.inControl = level.muted = false;
    return node;
  }

  /** @type {(label: HTMLLabelElement, level: Level) => void} */
  enterLabel(label, level) {
    const control = label.control;
    if (!control) return;
    const standsIn = isBehindLabel(control);
    if (standsIn && !this.shownByLabel.has(control)) {
      this.shownByLabel.add(control);
      this.endRun();
      const role = roleOf(control);
      const flags = USABLE | level.behind | viewFlag(boxOf(label), level.view);
      const node = outlineNode(control, role, namingOf(control, role).name, flags);
      addDetails(node, "");
      finishNode(level.into, node);
    }
    const namesControl = !matchesSelector(control, "[aria-label],[aria-labelledby],[aria-hidden=true]");
    if (namesControl && (standsIn || isShown(control)) && label.textContent.length < 300) level.muted = true;
    level.inControl = true;
  }
}

/**
 * A range collapses when its ends lie in different shadow trees.
 * @type {(range: Range, start: Text) => boolean}
 */
const treeOrderHolds = (range, start) => range.startContainer === start;

/** @returns {import("./api.js").Walk} */
export function walkPage() {
  const top = builtIn(document, "documentElement");
  const nodes = top ? new Walker().walk(top) : [];
  const focus = deepestFocus();
  return {
    url: location.href,
    title: builtIn(document, "title"),
    viewport: viewportNow(),
    nodes,
    gone: takeGoneIds(),
    focused: focus && focus !== builtIn(document, "body") ? idOf(focus) : 0,
  };
}
