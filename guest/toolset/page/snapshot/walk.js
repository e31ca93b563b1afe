// Walks the rendered page, without recursion, into an outline. Budgets and wording are Rust's.
// It reuses the blocks of an earlier walk that it is not told are stale, and knows nothing of how that is found out.
import {
  attributeOf,
  boxOf,
  builtIn,
  hasTellingAttribute,
  hasListener,
  hasRevealedListener,
  holdsOnlyText,
  localNameOf,
  matchesSelector,
  nodeTypeOf,
  rawTextOf,
} from "../dom/dom.js";
import { drawnEditors } from "../dom/editors.js";
import { namingOf } from "../dom/names.js";
import { FIELD_ROLES, USABLE_ROLES, isEditingHost, roleOf } from "../dom/roles.js";
import { setOfWords } from "../dom/strings.js";
import { drawnChildren, flowsInline, hasArea, isClippedAway, isRendered, isShown, isShut } from "../dom/visible.js";
import { hasMoreToScroll, placeFor } from "./boxes.js";
import { topModal } from "./modal.js";
import { BEHIND_MODAL, USABLE, addDetails, adopt, finishNode, outlineNode } from "./outline.js";
import { TextRun } from "./runs.js";

const NEVER_DRAWN = setOfWords(
  "head script style noscript template defs symbol clipPath mask pattern marker title desc metadata datalist",
);
const CHILDLESS = setOfWords("input textarea img iframe frame canvas video audio progress meter");
/** @type {Node[]} */
const NO_CHILDREN = [];
const UNSEEN_WIDGET = "input:is([type=range],[role=combobox],[aria-haspopup=listbox]):not([aria-hidden=true])";
/** Popups that a modal's controls open are often placed outside it. */
const POPUP_ROLES = setOfWords("listbox menu tooltip alert alertdialog");

/** @typedef {import("./outline.js").Outline} Outline */
/**
 * An element being walked, with what its children inherit. One that breaks text is a block: all that it gives
 * the outline is its `nodes`, so a later walk can take those in its place.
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
 * @property {import("./boxes.js").Place | null} place
 * @property {boolean} isNamed Whether its own node has a name, which its legend or caption would repeat.
 * @property {Level | null} outer Its parent, when it was last walked or reused.
 * @property {Level[]} blocks The nearest blocks inside it. One that is no block shares its parent's list.
 * @property {Map<Element, Level> | undefined} earlier The same from the earlier walk, while it is being walked.
 * @property {number} from How many children the node that it adds to had before.
 * @property {Outline[] | null} nodes
 */

/** @type {(a: Level, b: Level) => boolean} */
const bequeathAlike = (a, b) =>
  a.shut === b.shut &&
  a.muted === b.muted &&
  a.inControl === b.inControl &&
  a.cursor === b.cursor &&
  a.behind === b.behind &&
  a.place === b.place &&
  a.isNamed === b.isNamed;

/** @param {Level | undefined} block */
const blocksIn = (block) => block && new Map(block.blocks.map((inner) => [inner.element, inner]));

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

export class Walker {
  modal = topModal();
  editors = drawnEditors();
  /** @type {Set<Element>} */
  shownByLabel = new Set();
  /** @type {Element[]} The boxes that it has read and that hide their overflow. */
  panes = [];
  /** How many elements it has read. */
  entered = 0;
  /** @type {Level[]} */
  stack = [];
  run = new TextRun(this.stack);
  /** @type {import("../kept/stale.js").Stale | undefined} */
  stale;

  /** @param {Element} top */
  constructor(top) {
    this.top = top;
  }

  /**
   * Returns the top level, whose `into` is the outline.
   * @type {(stale?: import("../kept/stale.js").Stale, earlier?: Level) => Level}
   */
  walk(stale, earlier) {
    const { stack, top } = this;
    this.stale = stale;
    /** @type {Level} */
    const root = {
      element: top,
      marked: false,
      children: drawnChildren(top),
      next: 0,
      into: outlineNode(top, "", "", 0, null),
      hasNode: false,
      breaks: true,
      visible: true,
      shut: "",
      muted: false,
      inControl: false,
      cursor: getComputedStyle(top).cursor,
      behind: this.modal ? BEHIND_MODAL : 0,
      place: null,
      isNamed: false,
      outer: null,
      blocks: [],
      earlier: stale?.isAll || stale?.trees.has(top) ? undefined : blocksIn(earlier),
      from: 0,
      nodes: null,
    };
    stack.push(root);
    while (stack.length > 0) {
      const level = stack[stack.length - 1];
      if (level.next === level.children.length) {
        this.leave(level);
        continue;
      }
      const child = level.children[level.next++];
      const type = nodeTypeOf(child);
      if (type === 3) this.run.add(/** @type {Text} */ (child).data, child);
      else if (type === 1 && !this.reuse(/** @type {Element} */ (child), level)) this.enter(/** @type {Element} */ (child), level);
    }
    return root;
  }

  /** @param {Level} level */
  leave(level) {
    if (level.breaks) this.run.end();
    this.stack.pop();
    this.run.leftLevel();
    level.children = NO_CHILDREN;
    level.earlier = undefined;
    const { outer } = level;
    if (!outer || !level.breaks) return;
    if (level.hasNode) finishNode(outer.into, level.into);
    level.nodes = outer.into.children.slice(level.from);
    outer.blocks.push(level);
  }

  /** @type {(element: Element, parent: Level) => boolean} */
  reuse(element, parent) {
    const block = parent.earlier?.get(element);
    if (!block?.outer || !block.nodes || this.stale?.paths.has(element) || !bequeathAlike(block.outer, parent)) return false;
    this.run.end();
    for (const node of block.nodes) adopt(parent.into, node);
    block.outer = parent;
    parent.blocks.push(block);
    return true;
  }

  /** @type {(element: Element, parent: Level) => void} */
  enter(element, parent) {
    const tag = localNameOf(element);
    if (NEVER_DRAWN.has(tag)) return;
    if (tag === "br") {
      this.run.addSpace();
      return;
    }
    this.entered++;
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
      place: parent.place,
      isNamed: false,
      outer: parent,
      blocks: parent.blocks,
      earlier: parent.earlier,
      from: 0,
      nodes: null,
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
    const isDrawn = level.visible && !level.shut;
    const node = isDrawn && this.nodeFor(level, parent, tag, overflow);
    if (node) {
      this.run.end();
      level.into = node;
      level.hasNode = level.breaks = true;
      level.isNamed = node.name !== "";
      if (node.details?.options || (FIELD_ROLES.has(node.role) && isEditingHost(element))) descend = false;
    }
    if (level.breaks) {
      level.from = parent.into.children.length;
      level.blocks = [];
      level.earlier = blocksIn(parent.earlier?.get(element));
    }
    if (level.earlier && this.stale?.trees.has(element)) level.earlier = undefined;
    if (isDrawn && tag === "label") this.enterLabel(/** @type {HTMLLabelElement} */ (element), level);
    else if (isDrawn && (tag === "legend" || tag === "caption") && parent.isNamed) level.muted = true;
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
    const floats = position === "absolute" || position === "fixed" ? position : "";
    if (floats) {
      if (isClippedAway(style)) return "clipped";
      if (position === "fixed" || level.shut === "static") level.shut = "";
    } else if (level.shut && position !== "static") {
      level.shut = "positioned";
    }
    const overflow = style.overflow;
    const isPane = overflow !== "visible" && tag !== "body";
    const clips = isPane && !CHILDLESS.has(tag);
    if (floats || clips) level.place = placeFor(element, level.place, floats, clips);
    if (!isPane) return "";
    this.panes.push(element);
    if (isShut(style, boxOf(element))) level.shut = position === "static" ? level.shut || "static" : "positioned";
    return clips && /auto|scroll/.test(overflow) && hasMoreToScroll(element) ? "scrollable" : "";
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
    const node = outlineNode(element, role, "", level.behind | (usable ? USABLE : 0), level.place);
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
    const node = outlineNode(control, role, namingOf(control, role).name, USABLE | level.behind, level.place);
    node.drawn = drawn;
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
