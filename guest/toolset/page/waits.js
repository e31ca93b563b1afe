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
 * @param {"watch" | "status" | "unwatch"} order
 */
export function askHook(order) {
  let answer = NaN;
  /** @param {Event} event */
  const hear = (event) => void (answer = Number(/** @type {CustomEvent} */ (event).detail));
  addEventListener("tabwarden:answer", hear, true);
  dispatchEvent(new CustomEvent("tabwarden:order", { detail: order }));
  removeEventListener("tabwarden:answer", hear, true);
  if (Number.isNaN(answer)) return null;
  return { pending: (answer & 1) !== 0, ticking: (answer & 2) !== 0, framing: (answer & 4) !== 0 };
}
