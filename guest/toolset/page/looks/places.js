// Says where each thing that a picture shows is drawn.
import { boxOf, deepestAt, flatContains, frameIdOf } from "../dom/dom.js";
import { elementWithId, idOf } from "../dom/ids.js";
import { readingOf } from "../dom/names.js";
import { roleOf, USABLE_ROLES } from "../dom/roles.js";
import { clip, collapse } from "../dom/strings.js";
import { hasArea, overlapOf } from "../dom/visible.js";
import { middleOf, paints } from "./legibility.js";
import { pageArea, tagOf } from "./sighting.js";
import { surveyPage } from "./survey.js";

const MOST_PLACES = 3_000;

/** @param {Element} element */
function isCovered(element) {
  const { x, y } = middleOf(boxOf(element));
  const hit = deepestAt(x, y);
  return hit !== null && !flatContains(element, hit) && !flatContains(hit, element);
}

/** @type {import("../api.js").Methods["places"]} */
export function listPlaces({ controls }) {
  const survey = surveyPage();
  /** @type {Map<Element, string>} */
  const words = new Map();
  for (const text of survey.texts) words.set(text.element, (words.get(text.element) ?? "") + ` ${text.words}`);
  const wanted = new Set(controls.map(elementWithId));
  const reply = /** @type {import("../api.js").Places} */ ({ things: [], controls: [], frames: [], scroll: [scrollX, scrollY] });
  for (const drawn of survey.elements) {
    const { element, box, frame } = drawn;
    const shown = hasArea(box) && overlapOf(box, frame.sight);
    if (!shown) continue;
    const area = pageArea(shown);
    const child = frameIdOf(element);
    if (child) reply.frames.push([child, pageArea(new DOMRect(box.x + element.clientLeft, box.y + element.clientTop, element.clientWidth, element.clientHeight))]);
    if (wanted.has(element) && !isCovered(element)) reply.controls.push([idOf(element), area]);
    if (reply.things.length === MOST_PLACES) continue;
    const role = roleOf(element);
    const isNamed = USABLE_ROLES.has(role) || role === "img";
    if (!isNamed && !words.has(element) && !paints(survey, drawn) && survey.styleOf(element).borderStyle === "none") continue;
    const name = isNamed ? readingOf(element).name : collapse(words.get(element) ?? "");
    reply.things.push({ id: idOf(element), role, name: clip(name, 300), tag: tagOf(element), area });
  }
  return reply;
}
