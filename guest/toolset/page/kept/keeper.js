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
/** Searching a page for so many selectors takes about as long as walking it. */
const SEARCHES_PER_WALK = 150;
/** After so many walks in a row that keeping did not shorten, it is given up for a while. */
const MOST_LOSSES = 8;
const MEDIA = "print (prefers-color-scheme:dark) (prefers-reduced-motion) (prefers-contrast) (forced-colors) (hover) (pointer:coarse)";

/** @type {Keeper | null} */
let keeper = null;
/** The elements that walks have read while nothing was kept. */
let spent = 0;
/** It doubles each time that keeping has not paid. */
let patience = 1;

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
  /** How many elements the last whole walk read. */
  size = 0;
  losses = 0;
  hasPaid = false;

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

  /** @type {(walker: Walker, root: import("../snapshot/walk.js").Level, isWhole: boolean) => void} */
  keep(walker, root, isWhole) {
    this.root = root;
    for (const pane of walker.panes) this.panes.set(pane, paneState(pane));
    this.size = isWhole ? walker.entered : Math.max(this.size, walker.entered);
    const isLoss = walker.entered / this.size + this.styles.searches / SEARCHES_PER_WALK > 0.8;
    this.losses = isLoss ? this.losses + 1 : 0;
    this.hasPaid ||= !isLoss;
  }
}

/** @param {MutationRecord} record */
export const noteMutation = (record) => keeper?.mutations.note(record);

/** For what only the host or the toolset can know of an element. @param {Node | null} node */
export const noteRevealed = (node) => void (node && keeper?.mutations.add(node));

/** Without the hook, or while the parser is at work, a page can change unnoticed. */
const countRuleEdits = () => (builtIn(document, "readyState") === "loading" ? null : askCount("rules"));

/** Digesting a rule costs about as much as walking an element, so keeping waits until walks have cost as much. @param {Walker} walker */
function keeperIfWorthIt({ entered }) {
  spent += entered;
  const ruleEdits = entered >= FEWEST_ELEMENTS && spent >= patience * Math.max(countRules(), entered) ? countRuleEdits() : null;
  return ruleEdits === null ? null : new Keeper(ruleEdits);
}

/** The outline of the page. @param {Element} top */
export function outlineOf(top) {
  const walker = new Walker(top);
  if (keeper && (keeper.losses >= MOST_LOSSES || keeper.ruleEdits !== countRuleEdits())) {
    patience = keeper.hasPaid && keeper.losses < MOST_LOSSES ? 1 : 2 * patience;
    [keeper, spent] = [null, 0];
  }
  // It is set again only at the end, so that a walk which fails halfway leaves nothing half compared.
  const earlier = keeper;
  keeper = null;
  const stale = earlier?.survey(walker);
  const roots = rootsMet().length;
  const root = walker.walk(stale, earlier?.root);
  const next = earlier ?? keeperIfWorthIt(walker);
  if (!stale || roots !== rootsMet().length) next?.survey(walker);
  next?.keep(walker, root, stale?.isAll ?? true);
  keeper = next;
  return root.into;
}
