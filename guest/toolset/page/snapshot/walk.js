// Walks the rendered page once, without recursion, into an outline. Budgets and wording are Rust's.
import {
  attributeOf,
  boxOf,
  builtIn,
  deepestAt,
  deepestFocus,
  flatClosest,
  flatContains,
  hasTellingAttribute,
  hasListener,
  hasRevealedListener,
  holdsOnlyText,
  localNameOf,
  matchesSelector,
  nodeTypeOf,
  rawTextOf,
  rootsMet,
} from "../dom/dom.js";
import { drawnEditors } from "../dom/editors.js";
import { elementWithId, idOf, takeGoneIds } from "../dom/ids.js";
import { namingOf } from "../dom/names.js";
import { FIELD_ROLES, USABLE_ROLES, isEditingHost, roleOf } from "../dom/roles.js";
import { setOfWords } from "../dom/strings.js";
import {
  boxOfArea,
  drawnChildren,
  flowsInline,
  hasArea,
  isClippedAway,
  isRendered,
  isShown,
  isShut,
  overlapOf,
  viewportNow,
} from "../dom/visible.js";
import { describeEntry, mayHoldSecret } from "../facts/entries.js";
import { SECRET, BEHIND_MODAL, USABLE, addDetails, finishNode, flattenOutline, outlineNode, viewFlag } from "./outline.js";
import { TextRun } from "./runs.js";
import { rememberStill } from "./still.js";

const NEVER_DRAWN = setOfWords(
  "head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist",
);
const CHILDLESS = setOfWords("input textarea img iframe frame canvas video audio progress meter");
/** @type {Node[]} */
const NO_CHILDREN = [];
const UNSEEN_WIDGET = "input:is([type=range],[role=combobox],[aria-haspopup=listbox]):not([aria-hidden=true])";
const UNDECLARED_MODAL = "[role=dialog],[role=alertdialog]";
/** Popups that a modal's controls open are often placed outside it. */
const POPUP_ROLES = setOfWords("listbox menu tooltip alert alertdialog");

/** @typedef {import("./outline.js").Outline} Outline */
/** @typedef {import("../dom/visible.js").Bounds} Bounds */
/**
 * An element being walked, with what its children inherit.
 * @typedef {object} Level
 * @property {Element} element
 * @property {boolean} marked Whether it has an attribute that bears on the walk.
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
 * @property {Bounds | null} view What is on screen of its pane; null where nothing in flow can be.
 */

/**
 * Whether a dialog that does not call itself modal is so all the same: it, or a bare backdrop, fills the screen.
 * @param {Element} dialog
 */
function blocksPage(dialog) {
  return [0.02, 0.98].every((across) =>
    [0.02, 0.98].every((down) => {
      const cover = flatClosest(deepestAt(innerWidth * across, innerHeight * down), (each) => getComputedStyle(each).position === "fixed");
      if (!cover || boxOf(cover).width < 0.95 * innerWidth || boxOf(cover).height < 0.95 * innerHeight) return false;
      return rawTextOf(cover).trim() === (flatContains(cover, dialog) ? rawTextOf(dialog).trim() : "");
    }),
  );
}

function topModal() {
  for (const selector of ["dialog:modal", "[aria-modal=true]", UNDECLARED_MODAL]) {
    const found = rootsMet().flatMap((root) => [...builtIn(root, "querySelectorAll")(selector)]);
    const open = found.filter((each) => isShown(each) && !builtIn(each, "closest")("[aria-hidden=true],[inert]"));
    const onScreen = open.filter(
      (each) =>
        builtIn(each, "checkVisibility")({ opacityProperty: true }) &&
        viewFlag(boxOf(each), new DOMRect(0, 0, innerWidth, innerHeight)),
    );
    const modal = onScreen.findLast((each) => matchesSelector(each, ":focus-within")) ?? onScreen.at(-1);
    if (modal && (selector !== UNDECLARED_MODAL || blocksPage(modal))) return modal;
  }
  return null;
}

/**
 * Whether a hidden control is worked through its label, as styled checkboxes and file pickers are.
 * @param {Element} control
 */
const isBehindLabel = (control) =>
  control instanceof HTMLInputElement && /^(checkbox|radio|file)$/.test(control.type) && !isShown(control);

/**
 * A slider or a select may be drawn around an input that is there only for keys and screen readers.
 * @param {Element} element
 */
function unseenWidgetIn(element) {
  const input = builtIn(element, "childElementCount") === 1 ? builtIn(element, "firstElementChild") : element;
  return input && matchesSelector(input, UNSEEN_WIDGET) ? input : null;
}

/**
 * Whether an element is in view. Where it lies wholly above or below, its children are spared the question.
 * @param {Level} level
 */
function placeInView(level) {
  const { element, view } = level;
  if (!view) return 0;
  const box = element instanceof HTMLAreaElement ? boxOfArea(element) : boxOf(element);
  const flag = viewFlag(box, view);
  if (flag || !hasArea(box)) return flag;
  const isAbove = box.bottom <= view.top && box.top + builtIn(element, "scrollHeight") <= view.top;
  if (isAbove || box.top >= view.bottom + innerHeight) level.view = null;
  return 0;
}

class Walker {
  modal = topModal();
  editors = drawnEditors();
  screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  /** @type {Set<Element>} */
  shownByLabel = new Set();
  /** @type {Element[]} */
  panes = [];
  /** @type {Level[]} */
  stack = [];
  run = new TextRun(this.stack);

  /** @param {Element} top */
  walk(top) {
    const root = outlineNode(top, "", "", 0);
    const { stack } = this;
    stack.push({
      element: top,
      marked: false,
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
        if (level.breaks) this.run.end();
        stack.pop();
        this.run.leftLevel();
        if (level.hasNode) finishNode(stack[stack.length - 1].into, level.into);
        continue;
      }
      const child = level.children[level.next++];
      const type = nodeTypeOf(child);
      if (type === 3) this.run.add(/** @type {Text} */ (child).data, child);
      else if (type === 1) this.enter(/** @type {Element} */ (child), level);
    }
    return flattenOutline(root);
  }

  /** @type {(element: Element, parent: Level) => void} */
  enter(element, parent) {
    const tag = localNameOf(element);
    if (NEVER_DRAWN.has(tag)) return;
    if (tag === "br") {
      this.run.addSpace();
      return;
    }
    const style = getComputedStyle(element);
    const display = tag === "area" ? "inline" : style.display;
    const marked = hasTellingAttribute(element);
    if (display === "none" || (marked && attributeOf(element, "aria-hidden") === "true")) return;
    const inline = flowsInline(display) && tag !== "text";
    /** @type {Level} */
    const level = {
      element,
      marked,
      children: NO_CHILDREN,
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
    const unseen = overflow === "clipped" || (level.shut && tag === "input") ? unseenWidgetIn(element) : null;
    const standIn = unseen ?? this.editors.get(element);
    if (standIn && level.visible && !parent.shut) return this.addStandIn(standIn, unseen ? parent.element : element, level);
    if (overflow === "clipped") return;
    if (level.breaks) this.run.end();
    else if (!inline) this.run.addSpace();

    let descend = !CHILDLESS.has(tag) && (inline || style.contentVisibility !== "hidden");
    if (level.visible && !level.shut) {
      const node = this.nodeFor(level, parent, tag, overflow);
      if (node) {
        this.run.end();
        level.into = node;
        level.hasNode = level.breaks = true;
        if (node.details?.options || (FIELD_ROLES.has(node.role) && isEditingHost(element))) descend = false;
      }
      if (tag === "label") this.enterLabel(/** @type {HTMLLabelElement} */ (element), level);
      else if ((tag === "legend" || tag === "caption") && parent.hasNode && parent.into.name) level.muted = true;
    }
    this.stack.push(level);
    if (!descend) return;
    // Most elements hold only text, which is quicker to read in one piece than node by node.
    if (holdsOnlyText(element) && tag !== "slot" && tag !== "details") this.run.add(rawTextOf(element), element);
    else level.children = drawnChildren(element);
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
      if (position === "fixed" || !level.view) level.view = this.screen;
      if (position === "fixed" || level.shut === "static") level.shut = "";
    } else if (level.shut && position !== "static") {
      level.shut = "positioned";
    }
    const overflow = style.overflow;
    if (overflow !== "visible") this.panes.push(element);
    if (overflow === "visible" || tag === "body") return "";
    const box = boxOf(element);
    if (isShut(style, box)) level.shut = position === "static" ? level.shut || "static" : "positioned";
    if (CHILDLESS.has(tag)) return "";
    level.view &&= overlapOf(level.view, box);
    if (!/auto|scroll/.test(overflow)) return "";
    const beyond = Math.max(
      builtIn(element, "scrollHeight") - builtIn(element, "clientHeight"),
      builtIn(element, "scrollWidth") - builtIn(element, "clientWidth"),
    );
    return beyond > 4 ? "scrollable" : "";
  }

  /** @type {(level: Level, parent: Level, tag: string, overflow: string) => Outline | null} */
  nodeFor(level, parent, tag, overflow) {
    const { element, cursor, marked } = level;
    let role = tag === "body" && isEditingHost(element) ? "textbox" : roleOf(element, tag, marked);
    const isControl = USABLE_ROLES.has(role);
    let [sure, doubtful] = [isControl, false];
    const servesControl = tag === "label" && /** @type {HTMLLabelElement} */ (element).control;
    if (!isControl && !servesControl && tag !== "body" && role !== "iframe") {
      const invites = cursor !== "auto" && /pointer|move|grab|resize/.test(cursor);
      const listens = marked ? hasListener(element) : hasRevealedListener(element);
      sure =
        (invites && (listens || (cursor !== parent.cursor && !level.inControl))) ||
        (marked && attributeOf(element, "draggable") === "true");
      // A grid has one tab stop, and its other cells take the focus too.
      const lowestTabIndex = role === "gridcell" ? -1 : 0;
      doubtful = !sure && (listens || (marked && !overflow && Number(attributeOf(element, "tabindex") ?? -2) >= lowestTabIndex));
      if (level.inControl && level.muted) sure = doubtful = listens && roleOf(level.into.element) === "treeitem";
    }
    const usable = sure || doubtful;
    if (!usable && level.muted && role !== "group" && role !== "menu" && role !== "iframe") return null;
    if (!role && usable) role = "clickable";
    else if (!role && overflow) role = "group";
    if (!role && (!level.breaks || tag === "body")) return null;

    if (role === "iframe" && !hasArea(boxOf(element))) return null;
    if (tag === "area" && !isRendered(element)) return null;
    if (POPUP_ROLES.has(role) && this.modal && localNameOf(this.modal) !== "dialog") level.behind = 0;
    const flags = level.behind | (usable ? USABLE : 0) | placeInView(level);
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

  /**
   * Lists a control that cannot be seen, in the place of what is drawn for it.
   * @type {(control: Element, drawn: Element, level: Level) => void}
   */
  addStandIn(control, drawn, level) {
    this.run.end();
    const role = roleOf(control);
    const node = outlineNode(control, role, namingOf(control, role).name, USABLE | level.behind | viewFlag(boxOf(drawn), level.view));
    addDetails(node, "");
    finishNode(level.into, node);
  }

  /** @type {(label: HTMLLabelElement, level: Level) => void} */
  enterLabel(label, level) {
    const control = label.control;
    if (!control) return;
    const standsIn = isBehindLabel(control);
    if (standsIn && !this.shownByLabel.has(control)) {
      this.shownByLabel.add(control);
      this.addStandIn(control, label, level);
    }
    const namesControl = !matchesSelector(control, "[aria-label],[aria-labelledby],[aria-hidden=true]");
    if (namesControl && (standsIn || isShown(control)) && label.textContent.length < 300) level.muted = true;
    level.inControl = true;
  }
}

/** @returns {import("../api.js").Walk} */
export function walkPage() {
  const top = builtIn(document, "documentElement");
  const walker = new Walker();
  const nodes = top ? walker.walk(top) : [];
  rememberStill(walker.panes);
  const focus = deepestFocus();
  const filled = nodes.filter(([, , , , flags, details]) => details?.value && !(flags & SECRET)).map(([, id]) => elementWithId(id));
  return {
    url: location.href,
    title: builtIn(document, "title"),
    contentType: builtIn(document, "contentType"),
    viewport: viewportNow(),
    nodes,
    gone: takeGoneIds(),
    entries: filled.filter((each) => each !== null).filter(mayHoldSecret).map(describeEntry),
    focused: focus && focus !== builtIn(document, "body") ? idOf(focus) : 0,
  };
}
