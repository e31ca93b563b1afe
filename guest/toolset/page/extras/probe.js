// Runs in the page's own world, on one element: reads what a framework has noted on it in a development build.
// It reads only plain values, and calls no function of the page.

const MOST_COMPONENTS = 20;
const MOST_HANDLERS = 12;
const MOST_ANCESTORS = 30;

/** @typedef {{ name?: unknown, file?: unknown, line?: unknown, stack?: unknown, function?: number }} Component */

/** @type {(object: any, key: PropertyKey) => any} */
const own = (object, key) => (Object(object) === object ? Object.getOwnPropertyDescriptor(object, key)?.value : undefined);

/** @type {(object: object, start: string) => any} */
const ownStarting = (object, start) => own(object, Object.keys(object).find((key) => key.startsWith(start)) ?? "");

/** @type {(object: object, description: string) => any} */
const ownSymbol = (object, description) => own(object, Object.getOwnPropertySymbols(object).find((key) => key.description === description) ?? "");

/** @type {(element: Element, keep: (value: Function) => number) => Component[]} */
function reactComponents(element, keep) {
  const found = [];
  for (let fiber = ownStarting(element, "__reactFiber$"); own(fiber, "_debugOwner") && found.length < MOST_COMPONENTS; fiber = fiber._debugOwner) {
    const [owner, source] = [fiber._debugOwner, own(fiber, "_debugSource")];
    const type = own(owner, "type");
    const render = own(type, "render") ?? own(type, "type") ?? type;
    const name = own(type, "displayName") ?? own(render, "name") ?? own(owner, "name");
    const written = own(fiber, "_debugStack");
    const stack = written instanceof Error ? written.stack : undefined;
    found.push({ name, file: own(source, "fileName"), line: own(source, "lineNumber"), stack, function: typeof render === "function" ? keep(render) : undefined });
  }
  return found;
}

/** @type {(element: Element) => Component[]} */
function vueComponents(element) {
  const found = [];
  for (let each = own(element, "__vueParentComponent"); each && found.length < MOST_COMPONENTS; each = own(each, "parent")) {
    const type = own(each, "type");
    found.push({ name: own(type, "name") ?? own(type, "__name"), file: own(type, "__file") });
  }
  return found;
}

/** @type {(element: Element) => Component[]} */
function svelteComponents(element) {
  const meta = own(element, "__svelte_meta");
  const places = meta ? [own(meta, "loc")] : [];
  for (let each = own(meta, "parent"), steps = 0; each && steps < MOST_ANCESTORS; each = own(each, "parent"), steps++) {
    if (own(each, "type") === "component") places.push(each);
  }
  return places.slice(0, MOST_COMPONENTS).map((place) => ({ file: own(place, "file"), line: own(place, "line") }));
}

/**
 * Handlers that a framework calls from a listener of its own, by the type of their event.
 * @type {(element: Element) => [string, unknown][]}
 */
function handlersOf(element) {
  /** @type {(object: unknown) => [string, unknown][]} */
  const members = (object) => Object.keys(object ?? {}).map((key) => [key, own(object, key)]);
  const react = members(ownStarting(element, "__reactProps$")).filter(([key]) => /^on[A-Z]/.test(key));
  /** @type {[string, unknown][]} */
  const vue = members(ownSymbol(element, "_vei")).map(([key, invoker]) => [key, own(invoker, "value")]);
  const svelte = [...members(ownSymbol(element, "events")), ...members(element).filter(([key]) => /^__[a-z]+$/.test(key) && `on${key.slice(2)}` in element)];
  return [...react, ...vue, ...svelte].map(([key, handler]) => [key.replace(/^(on(?=[A-Z])|__)/, "").toLowerCase(), Array.isArray(handler) ? handler[0] : handler]);
}

/** @this {Element} */
export function probe() {
  /** @type {Function[]} */
  const functions = [];
  const keep = (/** @type {Function} */ value) => functions.push(value) - 1;
  const handlers = [];
  let components = /** @type {Component[]} */ ([]);
  for (let each = /** @type {Element | null} */ (this), up = 0; each && up < MOST_ANCESTORS; each = each.parentElement, up++) {
    if (components.length === 0) components = [...reactComponents(each, keep), ...vueComponents(each), ...svelteComponents(each)];
    for (const [type, handler] of handlersOf(each)) {
      if (typeof handler === "function" && handlers.length < MOST_HANDLERS) handlers.push({ type, up, name: own(handler, "name"), function: keep(handler) });
    }
  }
  /** @type {(key: string, value: unknown) => unknown} */
  const plain = (key, value) => (["name", "file", "stack"].includes(key) ? (typeof value === "string" ? value.slice(0, 4_000) : undefined) : value);
  return [JSON.stringify({ components, handlers }, plain), ...functions];
}
