// Runs in the page's own world, and notes the text that the page puts on the clipboard. It never reads the clipboard.

const LONGEST_TEXT = 100_000;
const { apply } = Reflect;
const { slice } = String.prototype;

/**
 * The latest copy. With an `event`, the browser copies the selection unless the page prevents that and sets data.
 * @type {{ text: string, event?: ClipboardEvent, selection?: string } | null}
 */
let latest = null;
let writesPending = 0;

export const isCopying = () => writesPending > 0;

export function takeCopied() {
  const text = latest?.event && !latest.event.defaultPrevented ? latest.selection : latest?.text;
  latest = null;
  return apply(slice, text ?? "", [0, LONGEST_TEXT]);
}

/**
 * Notes what a method of the clipboard writes, once the browser has taken it.
 * @type {(name: "write" | "writeText", textOf: (written: any) => string | Promise<string>) => void}
 */
function hookWriter(name, textOf) {
  /** @type {(write: Function, self: unknown, args: unknown[]) => Promise<void>} */
  const tabwardenWrite = async (write, self, args) => {
    writesPending++;
    try {
      await apply(write, self, args);
      try {
        latest = { text: await textOf(args[0]) };
      } catch {
        // It wrote something other than text.
      }
    } finally {
      writesPending--;
    }
  };
  Reflect.set(Clipboard.prototype, name, new Proxy(Clipboard.prototype[name], { apply: tabwardenWrite }));
}

/** @param {ClipboardItem[]} items */
async function textOfItems([item]) {
  return (await item.getType(item.types.includes("text/plain") ? "text/plain" : "text/html")).text();
}

export function hookClipboard() {
  // Only a secure context has it.
  if (typeof Clipboard === "function") {
    hookWriter("writeText", String);
    hookWriter("write", textOfItems);
  }
  /** @param {ClipboardEvent} event */
  const noteCopy = (event) => {
    if (event.isTrusted) latest = { text: "", event, selection: String(getSelection() ?? "") };
  };
  addEventListener("copy", noteCopy, true);
  addEventListener("cut", noteCopy, true);
  /** @type {(setData: Function, self: DataTransfer, args: unknown[]) => void} */
  const tabwardenSetData = (setData, self, args) => {
    apply(setData, self, args);
    if (latest?.event?.clipboardData === self) latest.text = self.getData("text/plain") || self.getData("text/html");
  };
  Reflect.set(DataTransfer.prototype, "setData", new Proxy(DataTransfer.prototype.setData, { apply: tabwardenSetData }));
}
