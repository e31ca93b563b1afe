// Ways to let the page run for a moment, and to ask the hook in its world what it is waiting for.

/** @type {(ms: number) => Promise<void>} */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** The next frame, or a short while in a document that is not being drawn. */
export const nextFrame = () => Promise.race([new Promise(requestAnimationFrame), pause(100)]);

/**
 * Kept for good: a channel that is collected with a message in flight may never deliver it.
 * @type {MessageChannel | undefined}
 */
let taskChannel;
/** @type {((value: unknown) => void)[]} */
const taskWaiters = [];

/** Lets the tasks that are already queued run. */
export function nextTask() {
  if (!taskChannel) {
    taskChannel = new MessageChannel();
    taskChannel.port1.onmessage = () => taskWaiters.shift()?.(null);
  }
  taskChannel.port2.postMessage(0);
  return new Promise((resolve) => taskWaiters.push(resolve));
}

/**
 * Gives `main.js` an order and returns its answer, or null if it is not there.
 * @param {"watch" | "status" | "unwatch" | "sends" | "copied" | "listeners" | "rules"} order
 */
function orderHook(order) {
  let answer = /** @type {string | null} */ (null);
  /** @param {Event} event */
  const hear = (event) => void (answer = String(/** @type {CustomEvent} */ (event).detail));
  addEventListener("tabwarden:answer", hear, true);
  dispatchEvent(new CustomEvent("tabwarden:order", { detail: order }));
  removeEventListener("tabwarden:answer", hear, true);
  return answer;
}

/** @param {"watch" | "status" | "unwatch"} order */
export function askHook(order) {
  const answer = Number(orderHook(order) ?? NaN);
  if (Number.isNaN(answer)) return null;
  return { pending: (answer & 1) !== 0, ticking: (answer & 2) !== 0, framing: (answer & 4) !== 0, hasSocket: (answer & 8) !== 0 };
}

/**
 * A number that rises whenever a script adds a listener for a press, or edits a style rule. Null without the hook.
 * @param {"listeners" | "rules"} what
 */
export function askCount(what) {
  const answer = orderHook(what);
  return answer === null ? null : Number(answer);
}

/** What the page has put on the clipboard since this was last asked. */
export const askCopied = () => orderHook("copied") || null;

/**
 * What the page's scripts have sent since this was last asked.
 * @returns {import("../api.js").ScriptSend[]}
 */
export function askSends() {
  const lines = (orderHook("sends") ?? "").matchAll(/^(input|unknown|timer|slow-timer) (\w+) (.*)$/gm);
  return [...lines].slice(0, 200).map(([, trigger, method, written]) => {
    const base = Reflect.get(Document.prototype, "baseURI", document);
    return { trigger, method, url: URL.canParse(written, base) ? new URL(written, base).href : written };
  });
}
