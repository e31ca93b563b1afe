// Moves text in and out of an editor as pasting and copying do, which no editor indents or completes.
// The events carry their own data, so the system's clipboard is not touched.
import { builtIn } from "../dom/dom.js";
import { nextTask } from "../settle/waits.js";

/** @type {(editor: Element, type: string, clipboardData: DataTransfer) => boolean} */
const isHandled = (editor, type, clipboardData) =>
  !builtIn(editor, "dispatchEvent")(new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }));

/** @type {(editor: Element, init: KeyboardEventInit) => Promise<unknown>} */
function tapKey(editor, init) {
  for (const type of ["keydown", "keyup"]) {
    builtIn(editor, "dispatchEvent")(new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true, composed: true }));
  }
  return nextTask();
}

/** @type {(editor: Element, text: string) => boolean} */
export function pasteInto(editor, text) {
  const data = new DataTransfer();
  data.setData("text/plain", text);
  return isHandled(editor, "paste", data);
}

/**
 * Selects all by the editor's own shortcut, copies it, and leaves the caret at the end.
 * @param {Element} editor
 */
export async function copyAll(editor) {
  builtIn(/** @type {HTMLElement} */ (editor), "focus")({ preventScroll: true });
  await tapKey(editor, { key: "a", code: "KeyA", keyCode: 65, [/Mac/.test(navigator.platform) ? "metaKey" : "ctrlKey"]: true });
  const data = new DataTransfer();
  isHandled(editor, "copy", data);
  // Some editors put the selection into their field, and let the browser copy that.
  const text = data.types.includes("text/plain") ? data.getData("text/plain") : editor instanceof HTMLTextAreaElement ? editor.value : null;
  await tapKey(editor, { key: "ArrowRight", code: "ArrowRight", keyCode: 39 });
  return text;
}
