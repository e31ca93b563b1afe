// Reads the flat tree: shadow roots, slots, and what the host has revealed. It knows nothing of roles.
// A form's fields and a document's named images hide members of the same name, so whatever may be a
// form or a document is read through the prototypes.

/** @type {(prototype: object, name: string) => (object: object) => any} */
const reader = (prototype, name) => {
  const member = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(prototype, name));
  return Function.prototype.call.bind(member.get ?? member.value);
};

/** @type {(node: Node) => number} */
export const nodeTypeOf = reader(Node.prototype, "nodeType");
/** @type {(node: Node) => Node | null} */
export const parentNodeOf = reader(Node.prototype, "parentNode");
/** @type {(node: Node) => Node | null} */
const firstChildOf = reader(Node.prototype, "firstChild");
/** @type {(node: Node) => Node | null} */
const nextSiblingOf = reader(Node.prototype, "nextSibling");
/** @type {(node: Node) => boolean} */
export const isInDocument = reader(Node.prototype, "isConnected");
/** @type {(node: Node) => Document | ShadowRoot} */
export const treeRootOf = reader(Node.prototype, "getRootNode");
/** @type {(node: Node) => string} */
export const rawTextOf = reader(Node.prototype, "textContent");
/** @type {(element: Element) => string} */
export const localNameOf = reader(Element.prototype, "localName");
/** @type {(element: Element, name: string) => string | null} */
export const attributeOf = reader(Element.prototype, "getAttribute");
/** @type {(element: Element) => string[]} */
export const attributeNamesOf = reader(Element.prototype, "getAttributeNames");
/** @type {(element: Element) => number} */
const childCountOf = reader(Element.prototype, "childElementCount");
/** @type {(element: Element, selector: string) => boolean} */
export const matchesSelector = reader(Element.prototype, "matches");
/** @type {(element: Element) => DOMRect} */
export const boxOf = reader(Element.prototype, "getBoundingClientRect");
/** @type {(element: Element) => DOMRectList} */
export const boxesOf = reader(Element.prototype, "getClientRects");
/** @type {(element: Element) => ShadowRoot | null} */
const openRootOf = reader(Element.prototype, "shadowRoot");

/**
 * Any member of an element or document, as its prototype has it.
 * @template {object} T
 * @template {keyof T} K
 * @param {T} object
 * @param {K} name
 * @returns {T[K]}
 */
export function builtIn(object, name) {
  const member = Reflect.get(Object.getPrototypeOf(object), name, object);
  return typeof member === "function" ? member.bind(object) : member;
}

/** @type {(root: ParentNode, selector: string) => Element[]} */
export const matchesIn = (root, selector) => [...builtIn(root, "querySelectorAll")(selector)];

/** @type {(node: Node) => node is Element} */
export const isElementNode = (node) => nodeTypeOf(node) === 1;

/** @type {(name: string) => boolean} */
const isTelling = (name) => name !== "class" && name !== "id" && name !== "style" && name !== "href";

/**
 * Whether an element has attributes beyond the commonest, so that most are spared further questions.
 * @param {Element} element
 */
export const hasTellingAttribute = (element) => attributeNamesOf(element).some(isTelling);

/** @type {(element: Element) => boolean} */
export const holdsOnlyText = (element) => childCountOf(element) === 0 && !shadowRootOf(element);

const SHADOW_HOST = /-|^(article|aside|blockquote|body|div|footer|h[1-6]|header|main|nav|p|section|span)$/;

/** @type {(element: Element) => boolean} */
export const mayHideRoot = (element) => childCountOf(element) > 0 || SHADOW_HOST.test(localNameOf(element));

/** @type {WeakMap<Element, ShadowRoot>} */
const knownRoots = new WeakMap();
/** @type {Set<WeakRef<ShadowRoot>>} */
const rootList = new Set();
/** @type {((root: Document | ShadowRoot) => void)[]} */
const rootSubscribers = [];
/** @type {WeakMap<Node, string>} */
const listenerTypes = new WeakMap();
/** @type {WeakMap<Node, string>} */
const frameIds = new WeakMap();
/** @type {WeakSet<Node>} */
const formerPasswords = new WeakSet();
/** @type {MutationObserver | undefined} */
let typeObserver;

/** @param {ShadowRoot} root */
export function rememberRoot(root) {
  if (knownRoots.has(root.host)) return;
  knownRoots.set(root.host, root);
  rootList.add(new WeakRef(root));
  for (const subscriber of rootSubscribers) subscriber(root);
}

/** The document and every connected shadow root met so far. */
export function rootsMet() {
  /** @type {(Document | ShadowRoot)[]} */
  const roots = [document];
  for (const reference of rootList) {
    const root = reference.deref();
    if (!root) rootList.delete(reference);
    else if (root.isConnected) roots.push(root);
  }
  return roots;
}

/**
 * Calls back with the document and each shadow root, now and as they are met.
 * @param {(root: Document | ShadowRoot) => void} subscriber
 */
export function forEveryRoot(subscriber) {
  rootSubscribers.push(subscriber);
  subscriber(document);
  for (const reference of rootList) {
    const root = reference.deref();
    if (root) subscriber(root);
  }
}

/**
 * An element's open root, or its closed one once revealed.
 * @param {Element} element
 * @returns {ShadowRoot | null}
 */
export function shadowRootOf(element) {
  const open = openRootOf(element);
  if (open) rememberRoot(open);
  return open ?? knownRoots.get(element) ?? null;
}

/**
 * Meets the open roots in and below a node, drawn or not, so that they are observed from now on.
 * @param {ParentNode} top
 */
export function meetRootsIn(top) {
  const scopes = [top];
  for (const scope of scopes) {
    const elements = builtIn(document, "createTreeWalker")(scope, NodeFilter.SHOW_ELEMENT);
    for (let each = /** @type {Node | null} */ (scope); each; each = elements.nextNode()) {
      const root = isElementNode(each) && shadowRootOf(each);
      if (root) scopes.push(root);
    }
  }
}

/**
 * The element that a node is rendered in: its slot, its parent, or its root's host.
 * @param {Node} node
 * @returns {Element | null}
 */
export function flatParent(node) {
  const parent = parentNodeOf(node);
  if (!parent) return null;
  if (!isElementNode(parent)) return parent instanceof ShadowRoot ? parent.host : null;
  const root = shadowRootOf(parent);
  if (!root) return parent;
  if (root.mode === "open") return builtIn(/** @type {Element} */ (node), "assignedSlot") ?? parent;
  for (const slot of root.querySelectorAll("slot")) if (slot.assignedNodes?.().includes(node)) return slot;
  return parent;
}

/**
 * The nodes rendered in a node, text included: its shadow root's, those assigned to it, or its own.
 * @param {Node} node
 * @returns {Node[]}
 */
export function flatChildren(node) {
  let parent = node;
  if (node instanceof HTMLSlotElement) {
    const assigned = node.assignedNodes();
    if (assigned.length > 0) return assigned;
  } else if (isElementNode(node)) {
    parent = shadowRootOf(node) ?? node;
  }
  const children = [];
  for (let child = firstChildOf(parent); child; child = nextSiblingOf(child)) children.push(child);
  return children;
}

/**
 * The nearest of an element and its flat ancestors that passes a test.
 * @param {Element | null} element
 * @param {(element: Element) => unknown} test
 */
export function flatClosest(element, test) {
  while (element && !test(element)) element = flatParent(element);
  return element;
}

/** @type {(outer: Element, inner: Element | null) => boolean} */
export const flatContains = (outer, inner) => flatClosest(inner, (element) => element === outer) !== null;

/**
 * The elements below a node in the flat tree, in order.
 * @param {Node} node
 */
export function* flatDescendants(node) {
  const stack = flatChildren(node).reverse();
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (!isElementNode(next)) continue;
    yield next;
    for (const child of flatChildren(next).reverse()) stack.push(child);
  }
}

/** The focused element, inside whatever shadow roots hold it. */
export function deepestFocus() {
  let element = builtIn(document, "activeElement");
  for (let inner = element; inner; inner = shadowRootOf(inner)?.activeElement ?? null) element = inner;
  return element;
}

/**
 * The element that a pointer would land on, inside whatever shadow roots hold it.
 * @param {number} x
 * @param {number} y
 */
export function deepestAt(x, y) {
  let element = builtIn(document, "elementFromPoint")(x, y);
  while (element) {
    const inner = shadowRootOf(element)?.elementFromPoint(x, y);
    if (!inner || inner === element || treeRootOf(inner) !== shadowRootOf(element)) break;
    element = inner;
  }
  return element;
}

/** @type {(node: Node, types: string) => void} */
export const rememberListener = (node, types) => void listenerTypes.set(node, types);
/** @type {(node: Node, frame: string) => void} */
export const rememberFrame = (node, frame) => void frameIds.set(node, frame);
/** @type {(element: Element) => boolean} */
export const hasRevealedListener = (element) => listenerTypes.has(element);
/** @type {(element: Element) => string | null} */
export const frameIdOf = (element) => frameIds.get(element) ?? null;

/**
 * Whether the element itself listens for a click or a press, as far as has been revealed.
 * @param {Element} element
 */
export function hasListener(element) {
  return listenerTypes.has(element) || attributeOf(element, "onclick") !== null;
}

/** @param {MutationRecord[]} records */
function noteTypeChanges(records) {
  for (const record of records) if (record.oldValue?.toLowerCase() === "password") formerPasswords.add(record.target);
}

/** Starts to remember password fields that are switched to show their text. */
export function watchPasswords() {
  const observer = (typeObserver = new MutationObserver(noteTypeChanges));
  forEveryRoot((root) => observer.observe(root, { subtree: true, attributeFilter: ["type"], attributeOldValue: true }));
}

/**
 * Whether a field is, or ever was, of type `password`.
 * @param {Element} element
 */
export function wasPassword(element) {
  if (!(element instanceof HTMLInputElement)) return false;
  if (element.type === "password") formerPasswords.add(element);
  else if (typeObserver) noteTypeChanges(typeObserver.takeRecords());
  return formerPasswords.has(element);
}
