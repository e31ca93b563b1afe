// Finds what stands behind one of the page's own tools.
import { attributeOf, builtIn, flatDescendants, matchesSelector } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";

/** @type {import("../api.js").Methods["toolForm"]} */
export function describeToolForm({ name }) {
  const all = [...flatDescendants(document)];
  const forms = all.filter((each) => each instanceof HTMLFormElement && attributeOf(each, "toolname") === name);
  const controls = all.filter((each) => matchesSelector(each, "input,button,select,textarea") && forms.includes(/** @type {any} */ (each).form));
  const submits = (/** @type {any} */ each) => each.type === "submit" || each.type === "image";
  return {
    root: labelOf(builtIn(document, "documentElement")),
    buttons: forms.map((form) => labelOf(controls.find((each) => submits(each) && /** @type {any} */ (each).form === form) ?? form)),
    fields: controls.filter((each) => !submits(each)).map((each) => [attributeOf(each, "name") ?? "", labelOf(each)]),
  };
}
