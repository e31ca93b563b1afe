// Drops files on an element. The browser gives files only to an input, so one that is in no document takes them first.
import { boxOf, builtIn } from "../dom/dom.js";
import { nextFrame } from "../settle/waits.js";

/** @type {HTMLInputElement | undefined} */
let tray;

export const fileTray = () => (tray = Object.assign(builtIn(document, "createElement")("input"), { type: "file", multiple: true }));

/**
 * A page that takes drops says so by cancelling `dragover`.
 * @param {Element} zone
 */
export async function dropFiles(zone) {
  const dataTransfer = new DataTransfer();
  for (const file of tray?.files ?? []) dataTransfer.items.add(file);
  tray = undefined;
  const { x, y, width, height } = boxOf(zone);
  const init = { dataTransfer, clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true, composed: true };
  /** @param {string} type */
  const isCancelled = (type) => !builtIn(zone, "dispatchEvent")(new DragEvent(type, init));
  isCancelled("dragenter");
  await nextFrame();
  const isZone = isCancelled("dragover");
  return isCancelled(isZone ? "drop" : "dragleave") && isZone;
}
