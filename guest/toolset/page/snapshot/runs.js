// Joins the text of plain inline elements into one node. The walk says where a run ends.
import { collapse } from "../dom/strings.js";
import { adopt, outlineNode } from "./outline.js";

const RUN_LIMIT = 100_000;
/** Stands for a line break that the page keeps. It is white space to `collapse`. */
const KEPT_BREAK = "\u2028";

export class TextRun {
  text = "";
  /** @type {Node | null} */
  first = null;
  /** @type {Node | null} */
  last = null;
  /** The shallowest level that the run has reached. */
  depth = 0;
  /** The level of the nearest element around all of it. */
  owner = /** @type {import("./walk.js").Level | null} */ (null);

  /** @param {import("./walk.js").Level[]} stack The walk's own, whose top holds the text that is added. */
  constructor(stack) {
    this.stack = stack;
  }

  /** @type {(text: string, source: Node) => void} */
  add(text, source) {
    const depth = this.stack.length - 1;
    const level = this.stack[depth];
    if (!level.visible || level.shut || level.muted) return;
    if (/\S/.test(text)) {
      if (!this.first) {
        this.first = source;
        this.depth = depth;
      }
      this.owner = this.stack[this.depth];
      this.last = source;
    }
    if (!this.first || this.text.length > RUN_LIMIT) return;
    const part = text.slice(0, RUN_LIMIT + 1);
    const keepsBreaks = part.includes("\n") && getComputedStyle(level.element).whiteSpaceCollapse !== "collapse";
    this.text += keepsBreaks ? part.replaceAll("\n", KEPT_BREAK) : part;
  }

  addSpace() {
    if (this.first) this.text += " ";
  }

  leftLevel() {
    this.depth = Math.min(this.depth, this.stack.length - 1);
  }

  end() {
    const { text, owner, first, last } = this;
    if (!owner || !first || !last) return;
    this.text = "";
    this.first = null;
    const kept = text.length > RUN_LIMIT ? `${text.slice(0, RUN_LIMIT).trimEnd()}… [text cut]` : text;
    const name = collapse(kept);
    if (!name) return;
    const node = outlineNode(owner.element, "text", name, owner.behind, owner.place);
    node.run = [first, last];
    if (kept.trim().includes(KEPT_BREAK)) node.details = { lines: kept.trimEnd().replace(/\n\s*/g, " ").replaceAll(KEPT_BREAK, "\n") };
    adopt(owner.into, node);
  }
}
