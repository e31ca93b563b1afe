// Finds and scrolls the list of a custom select. Which option to take is Rust's choice.
import { boxOf, builtIn, flatClosest, flatContains, flatDescendants, rawTextOf } from "../dom/dom.js";
import { idsInside } from "../dom/ids.js";
import { referredBy } from "../dom/names.js";
import { collapse } from "../dom/strings.js";
import { hasArea, isRendered } from "../dom/visible.js";
import { nextFrame } from "../settle/waits.js";

/**
 * The ids given out in the list that a control names. A virtual list names an empty one beside the rows that it draws.
 * @param {Element} control
 */
export function idsInListOf(control) {
  /** @param {Element} element */
  const named = (element) => [...referredBy(element, "aria-controls"), ...referredBy(element, "aria-owns")];
  let levels = 0;
  const owner = flatClosest(control, (each) => named(each).length > 0 || ++levels > 2);
  const lists = (owner ? named(owner) : []).filter(isRendered).map((list) => flatClosest(list, (each) => hasArea(boxOf(each))));
  return lists.flatMap((list) => (list && !flatContains(list, control) ? idsInside(list) : []));
}

/**
 * An option's first line, without a description that follows in smaller type.
 * @param {Element} option
 */
export function titleOf(option) {
  const [line] = (builtIn(/** @type {HTMLElement} */ (option), "innerText") ?? "").trim().split("\n");
  /** @param {Element} element */
  const sizeOf = (element) => parseFloat(getComputedStyle(element).fontSize);
  const small = [...flatDescendants(option)].find((inner) => sizeOf(inner) < sizeOf(option) && /\S/.test(rawTextOf(inner)));
  const aside = small ? rawTextOf(small).trim() : "";
  return collapse(aside && line.trimEnd().endsWith(aside) ? line.trimEnd().slice(0, -aside.length) : line);
}

/** @type {WeakRef<Element> | undefined} */
let scrolledList;

/**
 * With an option, scrolls its list to the top; without, scrolls that list on by what it shows. Tells whether it moved.
 * @param {Element | null} option
 */
export async function scrollList(option) {
  /** @param {Element} each */
  const scrolls = (each) => each.scrollHeight > each.clientHeight + 4 && getComputedStyle(each).overflowY !== "visible";
  const list = option ? flatClosest(option, (each) => each !== option && scrolls(each)) : scrolledList?.deref();
  scrolledList = list && !list.matches("html,body") ? new WeakRef(list) : undefined;
  if (!list || !scrolledList) return false;
  const before = list.scrollTop;
  list.scrollTo({ top: option ? 0 : before + list.clientHeight, behavior: "instant" });
  await nextFrame();
  await nextFrame();
  return Boolean(option) || list.scrollTop > before;
}
