// Gives an element its ARIA role, as HTML-AAM maps it. It knows nothing of names or layout.
import { attributeOf, builtIn, flatClosest, flatParent, localNameOf, matchesSelector } from "./dom.js";
import { setOfWords, wordsIn } from "./strings.js";

export const USABLE_ROLES = setOfWords(
  "button checkbox combobox file link listbox menuitem menuitemcheckbox menuitemradio option radio searchbox " +
    "slider spinbutton switch tab textbox treeitem",
);
export const CELL_ROLES = setOfWords("cell gridcell columnheader rowheader");
export const FIELD_ROLES = setOfWords("textbox searchbox combobox spinbutton slider listbox");
const OTHER_ROLES = setOfWords(
  "alert alertdialog application article banner blockquote cell columnheader complementary contentinfo " +
    "definition dialog document feed figure form grid gridcell group heading img list listitem log main marquee " +
    "math menu menubar meter navigation note paragraph progressbar radiogroup region row rowheader scrollbar " +
    "search separator status table tablist tabpanel term timer toolbar tooltip tree treegrid",
);
/** Roles that tell a reader nothing that their text does not. */
const PLAIN_ROLES = setOfWords(
  "generic caption code deletion emphasis insertion mark rowgroup strong subscript superscript time",
);

/** @type {(pairs: string) => Map<string, string>} */
const mapOfPairs = (pairs) => new Map(pairs.split(" ").map((pair) => /** @type {[string, string]} */ (pair.split(":"))));

const ROLE_SYNONYMS = mapOfPairs(
  "image:img directory:list doc-backlink:link doc-biblioref:link doc-glossref:link doc-noteref:link",
);
const ROLES_BY_TAG = mapOfPairs(
  "article:article aside:complementary blockquote:blockquote button:button canvas:canvas dd:definition " +
    "details:group dialog:dialog dt:term fieldset:group figure:figure form:form frame:iframe h1:heading " +
    "h2:heading h3:heading h4:heading h5:heading h6:heading hr:separator iframe:iframe li:listitem main:main " +
    "math:math menu:list meter:meter nav:navigation ol:list optgroup:group option:option output:status " +
    "p:paragraph progress:progressbar search:search textarea:textbox ul:list",
);
const ROLES_BY_INPUT_TYPE = mapOfPairs(
  "button:button checkbox:checkbox file:file image:button number:spinbutton radio:radio range:slider " +
    "reset:button search:searchbox submit:button",
);
const SECTIONING = "article,aside,main,nav,section,[role=article],[role=main],[role=navigation],[role=region]";
const NAMED = "[aria-label],[aria-labelledby],[title]";
const FOCUSABLE = "a[href],button,input,select,textarea,summary,[tabindex]";

/** @type {WeakMap<Element, boolean>} */
let dataTables = new WeakMap();

/** Drops what was worked out about a page that may have changed since. */
export function forgetTables() {
  dataTables = new WeakMap();
}

/** @param {HTMLTableElement} table */
function holdsData(table) {
  const role = attributeOf(table, "role");
  if (role) return /table|grid/.test(role);
  if (table.caption || table.tHead || table.tFoot || table.matches("[summary],[aria-label],[aria-labelledby]")) {
    return true;
  }
  if (table.querySelector(":scope > * > tr > th, :scope > colgroup")) return true;
  return table.rows.length > 1 && table.rows[0].cells.length > 1 && !table.querySelector("table");
}

/** @param {Element} element */
function dataTableAround(element) {
  const table = element.closest("table");
  if (!table) return null;
  if (!dataTables.has(table)) dataTables.set(table, table instanceof HTMLTableElement && holdsData(table));
  return dataTables.get(table) ? table : null;
}

/** @param {Element} cell */
function headerRole(cell) {
  const scope = attributeOf(cell, "scope");
  if (scope) return scope.startsWith("row") ? "rowheader" : "columnheader";
  const besideData = [cell.nextElementSibling, cell.previousElementSibling].some((each) => each?.localName === "td");
  return besideData && !cell.closest("thead") ? "rowheader" : "columnheader";
}

/**
 * Whether an element is the outermost of an editable region.
 * @param {Element} element
 */
export function isEditingHost(element) {
  if (!(element instanceof HTMLElement) || !builtIn(element, "isContentEditable")) return false;
  const parent = builtIn(element, "parentElement");
  if (!parent) return false;
  return localNameOf(element) === "body" || !builtIn(parent, "isContentEditable");
}

/** @type {(element: Element, tag: string) => string} */
function implicitRole(element, tag) {
  switch (tag) {
    case "a":
    case "area":
      return element.hasAttribute("href") || element.hasAttribute("xlink:href") ? "link" : "";
    case "input": {
      if (!(element instanceof HTMLInputElement)) return "";
      const role = ROLES_BY_INPUT_TYPE.get(element.type) ?? "textbox";
      return element.list && /box$|spin/.test(role) && role !== "checkbox" ? "combobox" : role;
    }
    case "select":
      return element instanceof HTMLSelectElement && (element.multiple || element.size > 1) ? "listbox" : "combobox";
    case "img":
      return attributeOf(element, "alt") === "" && !element.matches(NAMED) ? "" : "img";
    case "svg":
      return element.matches(NAMED) || element.querySelector(":scope > title") ? "img" : "";
    case "summary":
      return element.matches("details > summary:first-of-type") ? "button" : "";
    case "section":
      return element.matches(NAMED) ? "region" : "";
    case "header":
    case "footer":
      if (flatClosest(flatParent(element), (each) => matchesSelector(each, SECTIONING))) return "";
      return tag === "header" ? "banner" : "contentinfo";
    case "table":
      return dataTableAround(element) ? "table" : "";
    case "tr":
      return dataTableAround(element) ? "row" : "";
    case "th":
      return dataTableAround(element) ? headerRole(element) : "";
    case "td": {
      const table = dataTableAround(element);
      if (!table) return "";
      return attributeOf(table, "role")?.includes("grid") ? "gridcell" : "cell";
    }
    default:
      return ROLES_BY_TAG.get(tag) ?? "";
  }
}

/**
 * An element's role, or the empty string if it has none worth showing.
 * @param {Element} element
 * @param {string} [tag]
 * @param {boolean} [marked] False if it is known to have no attribute that could change the role.
 */
export function roleOf(element, tag = localNameOf(element), marked = true) {
  const implicit = implicitRole(element, tag);
  if (implicit === "iframe" || implicit === "file") return implicit;
  if (!marked) return implicit;
  const written = attributeOf(element, "role");
  for (const word of written ? wordsIn(written.toLowerCase()) : []) {
    const role = ROLE_SYNONYMS.get(word) ?? word;
    if (role !== "file" && (USABLE_ROLES.has(role) || OTHER_ROLES.has(role))) return role;
    if (PLAIN_ROLES.has(role) || role === "none" || role === "presentation") {
      if (!matchesSelector(element, FOCUSABLE)) return "";
      break;
    }
  }
  return attributeOf(element, "contenteditable") !== null && isEditingHost(element) ? "textbox" : implicit;
}
