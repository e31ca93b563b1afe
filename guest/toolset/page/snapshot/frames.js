// Converts points between a frame's viewport and its parent's, through borders and transforms.
import { boxOf, flatDescendants, flatParent, frameIdOf, localNameOf } from "../dom/dom.js";
import { labelOf } from "../dom/names.js";

/** @type {(element: Element) => boolean} */
const holdsFrame = (element) => frameIdOf(element) !== null || /^i?frame$/.test(localNameOf(element));

/** @param {string} frame */
export function frameOwner(frame) {
  for (const element of flatDescendants(document)) if (frameIdOf(element) === frame) return element;
  return null;
}

/**
 * The map from a frame's own coordinates to this document's. Perspective is left out.
 * @param {Element} owner
 */
export function frameMatrix(owner) {
  let linear = new DOMMatrix();
  for (let each = /** @type {Element | null} */ (owner); each; each = flatParent(each)) {
    const { transform, rotate, scale, zoom } = getComputedStyle(each);
    const [scaleX, scaleY = scaleX] = scale === "none" ? [1] : scale.split(" ").map(Number);
    const own = new DOMMatrix()
      .rotate(/^\S+deg$/.test(rotate) ? parseFloat(rotate) : 0)
      .scale(scaleX, scaleY)
      .scale(Number(zoom) || 1)
      .multiply(new DOMMatrix(transform));
    linear = new DOMMatrix([own.a, own.b, own.c, own.d, 0, 0]).multiply(linear);
  }
  // Such a map takes a box's centre to the centre of the rectangle around it.
  const box = boxOf(owner);
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = /** @type {HTMLElement} */ (owner);
  const style = getComputedStyle(owner);
  return new DOMMatrix()
    .translate(box.x + box.width / 2, box.y + box.height / 2)
    .multiply(linear)
    .translate(
      clientLeft + parseFloat(style.paddingLeft) - offsetWidth / 2,
      clientTop + parseFloat(style.paddingTop) - offsetHeight / 2,
    );
}

/** @type {(element: Element, point: import("../api.js").Point) => ReturnType<import("../api.js").Methods["hit"]>} */
export function describeHit(element, point) {
  if (!holdsFrame(element)) return labelOf(element);
  const { x, y } = frameMatrix(element).inverse().transformPoint({ x: point.x, y: point.y });
  return { ...labelOf(element), frame: { id: frameIdOf(element), x: x || 0, y: y || 0 } };
}

/** @type {(element: Element) => ReturnType<import("../api.js").Methods["focused"]>} */
export const describeFocus = (element) =>
  holdsFrame(element) ? { ...labelOf(element), frame: { id: frameIdOf(element) } } : labelOf(element);
