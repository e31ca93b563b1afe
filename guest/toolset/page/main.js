// The one script in the page's own world: it tells an action's timers from background work.
// The page can see it and lie to it, which changes how long we wait and nothing else.

const LONGEST_TIMER_MS = 1000;
const LONGEST_TICK_MS = 50;
/** Work that has come round this often is polling or animation. */
const MOST_ROUNDS = 3;
const INPUT_EVENT = /^(pointer|mouse|key|drag|focus)|click$|^((before)?input|change|submit|blur|drop|wheel|paste)$/;

const { apply } = Reflect;
const sourceOf = Function.prototype.toString;
const clock = performance.now.bind(performance);

let watchNumber = 0;
let watching = false;
/** Whose callback is running: the number of the watch that owns it, 0 for none's, or null outside one. */
let runningFor = /** @type {number | null} */ (null);
let lastFrameRequest = -Infinity;
/** @type {Event | undefined} */
let lastInput;
/** @type {Set<string>} */
const background = new Set();
/** @type {Map<string, number>} */
const rounds = new Map();
/** The action's work still to come, by handle; frames' handles are negated. True if it only ticks. */
const awaited = /** @type {Map<number, boolean>} */ (new Map());

function duringInput() {
  const event = window.event;
  return Boolean(lastInput?.eventPhase) || (event !== undefined && INPUT_EVENT.test(event.type));
}

/** @param {string} key */
function isOwnWork(key) {
  if (watching && (duringInput() || runningFor === watchNumber)) return true;
  if (watching && runningFor === null) return !background.has(key);
  if (background.size > 500) background.clear();
  background.add(key);
  return false;
}

/** @param {"setTimeout" | "setInterval" | "requestAnimationFrame"} name */
function hookScheduler(name) {
  const isFrame = name === "requestAnimationFrame";
  const repeats = name === "setInterval";
  /** @type {(schedule: Function, self: unknown, args: any[]) => number} */
  const scheduleAndNote = (schedule, self, args) => {
    const [callback] = args;
    if (typeof callback !== "function") return apply(schedule, self, args);
    if (isFrame) lastFrameRequest = clock();
    const delay = isFrame ? 0 : Number(args[1]) || 0;
    const source = apply(sourceOf, callback, []);
    const key = `${name} ${delay} ${source.length} ${source.slice(0, 80)}`;
    const own = isOwnWork(key);
    const round = duringInput() ? 0 : (rounds.get(key) ?? 0);
    const ticks = repeats || round >= MOST_ROUNDS || round * delay >= LONGEST_TIMER_MS;
    const owner = own && !repeats ? watchNumber : 0;
    /** @type {(this: unknown, ...values: unknown[]) => unknown} */
    args[0] = function (...values) {
      if (!repeats) awaited.delete(slot);
      if (owner === watchNumber && watching) rounds.set(key, round + 1);
      runningFor = owner;
      try {
        return apply(callback, this, values);
      } finally {
        runningFor = null;
      }
    };
    const handle = apply(schedule, self, args);
    const slot = isFrame ? -handle : handle;
    if (own && delay <= (ticks ? LONGEST_TICK_MS : LONGEST_TIMER_MS)) awaited.set(slot, ticks);
    return handle;
  };
  Reflect.set(window, name, new Proxy(window[name], { apply: scheduleAndNote }));
}

/** @param {"clearTimeout" | "clearInterval" | "cancelAnimationFrame"} name */
function hookCanceller(name) {
  /** @type {(cancel: Function, self: unknown, args: number[]) => void} */
  const forgetAndCancel = (cancel, self, args) => {
    if (typeof args[0] === "number") awaited.delete(name === "cancelAnimationFrame" ? -args[0] : args[0]);
    return apply(cancel, self, args);
  };
  Reflect.set(window, name, new Proxy(window[name], { apply: forgetAndCancel }));
}

/** @param {Event} event */
function obey(event) {
  event.stopImmediatePropagation();
  const order = /** @type {CustomEvent} */ (event).detail;
  if (order !== "status") {
    watching = order === "watch";
    watchNumber++;
    awaited.clear();
    rounds.clear();
  }
  const work = [...awaited.values()];
  const detail = (work.includes(false) ? 1 : 0) | (work.includes(true) ? 2 : 0) | (clock() - lastFrameRequest < 50 ? 4 : 0);
  dispatchEvent(new CustomEvent("tabwarden:answer", { detail }));
}

hookScheduler("setTimeout");
hookScheduler("setInterval");
hookScheduler("requestAnimationFrame");
hookCanceller("clearTimeout");
hookCanceller("clearInterval");
hookCanceller("cancelAnimationFrame");
addEventListener("tabwarden:order", obey, true);
// `window.event` is not set for listeners inside a shadow root.
for (const type of ["click", "keydown", "keyup", "input"]) addEventListener(type, (event) => (lastInput = event), true);
