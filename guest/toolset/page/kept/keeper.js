// Keeps the last walk of a large page, and tells the next one what it must read again.
// Invariant: a walk that reuses the rest equals a fresh one. Where that cannot be known, everything is stale.
import { builtIn, isInDocument, rootsMet } from "../dom/dom.js";
import { askCount } from "../settle/waits.js";
import { paneState } from "../snapshot/boxes.js";
import { Walker } from "../snapshot/walk.js";
import { Mutations } from "./mutations.js";
import { Stale, areSame } from "./stale.js";
import { Styles, countRules } from "./styles.js";
import { Ties } from "./ties.js";

/** A smaller page is walked in less time than it takes to find what has changed. */
const FEWEST_ELEMENTS = 300;
const MEDIA = "print (prefers-color-scheme:dark) (prefers-reduced-motion) (prefers-contrast) (forced-colors) (hover) (pointer:coarse)";

/** @type {Keeper | null} */
let keeper = null;
/** The elements that walks have read while nothing was kept. */
let spent = 0;

/** What any part of a walk may depend on. @param {Walker} walker */
const circumstancesOf = ({ top, modal }) => [
  ...[top, modal, innerWidth, innerHeight, devicePixelRatio, builtIn(document, "designMode"), builtIn(document, "fullscreenElement")],
  ...MEDIA.split(" ").map((query) => matchMedia(query).matches),
];

class Keeper {
  styles = new Styles();
  ties = new Ties();
  mutations = new Mutations();
  /** @type {Map<Element, string>} */
  panes = new Map();
  /** @type {unknown[]} */
  circumstances = [];
  /** @type {Element[]} */
  editors = [];
  /** @type {import("../snapshot/walk.js").Level | undefined} */
  root;

  /** @param {number} ruleEdits */
  constructor(ruleEdits) {
    this.ruleEdits = ruleEdits;
  }

  /** Compares the page with how it was the last time. @param {Walker} walker */
  survey(walker) {
    const stale = new Stale();
    const [circumstances, editors] = [circumstancesOf(walker), [...walker.editors].flat()];
    stale.isAll = !areSame(this.circumstances, circumstances);
    this.styles.compare(stale, this.mutations.isOnlyText);
    this.mutations.markIn(stale, this.styles);
    for (const element of [...this.editors, ...editors]) stale.addTree(element);
    for (const [pane, state] of this.panes) {
      if (isInDocument(pane) && state === paneState(pane)) continue;
      this.panes.delete(pane);
      stale.addTree(pane);
    }
    this.ties.compare(stale);
    Object.assign(this, { circumstances, editors, mutations: new Mutations() });
    return stale;
  }

  /** @type {(walker: Walker, root: import("../snapshot/walk.js").Level) => void} */
  keep(walker, root) {
    this.root = root;
    for (const pane of walker.panes) this.panes.set(pane, paneState(pane));
  }
}

/** @param {MutationRecord} record */
export const noteMutation = (record) => keeper?.mutations.note(record);

/** For what only the host or the toolset can know of an element. @param {Node | null} node */
export const noteRevealed = (node) => void (node && keeper?.mutations.add(node));

/** Without the hook, or while the parser is at work, a page can change unnoticed. */
const countRuleEdits = () => (builtIn(document, "readyState") === "loading" ? null : askCount("rules"));

/** The outline of the page. @param {Element} top */
export function outlineOf(top) {
  const walker = new Walker(top);
  if (keeper && keeper.ruleEdits !== countRuleEdits()) [keeper, spent] = [null, 0];
  const stale = keeper?.survey(walker);
  const roots = rootsMet().length;
  const root = walker.walk(stale, keeper?.root);
  // Digesting a rule costs about as much as walking an element, so that waits until walks have cost as much.
  const isWorthKeeping = !keeper && walker.entered >= FEWEST_ELEMENTS && (spent += walker.entered) >= countRules();
  const ruleEdits = isWorthKeeping ? countRuleEdits() : null;
  if (ruleEdits !== null) keeper = new Keeper(ruleEdits);
  if (!stale || roots !== rootsMet().length) keeper?.survey(walker);
  keeper?.keep(walker, root);
  return root.into;
}
