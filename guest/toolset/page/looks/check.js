// Lists the flaws in how a document looks and reads.
import { attributeOf, builtIn, flatClosest, localNameOf } from "../dom/dom.js";
import { namingOf } from "../dom/names.js";
import { roleOf, USABLE_ROLES } from "../dom/roles.js";
import { hasArea, showsText } from "../dom/visible.js";
import { clippedTexts, faintTexts, overlappingTexts, paints } from "./legibility.js";
import { sightingOf } from "./sighting.js";
import { surveyPage } from "./survey.js";
import { overflowing } from "./width.js";

/** @typedef {import("./legibility.js").Finding} Finding */

const MOST_OF_A_KIND = 500;
const isUnspoken = (/** @type {Element} */ element) =>
  flatClosest(element, (each) => attributeOf(each, "aria-hidden") === "true" || attributeOf(each, "inert") !== null);

/** @type {(survey: import("./survey.js").Survey) => Finding[]} */
function unnamed(survey) {
  const lacksName = (/** @type {Element} */ element) => {
    const role = roleOf(element);
    const isBareImage = localNameOf(element) === "img" && role === "img" && attributeOf(element, "alt") === null;
    // An editable `div` has the role only in a snapshot.
    const isControl = USABLE_ROLES.has(role) && (attributeOf(element, "contenteditable") === null || attributeOf(element, "role") !== null);
    return (isControl || isBareImage) && !namingOf(element, role).name && !isUnspoken(element);
  };
  return [...survey.elements.map(({ element }) => element), ...survey.clearInputs].filter(lacksName).map((at) => ({ kind: localNameOf(at) === "img" ? "no_alt" : "no_name", at }));
}

/** @type {(survey: import("./survey.js").Survey) => Finding[]} */
const brokenImages = (survey) =>
  survey.elements.flatMap(({ element }) =>
    element instanceof HTMLImageElement && element.complete && element.naturalWidth === 0 && element.currentSrc
      ? [{ kind: "broken_image", at: element, url: element.currentSrc.slice(0, 4096) }]
      : [],
  );

/** @type {(survey: import("./survey.js").Survey) => Finding[]} */
function blankness(survey) {
  const shows = (/** @type {import("./survey.js").Drawn} */ drawn) => !/^(html|body)$/.test(localNameOf(drawn.element)) && hasArea(drawn.box) && paints(survey, drawn);
  const isBlank = window === top && survey.texts.length === 0 && !showsText() && !survey.elements.some((drawn) => shows(drawn) || USABLE_ROLES.has(roleOf(drawn.element)));
  return isBlank && survey.clearInputs.length === 0 ? [{ kind: "blank", at: builtIn(document, "documentElement") }] : [];
}

/** @type {import("../api.js").Methods["check"]} */
export function checkPage({ onlyWidth }) {
  /** @type {import("./survey.js").Survey | undefined} */
  let surveyed;
  const survey = () => (surveyed ??= surveyPage());
  const finders = onlyWidth || innerWidth === 0 ? [] : [blankness, clippedTexts, overlappingTexts, brokenImages, unnamed, faintTexts];
  const lists = [overflowing(survey), ...finders.map((find) => find(survey()))];
  const flaws = lists.flatMap((list) => list.slice(0, MOST_OF_A_KIND));
  return {
    flaws: flaws.map(({ at, other, ...rest }) => ({ ...rest, at: sightingOf(at), other: other && other !== at ? sightingOf(other) : null })),
    isWhole: (surveyed?.isWhole ?? true) && lists.every((list) => list.length <= MOST_OF_A_KIND),
  };
}
